package puzzle

import (
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// EmptyBoard returns a board of blank tiles.
func EmptyBoard(rows, cols int) Grid {
	return NewGrid(rows, cols, func(grid.Cell) byte { return boggle.Blank })
}

// EmptyMap returns one open room with a wall around it.
func EmptyMap(rows, cols int) Grid {
	return NewGrid(rows, cols, func(c grid.Cell) byte {
		if c.Row == 0 || c.Col == 0 || c.Row == rows-1 || c.Col == cols-1 {
			return island.Wall
		}
		return island.Corridor
	})
}

// ResizeBoard adds blank tiles, or cuts tiles off, at the right and the bottom.
func ResizeBoard(g Grid, rows, cols int) Grid {
	return NewGrid(rows, cols, func(c grid.Cell) byte {
		if g.Has(c) {
			return g.At(c)
		}
		return boggle.Blank
	})
}

// ResizeMap moves the right and bottom borders in or out. Their gates go with them, since a gate must be on the border.
func ResizeMap(g Grid, rows, cols int) Grid {
	empty := EmptyMap(rows, cols)
	return NewGrid(rows, cols, func(c grid.Cell) byte {
		old := grid.Cell{Row: lineBefore(c.Row, rows, g.Rows()), Col: lineBefore(c.Col, cols, g.Cols())}
		if g.Has(old) {
			return g.At(old)
		}
		return empty.At(c)
	})
}

// lineBefore returns where a row or column was before its side changed length, or -1 if it is new.
func lineBefore(line, length, oldLength int) int {
	switch {
	case line == 0:
		return 0
	case line == length-1 && oldLength > 1:
		return oldLength - 1
	case line < oldLength-1:
		return line
	}
	return -1
}
