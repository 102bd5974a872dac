// Package record holds a puzzle in the forms that outlast a visit: the text that the page saves, and the fragment of a
// link. Both must be readable by every later release, and docs/link-format.md describes them.
//
// The text is not the judge's format, whose reader guesses at what people mean and may come to guess differently.
package record

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/boggle"
)

// MaxText is the most bytes that a record may have, and so the most that a link may unpack to.
const MaxText = 32 << 20

const version = 1

// These errors finish the sentence "This link is…" or "The saved puzzle is…".
var (
	ErrDamaged = errors.New("cut short or damaged")
	ErrNewer   = errors.New("made by a newer version of Hopblast")
	ErrTooBig  = errors.New("larger than the limit of 32 MiB")
)

// A Record is a puzzle, and the mode in which it opens.
type Record struct {
	Puzzle puzzle.Puzzle
	Mode   string // "play", "code", "watch" with up to two methods after it, or "" for Build
}

// Text writes the record for [Parse].
func (r Record) Text() string {
	var text []byte
	line := func(key string, values ...string) {
		text = append(text, key...)
		for _, value := range values {
			text = append(append(text, ' '), value...)
		}
		text = append(text, '\n')
	}
	p := r.Puzzle
	line("hopblast", strconv.Itoa(version))
	line("kind", string(p.Kind))
	line("mode", cmp.Or(r.Mode, "build"))
	line("shown", strconv.Itoa(p.Shown))
	for _, g := range p.Grids {
		line("grid", g...)
	}
	if len(p.Words) > 0 {
		line("words", p.Words...)
		line("chosen", strconv.Itoa(p.Chosen))
	}
	line("end")
	return string(text)
}

// Parse reads a record. It takes only what [Record.Text] writes, and only a puzzle that the page can show.
func Parse(text string) (Record, error) {
	if len(text) > MaxText {
		return Record{}, ErrTooBig
	}
	var r Record
	p := &r.Puzzle
	for rest := text; rest != ""; {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		key, value, _ := strings.Cut(line, " ")
		switch key {
		case "hopblast":
			if number(value) > version {
				return Record{}, ErrNewer
			}
		case "kind":
			p.Kind = puzzle.Kind(value)
		case "mode":
			r.Mode = value
		case "shown":
			p.Shown = number(value)
		case "grid":
			g := puzzle.Grid(strings.Split(value, " "))
			if !p.Kind.Valid(g) {
				return Record{}, ErrDamaged
			}
			p.Grids = append(p.Grids, g)
		case "words":
			p.Words = strings.Split(value, " ")
		case "chosen":
			p.Chosen = number(value)
		}
	}
	// Writing it again finds every line that is missing, repeated, misspelt or out of place.
	if r.Text() != text || !validPuzzle(*p) {
		return Record{}, ErrDamaged
	}
	if r.Mode != "play" && r.Mode != "code" && !strings.HasPrefix(r.Mode+" ", "watch ") {
		r.Mode = ""
	}
	return r, nil
}

// Questions counts the maps or the words of a record's text, without building any.
func Questions(text string) int {
	maps, words := 0, 0
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "grid") {
			maps++
		} else if strings.HasPrefix(line, "words") {
			words += strings.Count(line, " ")
		}
	}
	return max(maps, words)
}

// number returns -1 for anything but a count.
func number(text string) int {
	if n, err := strconv.Atoi(text); err == nil && n >= 0 {
		return n
	}
	return -1
}

func validPuzzle(p puzzle.Puzzle) bool {
	if p.Shown < 0 || p.Shown >= len(p.Grids) || p.Chosen < 0 || p.Chosen >= max(len(p.Words), 1) {
		return false
	}
	if p.Kind.HasWords() {
		return len(p.Grids) == 1 && !slices.ContainsFunc(p.Words, badWord)
	}
	return len(p.Words) == 0
}

func badWord(word string) bool {
	return word == "" || len(word) > boggle.MaxWord || strings.TrimLeft(word, capitals) != ""
}
