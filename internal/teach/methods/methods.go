// Package methods names the algorithms that the classroom shows, and runs any of them on a puzzle.
package methods

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// A Method is one way to solve a puzzle, right or wrong.
type Method struct {
	ID    string // as lessons and links name it
	Name  text.Key
	Kind  puzzle.Kind
	Wrong bool // on some puzzles
	// Frontier is how it keeps the states that it has yet to take, and Guide how it guesses the days that remain.
	Frontier Frontier
	Guide    Guide
	// Solve shows each step to the hook, and stops when the hook says so.
	Solve func(puzzle.Puzzle, trace.Hook) Outcome
}

// A Frontier is a structure, and the order in which it gives its entries back.
type Frontier int

// The frontiers. The heaps are named by their key: g is the cost so far, h the estimate of the rest, and f their sum.
const (
	NoFrontier Frontier = iota
	Queue
	Stack
	HeapByG
	HeapByH
	HeapByF
)

// An Exact solver gives the true answer, unless stop tells it to give up.
type Exact func(p puzzle.Puzzle, stop func() bool) Outcome

var (
	all   []Method
	exact = map[puzzle.Kind]Exact{}
)

// Define makes a puzzle's exact solver and its methods known, the wrong ones first. Call it as the program starts.
func Define(kind puzzle.Kind, best Exact, methods ...Method) {
	exact[kind] = best
	for _, m := range methods {
		m.Kind = kind
		all = append(all, m)
	}
}

// For lists the methods for one puzzle, the wrong ones first.
func For(kind puzzle.Kind) []Method {
	return slices.DeleteFunc(slices.Clone(all), func(m Method) bool { return m.Kind != kind })
}

// Title is the method's name, with its guide if that was chosen.
func (m Method) Title() string {
	if m.Family() == m.ID {
		return text.Say(m.Name)
	}
	return text.Say("methods.guided", "method", text.Say(m.Name),
		"estimate", text.Say(Estimates[m.Guide.Estimate].InTitle), "weight", Weight(m.Guide.Tenths))
}

// Family is the ID without the choice of a guide.
func (m Method) Family() string {
	family, _, _ := strings.Cut(m.ID, ":")
	return family
}

func ByID(id string) (Method, bool) {
	for _, m := range all {
		if m.ID == id {
			return m, true
		}
	}
	return guidedByID(id)
}

// Impossible is the answer when there is no path.
const Impossible = -1

// An Outcome is what a method made of a puzzle's chosen word or its map on show.
type Outcome struct {
	Answer       int
	Steps        int  // its count of work
	GaveUp       bool // it would have taken too long, or was stopped, so Answer means nothing
	Path, Blasts []grid.Cell
}
