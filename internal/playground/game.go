package playground

import (
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/scene"
	"github.com/hopblast/hopblast/internal/ui"
	"github.com/hopblast/hopblast/solver/grid"
)

// A game is all that differs between the two puzzles.
type game interface {
	// paint returns the grid with char in as many of the cells as the rules allow.
	paint(g puzzle.Grid, char byte, cells []grid.Cell) puzzle.Grid

	// follow asks the worker for whatever is not yet known of the puzzle.
	follow(p puzzle.Puzzle)
	// askAgain makes the next follow repeat the requests that may have been lost.
	askAgain()
	waiting() bool

	draw(p puzzle.Puzzle, view scene.View) scene.Scene
	answer(p puzzle.Puzzle) answer
	details(p puzzle.Puzzle) *ui.Node
	palette() *ui.Node
}

// about holds the fixed facts of a game.
type about struct {
	kind       puzzle.Kind
	name       string
	noun       string // "board" or "map"
	hint       string
	rules      []string
	sample     puzzle.Puzzle
	sampleText string // shows the form of judge input

	chars  string // all that a cell can hold
	blank  byte   // what erasing leaves
	brush  byte   // what a new visitor paints with
	typist bool   // a click only places the cursor, and typing moves it on
	walked bool   // lines must not cut corners

	smallest int // side
	bounds   func(puzzle.Grid) scene.Rect
	empty    func(rows, cols int) puzzle.Grid
	resize   func(g puzzle.Grid, rows, cols int) puzzle.Grid
}

// An answer is the top of the panel.
type answer struct {
	question string
	headline string
	verdict  *ui.Node
	sentence string
	pending  bool
}

func solving(question string) answer {
	return answer{question: question, headline: "Solving…", pending: true}
}
