package stress

import (
	"cmp"
	"math"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// mayBeLucky reports whether a wrong method would get the right answer if it broke its ties otherwise.
// The answers of the table and of eager blasting hang on none. The textbook's searches take only a map without sticks.
func mayBeLucky(method methods.Method, p puzzle.Puzzle, best int) bool {
	s := tiedSearch{grid: p.Grid(), best: best, triesLeft: mostTries, tried: map[string]bool{}}
	switch method.Family() {
	case "nearest":
		return game.Nearest(p.Grid(), p.Word()) == best
	case "cheapest":
		return game.CheapestThenBlast(p.Grid()) == best
	case "dfs":
		return s.luckyInDepth()
	case "bfs":
		s.key = func(w way) int { return w.steps }
	case "greedy":
		estimate := methods.Guide{Estimate: methods.Manhattan, Tenths: 10}.On(p.Grid())
		s.key = func(w way) int { return estimate(w.cell, 0) }
	case "astar":
		estimate := method.Guide.On(p.Grid())
		s.improves = true
		s.key = func(w way) int {
			if rest := estimate(w.cell, 0); rest != island.Impossible {
				return w.days + rest
			}
			return math.MaxInt
		}
	default:
		return false
	}
	return s.lucky(s.gates())
}

// mostTries is how many of a search's courses are looked at. Any beyond them may be lucky.
const mostTries = 2000

// A tiedSearch is a best-first search that is run in every order that its ties allow.
type tiedSearch struct {
	grid     puzzle.Grid
	best     int
	key      func(way) int
	improves bool // a sooner way to a cell takes the place of the first

	tried     map[string]bool
	triesLeft int
}

// A way is the one that a search keeps to a cell.
type way struct {
	cell        grid.Cell
	days, steps int
	taken       bool
}

func (s *tiedSearch) gates() (ways []way) {
	for _, gate := range s.grid.Map().Gates() {
		ways = append(ways, way{cell: gate.Cell})
	}
	return ways
}

// onward returns the way that goes one step further, if that may be taken.
func (s *tiedSearch) onward(from way, side grid.Cell) (next way, open bool) {
	next = way{cell: puzzle.Step(from.cell, side), days: from.days, steps: from.steps + 1}
	if !s.grid.Has(next.cell) {
		return next, false
	}
	char := s.grid.At(next.cell)
	if puzzle.IsBlock(char) {
		next.days += puzzle.Hardness(char)
	}
	return next, char != island.Wall && !puzzle.IsGate(char)
}

// lucky reports whether some order of ties leads from these ways to the best answer. They are in the order of their cells.
func (s *tiedSearch) lucky(ways []way) bool {
	var state []byte
	least := math.MaxInt
	for _, w := range ways {
		state = append(state, byte(w.cell.Row), byte(w.cell.Col), byte(w.days), byte(w.days>>8))
		if !w.taken {
			state = append(state, math.MaxUint8)
			least = min(least, s.key(w))
		}
	}
	if s.tried[string(state)] {
		return false
	}
	s.tried[string(state)] = true
	s.triesLeft--
	for i, w := range ways {
		switch {
		case w.taken || s.key(w) != least:
		case s.grid.At(w.cell) == island.Treasure:
			if w.days == s.best {
				return true
			}
		case s.triesLeft <= 0 || s.lucky(s.take(ways, i)):
			return true
		}
	}
	return false
}

func (s *tiedSearch) take(before []way, i int) []way {
	ways := slices.Clone(before)
	ways[i].taken = true
	for _, side := range puzzle.Sides {
		next, open := s.onward(before[i], side)
		at, known := slices.BinarySearchFunc(ways, next, func(a, b way) int { return cmp.Or(a.cell.Row-b.cell.Row, a.cell.Col-b.cell.Col) })
		if open && !known {
			ways = slices.Insert(ways, at, next)
		} else if open && s.improves && next.days < ways[at].days {
			ways[at] = next
		}
	}
	return ways
}

// luckyInDepth tries every gate with every order of the four sides. A search that could change its order from cell to cell
// would be right on any map, by going straight along the best route.
func (s *tiedSearch) luckyInDepth() bool {
	for code := range 4 * 3 * 2 {
		left, order := slices.Clone(puzzle.Sides[:]), []grid.Cell(nil)
		for ; len(left) > 0; code /= len(left) + 1 {
			order = append(order, left[code%len(left)])
			left = slices.Delete(left, code%len(left), code%len(left)+1)
		}
		if slices.ContainsFunc(s.gates(), func(gate way) bool { return s.dive(gate, order, map[grid.Cell]bool{}) == s.best }) {
			return true
		}
	}
	return false
}

// dive returns the days in which depth-first search reaches the treasure, if it does.
func (s *tiedSearch) dive(from way, order []grid.Cell, visited map[grid.Cell]bool) (days int) {
	visited[from.cell] = true
	if s.grid.At(from.cell) == island.Treasure {
		return from.days
	}
	days = methods.Impossible
	for _, side := range order {
		if next, open := s.onward(from, side); open && !visited[next.cell] && days == methods.Impossible {
			days = s.dive(next, order, visited)
		}
	}
	return days
}
