package puzzle

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
)

// A Grid is a board or a map as rows of characters, all of one length.
type Grid []string

// NewGrid makes a grid from a rule for each cell.
func NewGrid(rows, cols int, at func(grid.Cell) byte) Grid {
	g, line := make(Grid, rows), make([]byte, cols)
	for row := range g {
		for col := range line {
			line[col] = at(grid.Cell{Row: row, Col: col})
		}
		g[row] = string(line)
	}
	return g
}

func (g Grid) Rows() int { return len(g) }

func (g Grid) Cols() int { return len(g[0]) }

func (g Grid) At(c grid.Cell) byte { return g[c.Row][c.Col] }

func (g Grid) Has(c grid.Cell) bool {
	return 0 <= c.Row && c.Row < g.Rows() && 0 <= c.Col && c.Col < g.Cols()
}

// OnBorder reports whether the cell is in an outermost row or column.
func (g Grid) OnBorder(c grid.Cell) bool {
	return c.Row == 0 || c.Col == 0 || c.Row == g.Rows()-1 || c.Col == g.Cols()-1
}

// Nearest returns the cell of the grid that is nearest to c.
func (g Grid) Nearest(c grid.Cell) grid.Cell {
	return grid.Cell{Row: min(max(c.Row, 0), g.Rows()-1), Col: min(max(c.Col, 0), g.Cols()-1)}
}

// Find lists the cells that hold a character, in reading order.
func (g Grid) Find(char byte) []grid.Cell {
	var found []grid.Cell
	for row, line := range g {
		for col := 0; ; col++ {
			skip := strings.IndexByte(line[col:], char)
			if skip < 0 {
				break
			}
			col += skip
			found = append(found, grid.Cell{Row: row, Col: col})
		}
	}
	return found
}

// With returns the grid with char in the given cells. Cells off the grid are passed over.
func (g Grid) With(char byte, cells ...grid.Cell) Grid {
	changed := make([][]byte, len(g))
	for _, c := range cells {
		if !g.Has(c) || g.At(c) == char {
			continue
		}
		if changed[c.Row] == nil {
			changed[c.Row] = []byte(g[c.Row])
		}
		changed[c.Row][c.Col] = char
	}
	next := slices.Clone(g)
	for row, line := range changed {
		if line != nil {
			next[row] = string(line)
		}
	}
	return next
}

func (g Grid) Equal(other Grid) bool { return slices.Equal(g, other) }
