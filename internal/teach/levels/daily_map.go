package levels

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// A ground gives the chances for a cell as characters to pick from, with ? for a block.
// It has one for a cell whose row and column are both even, one where just one is, and one where neither is.
type ground [3]string

var (
	lanes  = ground{"*", "*..?????", "."}
	rubble = ground{"*", "*.????????", "..?"}
	quarry = ground{"***?", "*.?????????", ".??"}
)

type mapPlan struct {
	rows, cols    int
	ground        ground
	gates         string
	margin, least int
}

// mapWeek starts on Monday.
var mapWeek = [7]mapPlan{
	{7, 7, lanes, "A", 1, 1},
	{7, 7, lanes, "A#", 2, 3},
	{9, 7, lanes, "AB", 2, 6},
	{9, 7, rubble, "AB", 2, 8},
	{9, 8, quarry, "BC", 2, 10},
	{9, 8, quarry, "ABC", 3, 14},
	{9, 7, lanes, "B", 1, 4},
}

// mapOf lays out walls, a treasure and distant gates, and changes a map by giving a block another hardness.
func mapOf(plan mapPlan, random *generate.Random) draft {
	block := func() byte { return byte('1' + random.IntN(9)) }
	room := puzzle.EmptyMap(plan.rows, plan.cols)
	cell := func(c grid.Cell) byte {
		if room.OnBorder(c) {
			return island.Wall
		}
		if char := pick(random, []byte(plan.ground[c.Row%2+c.Col%2])); char != '?' {
			return char
		}
		return block()
	}
	draw := func() puzzle.Puzzle {
		for {
			if g := furnish(puzzle.NewGrid(plan.rows, plan.cols, cell), plan.gates, random); g != nil {
				return puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{g}}
			}
		}
	}
	reroll := func(g puzzle.Grid) puzzle.Grid {
		return g.With(block(), pick(random, cellsWhere(g, func(c grid.Cell) bool { return puzzle.IsBlock(g.At(c)) })))
	}
	return draft{draw, reroll, plan.margin, plan.least}
}

// furnish puts the treasure in a corner and the gates far from it. It returns nil if any part of the map is shut off.
func furnish(g puzzle.Grid, gates string, random *generate.Random) puzzle.Grid {
	treasure := grid.Cell{Row: pick(random, []int{1, g.Rows() - 2}), Col: pick(random, []int{1, g.Cols() - 2})}
	g = g.With(island.Treasure, treasure)
	blocks := cellsWhere(g, func(c grid.Cell) bool { return puzzle.IsBlock(g.At(c)) })
	open := cellsWhere(g, func(c grid.Cell) bool { return g.At(c) != island.Wall })
	joined := g.With(island.Corridor, open...).Patch(treasure)
	if len(joined) < len(open) || len(blocks) < 5 {
		return nil
	}
	doors := cellsWhere(g, func(c grid.Cell) bool {
		inside := grid.Cell{Row: min(max(c.Row, 1), g.Rows()-2), Col: min(max(c.Col, 1), g.Cols()-2)}
		far := puzzle.Manhattan(inside, treasure) >= (g.Rows()+g.Cols())*3/5-2
		return far && puzzle.Manhattan(c, inside) == 1 && g.At(inside) != island.Wall
	})
	for _, gate := range []byte(gates) {
		if len(doors) == 0 {
			return nil
		}
		door := pick(random, doors)
		g = g.With(gate, door)
		doors = slices.DeleteFunc(doors, func(c grid.Cell) bool { return puzzle.Manhattan(c, door) < 3 })
	}
	return g
}

func cellsWhere(g puzzle.Grid, wanted func(grid.Cell) bool) (cells []grid.Cell) {
	for i := range g.Rows() * g.Cols() {
		if c := (grid.Cell{Row: i / g.Cols(), Col: i % g.Cols()}); wanted(c) {
			cells = append(cells, c)
		}
	}
	return cells
}
