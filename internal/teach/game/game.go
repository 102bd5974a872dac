// Package game holds a game that a person is playing: which moves the rules allow, and the best way to finish.
package game

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Move brings the player to a cell: a tile, a gate, or the next cell of a walk.
type Move struct {
	Cell  grid.Cell
	Cost  int  // in steps or days
	Blast bool // it took a stick
}

// A Game is a board or a map with the legal moves made so far. A move gives a new game, and leaves the old one as it was.
type Game struct {
	Grid  puzzle.Grid
	Word  string
	Moves []Move
}

// New starts a game on what a puzzle has on show.
func New(p puzzle.Puzzle) Game { return Game{Grid: p.Grid(), Word: p.Word()} }

// With returns the game after more moves, which must be legal.
func (g Game) With(moves ...Move) Game {
	g.Moves = append(slices.Clip(g.Moves), moves...)
	return g
}

// Begun reports whether the player is on the board.
func (g Game) Begun() bool { return len(g.Moves) > 0 }

// Here returns where the player stands in a game that has begun.
func (g Game) Here() grid.Cell { return g.Moves[len(g.Moves)-1].Cell }

// Fresh returns the game before its first move.
func (g Game) Fresh() Game { return Game{Grid: g.Grid, Word: g.Word} }

// Cost returns the steps or days so far.
func (g Game) Cost() (total int) {
	for _, move := range g.Moves {
		total += move.Cost
	}
	return total
}

// Path returns the cell of each move.
func (g Game) Path() (cells []grid.Cell) {
	for _, move := range g.Moves {
		cells = append(cells, move.Cell)
	}
	return cells
}

// A Plan is a game played to its end as cheaply as can be, once its first moves are given.
type Plan struct {
	Game   Game // without moves if there is no way to finish
	Given  int  // how many moves were the player's
	Proven bool // until then, a cheaper plan may follow
	// Reached has a byte for each cell if the puzzle cannot be finished for want of a way: 1 where a player can get.
	Reached []byte
}

// Next returns the best move in a game of the same puzzle, if the plan knows it.
//
// What remains of a best plan is itself a best plan. So one plan serves for as long as the player follows it,
// and hints cannot go round in circles, as fresh plans might among corridors that all cost nothing.
func (p Plan) Next(g Game) (move Move, known bool) {
	made, planned := len(g.Moves), p.Game.Moves
	if !p.Proven || made < p.Given || made >= len(planned) || !slices.Equal(g.Moves, planned[:made]) {
		return Move{}, false
	}
	return planned[made], true
}

// Saved is all that it takes to carry on a game.
type Saved struct {
	Moves    string `json:"moves,omitzero"`
	Helped   bool   `json:"helped,omitzero"`   // in this try
	SeenBest bool   `json:"seenBest,omitzero"` // so every later try is helped too
	Hints    int    `json:"hints,omitzero"`    // in all tries
}

// Begun reports whether any step was ever made. Moves is their count and then each one.
func (s Saved) Begun() bool { return strings.Contains(s.Moves, "_") }
