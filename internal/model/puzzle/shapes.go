package puzzle

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

// Sides are the four ways to a neighbour: up, down, left and right.
var Sides = [4]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// Step returns the neighbour on one side of a cell. It may be off the grid.
func Step(from, side grid.Cell) grid.Cell {
	return grid.Cell{Row: from.Row + side.Row, Col: from.Col + side.Col}
}

// Manhattan counts the steps between two cells, with none of them diagonal.
func Manhattan(a, b grid.Cell) int {
	return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)
}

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

// Rectangle returns the cells between two corners, ending with the second.
func Rectangle(from, to grid.Cell) []grid.Cell {
	var cells []grid.Cell
	for _, start := range Line(from, grid.Cell{Row: to.Row, Col: from.Col}) {
		cells = append(cells, Line(start, grid.Cell{Row: start.Row, Col: to.Col})...)
	}
	return cells
}

// Patch returns the cells that join a cell side by side and hold the same as it does, ending with that cell.
func (g Grid) Patch(start grid.Cell) []grid.Cell {
	cells, seen := []grid.Cell{start}, make([]bool, g.Rows()*g.Cols())
	seen[start.Row*g.Cols()+start.Col] = true
	for i := 0; i < len(cells); i++ {
		for _, side := range Sides {
			next := Step(cells[i], side)
			if g.Has(next) && g.At(next) == g.At(start) && !seen[next.Row*g.Cols()+next.Col] {
				seen[next.Row*g.Cols()+next.Col] = true
				cells = append(cells, next)
			}
		}
	}
	return append(cells[1:], start)
}
