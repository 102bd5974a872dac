package island

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

import solver "github.com/hopblast/hopblast/solver/island"

type painter struct{}

func (painter) Paint(before, drawn puzzle.Grid, char byte, cells []grid.Cell) (after puzzle.Grid, remark string) {
	last := before.Nearest(cells[len(cells)-1])
	switch {
	case char == solver.Treasure:
		// There is one treasure, so a stroke carries it along and leaves no trail.
		after = before.With(solver.Corridor, before.Find(solver.Treasure)...).With(char, last)
		cells = []grid.Cell{last}
	case len(cells) == 1 && drawn.At(last) == solver.Treasure:
		return drawn, text.Say("island.treasureStays")
	case puzzle.IsGate(char) && len(cells) == 1 && !drawn.OnBorder(last):
		return drawn, text.Say("island.gateOnBorder")
	default:
		cells = slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool {
			return !drawn.Has(c) || drawn.At(c) == solver.Treasure || puzzle.IsGate(char) && !drawn.OnBorder(c)
		})
		after = drawn.With(char, cells...)
	}
	if !fitsBorder(char) && slices.ContainsFunc(cells, drawn.OnBorder) {
		remark = text.Say("island.openBorder")
	}
	return after, remark
}

func fitsBorder(char byte) bool { return char == solver.Wall || puzzle.IsGate(char) }

// hasOpenBorder reports whether a map breaks the contest's rule for its border.
func hasOpenBorder(g puzzle.Grid) bool {
	border := []byte(g[0] + g[g.Rows()-1])
	for _, row := range g {
		border = append(border, row[0], row[len(row)-1])
	}
	return slices.ContainsFunc(border, func(char byte) bool { return !fitsBorder(char) })
}

// Erase leaves what an empty map has there: corridor, or wall on the border.
func (painter) Erase(g puzzle.Grid, cells []grid.Cell) puzzle.Grid {
	border := slices.DeleteFunc(slices.Clone(cells), func(c grid.Cell) bool { return !g.OnBorder(c) })
	return g.With(solver.Corridor, cells...).With(solver.Wall, border...)
}

func (p painter) Carry(g puzzle.Grid, from, to grid.Cell) puzzle.Grid {
	switch char := g.At(from); {
	case puzzle.IsGate(char):
		to = nearestOnBorder(g, to)
	case char == solver.Treasure:
		to = grid.Cell{Row: min(max(to.Row, 1), g.Rows()-2), Col: min(max(to.Col, 1), g.Cols()-2)}
	default:
		return nil
	}
	left := p.Erase(g, []grid.Cell{from})
	if under := g.At(to); puzzle.IsGate(under) || under == solver.Treasure {
		left = g.With(under, from) // they change places, so that neither is lost
	}
	return left.With(g.At(from), to)
}

func nearestOnBorder(g puzzle.Grid, c grid.Cell) grid.Cell {
	bottom, right := g.Rows()-1, g.Cols()-1
	switch min(c.Row, c.Col, bottom-c.Row, right-c.Col) {
	case c.Row:
		c.Row = 0
	case bottom - c.Row:
		c.Row = bottom
	case c.Col:
		c.Col = 0
	default:
		c.Col = right
	}
	return c
}
