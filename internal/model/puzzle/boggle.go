package puzzle

import (
	"io"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

var Boggle = Define("boggle", Format{
	HasWords: true,
	Read: func(input io.Reader) (Puzzle, error) {
		read, err := boggle.Read(input)
		return Puzzle{Grids: []Grid{strings.Fields(read.Board.String())}, Words: read.Words}, err
	},
	Write: func(p Puzzle) string { return boggle.Puzzle{Board: p.Grid().Board(), Words: p.Words}.String() },
	Valid: func(g Grid) bool {
		board, err := boggle.NewBoard(g...)
		return err == nil && g.Equal(strings.Fields(board.String()))
	},
})

// Board gives a Super Boggle grid to the solver.
func (g Grid) Board() boggle.Board { return must(boggle.NewBoard(g...)) }

// Jump returns the cost of a jump between two tiles.
func Jump(from, to grid.Cell) int { return boggle.Jump(from, to) }

// EmptyBoard returns a board of blank tiles.
func EmptyBoard(rows, cols int) Grid {
	return slices.Repeat(Grid{strings.Repeat(string(boggle.Blank), cols)}, rows)
}

// ResizeBoard adds blank tiles, or cuts tiles off, at the right and the bottom.
func ResizeBoard(g Grid, rows, cols int) Grid {
	resized, kept := EmptyBoard(rows, cols), min(cols, g.Cols())
	for row := range min(rows, g.Rows()) {
		resized[row] = g[row][:kept] + resized[row][kept:]
	}
	return resized
}
