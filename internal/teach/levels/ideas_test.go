package levels

import (
	"cmp"
	"slices"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// A route is a gate, and blocks that open a way from it to the treasure and of which none can be left out.
type route struct {
	sticks, steps int
	hardness      []int // in the order of the walk
}

// undug is what is left of some blocks once the sticks have cleared the first.
func (r route) undug(hardness []int) []int { return hardness[min(r.sticks, len(hardness)):] }

// digs are the blocks that remain when the sticks are used well.
func (r route) digs() []int {
	hardestFirst := slices.Sorted(slices.Values(r.hardness))
	slices.Reverse(hardestFirst)
	return r.undug(hardestFirst)
}

func (r route) days() int { return sum(r.digs()) }

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// explore gives the steps to each cell that is open from a gate once some blocks are gone, and the blocks that it meets.
func explore(g puzzle.Grid, gate grid.Cell, gone []grid.Cell) (steps map[grid.Cell]int, met []grid.Cell) {
	steps = map[grid.Cell]int{gate: 0}
	for queue := []grid.Cell{gate}; len(queue) > 0; queue = queue[1:] {
		for _, c := range cellsWhere(g, func(c grid.Cell) bool { return puzzle.Manhattan(c, queue[0]) == 1 }) {
			switch _, known := steps[c]; {
			case known || slices.Contains(met, c):
			case g.At(c) == island.Corridor || g.At(c) == island.Treasure || slices.Contains(gone, c):
				steps[c], queue = steps[queue[0]]+1, append(queue, c)
			case puzzle.IsBlock(g.At(c)):
				met = append(met, c)
			}
		}
	}
	return steps, met
}

// routesOf lists them all, the quickest first.
func routesOf(g puzzle.Grid) (routes []route) {
	var extend func(gate grid.Cell, gone, metBefore []grid.Cell)
	extend = func(gate grid.Cell, gone, metBefore []grid.Cell) {
		steps, met := explore(g, gate, gone)
		if far, arrived := steps[g.Find(island.Treasure)[0]]; arrived {
			r := route{sticks: puzzle.Sticks(g.At(gate)), steps: far}
			for _, block := range gone {
				r.hardness = append(r.hardness, int(g.At(block)-'0'))
			}
			routes = append(routes, r)
			return
		}
		for _, block := range met {
			if !slices.Contains(metBefore, block) { // or the last block was cleared for nothing
				extend(gate, append(slices.Clone(gone), block), met)
			}
		}
	}
	for _, gate := range g.Map().Gates() {
		extend(gate.Cell, nil, nil)
	}
	slices.SortStableFunc(routes, func(a, b route) int { return cmp.Compare(a.days(), b.days()) })
	return routes
}

// looks are the ways in which a route can seem the best: each favours the one for which it gives the least.
var looks = map[string]func(route) int{
	"the shortest walk":          func(r route) int { return r.steps },
	"the fewest blocks":          func(r route) int { return len(r.hardness) },
	"the least rock":             func(r route) int { return sum(r.hardness) },
	"no hard block":              func(r route) int { return slices.Max(r.hardness) },
	"the most sticks":            func(r route) int { return -r.sticks },
	"blasting what is met first": func(r route) int { return sum(r.undug(r.hardness)) },
}

// A look takes the quickest of the routes that it cannot tell apart, and then blasts well, so no order of ties can save it.
func TestTheLastTenMapsHaveSeveralRoutesThatLookBestAndLittleToAddUp(t *testing.T) {
	const nearMiss = 3 // days
	for _, level := range maps[20:] {
		g := level.Puzzle().Grid()
		routes := routesOf(g)
		best := routes[0]
		if best.days() != referee.IslandDays(g.Map()) || routes[1].days() == best.days() {
			t.Errorf("%s has no single best route: %v", level.Title, routes[:2])
		}
		if len(best.digs()) > 2 || len(best.hardness) > 5 {
			t.Errorf("%s takes much adding up: %v", level.Title, best)
		}
		if routes[3].days() > best.days()+nearMiss {
			t.Errorf("%s has fewer than three near misses: %v", level.Title, routes[:4])
		}
		decoys := map[int][]string{}
		for name, look := range looks {
			favoured := 0
			for i, r := range routes {
				if look(r) < look(routes[favoured]) {
					favoured = i
				}
			}
			if favoured > 0 {
				decoys[favoured] = append(decoys[favoured], name)
			}
		}
		if len(decoys) < 3 {
			t.Errorf("%s has fewer than three routes that look best and are not: %v", level.Title, decoys)
		}
	}
}
