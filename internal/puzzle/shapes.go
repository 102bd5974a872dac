package puzzle

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

// Line returns the cells of a straight line, both ends included.
func Line(from, to grid.Cell) []grid.Cell {
	down, across := float64(to.Row-from.Row), float64(to.Col-from.Col)
	steps := max(math.Abs(down), math.Abs(across))
	cells := []grid.Cell{from}
	for step := 1.0; step <= steps; step++ {
		cells = append(cells, grid.Cell{
			Row: from.Row + int(math.Round(down*step/steps)),
			Col: from.Col + int(math.Round(across*step/steps)),
		})
	}
	return cells
}

// SideBySide adds a cell at each diagonal step of a line, so that it can be walked without cutting a corner.
func SideBySide(line []grid.Cell) []grid.Cell {
	var cells []grid.Cell
	for i, c := range line {
		if i > 0 && c.Row != line[i-1].Row && c.Col != line[i-1].Col {
			cells = append(cells, grid.Cell{Row: line[i-1].Row, Col: c.Col})
		}
		cells = append(cells, c)
	}
	return cells
}
