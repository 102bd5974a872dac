package boggle

import (
	"fmt"
	"strconv"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Result is what is known about one word on one board.
// The least distance is at least LowerBound and at most Distance.
type Result struct {
	Word       string      // the word, with a to z in upper case
	Path       []grid.Cell // the shortest path found: a different cell for each letter; nil if the word is impossible
	Distance   int         // the sum of the jumps along Path
	LowerBound int         // no path is shorter than this
	Proven     bool        // the answer is final: the two have met, or the word is impossible
	Short      []Shortage  // why the word is impossible, in the order of the word
	Work       int         // the effort so far, in steps that are the same on every machine
}

func resultOf(word string, p *search.Progress) Result {
	return Result{
		Word: word, Path: cellsOf(p.Best()), Distance: p.Distance(), LowerBound: p.LowerBound(), Proven: p.Proven(), Work: p.Work(),
	}
}

func cellsOf(path []search.Spot) []grid.Cell {
	cells := make([]grid.Cell, len(path))
	for i, at := range path {
		cells[i] = at.Cell()
	}
	return cells
}

// A Shortage is a letter that a word needs more often than the board has it.
type Shortage struct {
	Letter     byte
	Needs, Has int
}

// Possible reports whether the word has a path.
func (r Result) Possible() bool { return r.Path != nil }

// String returns the judge's line: "13" or "IMPOSSIBLE", or "41..43" while the distance is unproven.
func (r Result) String() string {
	switch {
	case !r.Possible():
		return "IMPOSSIBLE"
	case !r.Proven:
		return fmt.Sprintf("%d..%d", r.LowerBound, r.Distance)
	default:
		return strconv.Itoa(r.Distance)
	}
}
