// Package trace lets a caller watch, count or stop the teaching algorithms of packages boggle and island.
package trace

import "github.com/hopblast/hopblast/solver/grid"

// A Hook is called with each step, and stops the algorithm by returning false. It may be nil.
type Hook func(Step) (goOn bool)

// A Kind is what a step does. Later releases may add kinds.
type Kind uint8

// The kinds of step.
const (
	Flood  Kind = iota // Chimp Island: the lower bounds are ready, after Cost floods of the map. It has no Cell.
	Enter              // queue a gate
	Walk               // queue a corridor or a treasure
	Dig                // queue a block, paid for in days
	Blast              // queue a block, paid for with a stick
	Settle             // take the most promising state from the queue
	Drop               // the same, but the cell has since been reached in a better way
	Fill               // Super Boggle: enter Bound in the letter table
	Try                // add a tile to the path
	Prune              // turn a tile down, as it cannot beat the best path
	Found              // either puzzle: a whole path, better than any before
)

// A Step is one thing that an algorithm does.
type Step struct {
	Kind  Kind
	Cell  grid.Cell
	Layer int // the sticks left, or the position in the word, from 0
	Cost  int // the days or the distance so far
	Bound int // the least that is still to pay, as far as the algorithm knows
	From  int // the step that reached the cell before this one on the path, counted from 1; 0 if there is none
}
