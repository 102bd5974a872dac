// Package friend is a challenge: a finished game that is sent to be beaten, and the reply that comes back.
//
// All of it is in the link. The link has moves and no scores, so a score is only ever what the rules make of the moves.
package friend

import (
	"errors"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

// A Try is somebody's finished game.
type Try struct {
	game.Game
	Name   string // or ""
	Helped bool
}

// A duel is one question, with the challenger's try and then perhaps the friend's.
type duel struct {
	puzzle puzzle.Puzzle
	tries  []Try
}

const (
	version    = 1
	helpedMark = "h"
	mostBytes  = 4 << 20 // the largest map, and two long walks on it
)

var errIllegal = errors.New("not a finished game")

// text is described in docs/link-format.md.
func (d duel) text() string {
	lines := []string{strconv.Itoa(version) + " " + string(d.puzzle.Kind) + " " + d.puzzle.Word(), strings.Join(d.puzzle.Grid(), " ")}
	for _, try := range d.tries {
		moves := place.MovesText(try.Moves)
		if try.Helped {
			moves += helpedMark
		}
		lines = append(lines, moves+" "+try.Name)
	}
	for i, line := range lines {
		lines[i] = strings.TrimSuffix(line, " ")
	}
	return strings.Join(lines, "\n")
}

func (d duel) address() place.Address {
	return place.NewAddress(place.ToChallenge, link.Pack(d.text()))
}

// id is the same however the link was packed.
func (d duel) id() string { return store.Sum(d.text()) }

func (d duel) replied() bool { return len(d.tries) > 1 }

// asSent is the duel before any reply.
func (d duel) asSent() duel { return duel{d.puzzle, d.tries[:1:1]} }

// packed returns the duel in an address. Some mail programs encode the equals sign.
func packed(address place.Address) (value string, found bool) {
	return place.Address(strings.NewReplacer("%3D", "=", "%3d", "=").Replace(string(address))).Get(place.ToChallenge)
}

func duelAt(address place.Address) (duel, error) {
	value, _ := packed(address)
	written, err := link.Text(value, mostBytes)
	if err != nil {
		return duel{}, err
	}
	return parse(written)
}

func parse(written string) (d duel, err error) {
	lines := strings.SplitN(written, "\n", 5)
	number, rest, _ := strings.Cut(lines[0], " ")
	switch n, _ := strconv.Atoi(number); {
	case n > version:
		return d, record.ErrNewer
	case n != version || len(lines) < 3 || len(lines) > 4:
		return d, record.ErrDamaged
	}
	if d.puzzle, err = parsePuzzle(rest, lines[1]); err != nil {
		return d, err
	}
	for _, line := range lines[2:] {
		try, err := parseTry(line, d.puzzle)
		if err != nil {
			return d, err
		}
		d.tries = append(d.tries, try)
	}
	return d, nil
}

// parsePuzzle goes by way of a record, whose reader takes only what the page can show.
func parsePuzzle(kindAndWord, rows string) (puzzle.Puzzle, error) {
	id, word, hasWord := strings.Cut(kindAndWord, " ")
	p := puzzle.Puzzle{Kind: puzzle.Kind(id), Grids: []puzzle.Grid{{rows}}}
	if hasWord {
		p.Words = []string{word}
	}
	r, err := record.Parse(record.Record{Puzzle: p}.Text())
	if k := kind.Of(p.Kind); err != nil || r.Puzzle.Questions() != 1 || k == nil || k.Rules == nil {
		return p, record.ErrDamaged
	}
	return r.Puzzle, nil
}

func parseTry(line string, p puzzle.Puzzle) (Try, error) {
	written, name, _ := strings.Cut(line, " ")
	written, helped := strings.CutSuffix(written, helpedMark)
	rules, moves := kind.Of(p.Kind).Rules, place.ParseMoves(written, p.Grid())
	played := rules.Resume(game.New(p), moves)
	if len(played.Moves) < len(moves) || !rules.Finished(played) {
		return Try{}, errIllegal
	}
	return Try{Game: played, Name: cleanName(name), Helped: helped}, nil
}

// refusal says why a link did not open.
func refusal(err error) string {
	switch {
	case errors.Is(err, errIllegal):
		return text.Say("friend.illegal")
	case errors.Is(err, record.ErrTooBig):
		return text.Say("places.largeLink", "mebibytes", mostBytes>>20)
	}
	return place.Refusal(err)
}
