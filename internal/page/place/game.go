package place

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
)

const overNote = "over"

// NewChallenge returns the place for a level, a day or a task, with its game as it was left.
func NewChallenge(z puzzle.Puzzle, address Address, saved game.Saved) *Place {
	p := New(Challenge, z)
	p.Address, p.Mode = address, Play
	p.SetGame(p.MovesNote(), saved)
	return p
}

// MovesNote names the note that holds the moves made on the question on show.
func (p *Place) MovesNote() string { return "moves/" + p.QuestionKey() }

// EndRound notes that the question on show has been played to its end, or given up.
func (p *Place) EndRound() {
	question := strconv.Itoa(p.Puzzle().Question())
	if over := strings.Fields(p.Noted(overNote)); p.Sort == Game && !slices.Contains(over, question) {
		p.Note(overNote, strings.Join(append(over, question), " "))
	}
}

// GameIsOver reports whether every round has ended. One would not do: a board solved for one word gives the rest away.
func (p *Place) GameIsOver() bool {
	return len(strings.Fields(p.Noted(overNote))) >= p.Puzzle().Questions()
}

// Secret reports whether the place hides its answer, and so gives its puzzle to no other part of the page.
func (p *Place) Secret() bool {
	return p.Sort == Challenge || p.Withholds || p.Sort == Game && !p.GameIsOver()
}

// The notes beside that of the moves.
const helpedSuffix, seenSuffix, hintsSuffix = "/helped", "/seen", "/hints"

// Game reads the one whose moves are in a note.
func (p *Place) Game(note string) game.Saved {
	hints, _ := strconv.Atoi(p.Noted(note + hintsSuffix))
	return game.Saved{Moves: p.Noted(note), Helped: p.Flag(note + helpedSuffix), SeenBest: p.Flag(note + seenSuffix), Hints: hints}
}

func (p *Place) SetGame(note string, g game.Saved) {
	p.Note(note, g.Moves)
	p.Note(note+helpedSuffix, strconv.FormatBool(g.Helped))
	p.Note(note+seenSuffix, strconv.FormatBool(g.SeenBest))
	p.Note(note+hintsSuffix, strconv.Itoa(g.Hints))
}

const betweenMoves, blastMark = "-", "b"

// MovesText writes moves for an address, such as "1x2-1x3b".
func MovesText(moves []game.Move) string {
	written := make([]string, len(moves))
	for i, move := range moves {
		written[i] = CellText(move.Cell)
		if move.Blast {
			written[i] += blastMark
		}
	}
	return strings.Join(written, betweenMoves)
}

// ParseMoves undoes [MovesText], but for the costs, which are for the rules to say. It returns nil if any cell is not on the grid.
func ParseMoves(written string, g puzzle.Grid) (moves []game.Move) {
	for part := range strings.SplitSeq(written, betweenMoves) {
		where, blast := strings.CutSuffix(part, blastMark)
		cell := ParseCell(where, g)
		if cell == nil {
			return nil
		}
		moves = append(moves, game.Move{Cell: *cell, Blast: blast})
	}
	return moves
}
