// Package search holds what the stages of the Super Boggle solver have in common. A stage is given three things:
//
//   - a [Task], which says what a path is and what it costs, and which the stage only reads;
//   - a [Table] of lower bounds, which it reads and may raise;
//   - a [Progress], through which it offers paths, raises the lower bound and spends work.
//
// Stages know nothing else of one another, except that the skeleton runs the rest on tasks of its own.
package search

import "slices"

// MaxWord is the most positions that a task may have.
const MaxWord = 64

// A Task asks for one cell at each position, no tile twice, at the least cost. A word is one task; its skeleton is another.
type Task struct {
	Rows, Cols int       // of the board
	Letters    []*Letter // the cells that can stand at each position
	Legs       []Leg     // what it costs to come to each position
}

// Tile numbers the tiles of the board in reading order.
func (t *Task) Tile(at Spot) int { return int(at[Row])*t.Cols + int(at[Col]) }

// Name tells letters apart by the first position that has them.
func (t *Task) Name(i int) int { return slices.Index(t.Letters, t.Letters[i]) }

// CellCount counts the cells of all the letters.
func (t *Task) CellCount() (count int) {
	for i, l := range t.Letters {
		if t.Name(i) == i {
			count += len(l.Spots)
		}
	}
	return count
}
