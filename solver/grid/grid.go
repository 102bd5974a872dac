// Package grid holds what the two puzzles share: cells, limits, and errors that point into a text.
package grid

import "fmt"

// Input past these limits is refused.
const (
	MaxSide  = 1024     // cells along either side of a board or map
	MaxInput = 32 << 20 // bytes in one judge file
)

// A Cell is a place on a board. Row and Col count from 0, starting at the top left.
type Cell struct {
	Row, Col int
}

// String writes the cell as the contest statements do, counting from 1: Cell{0, 3} is "[1,4]".
func (c Cell) String() string {
	return fmt.Sprintf("[%d,%d]", c.Row+1, c.Col+1)
}

// An Error says where a text stops being a puzzle, and why.
type Error struct {
	Line   int    // counted from 1
	Column int    // in characters, counted from 1; 0 when the whole line is at fault
	Cause  string // in plain words
	Text   string // the line at fault, so that a caller can point at the column
}

// Error returns the place and the cause.
func (e *Error) Error() string {
	if e.Column == 0 {
		return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}
