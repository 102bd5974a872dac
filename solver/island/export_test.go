package island

import "github.com/hopblast/hopblast/solver/grid"

// BoundAt returns the lower bound that one price of a stick gives for Bob standing on an open cell.
func BoundAt(m Map, price int) func(c grid.Cell, sticks int) int {
	var s Solver
	s.load(m, m.Gates())
	s.addBound(int32(price))
	return func(c grid.Cell, sticks int) int { return int(s.atLeast(s.index(c), int32(sticks))) }
}

// SearchAlone answers with a single bound, however poor, so that the search has work to do.
func SearchAlone(m Map, price int) Result {
	var s Solver
	s.load(m, m.Gates())
	b := s.addBound(int32(price))
	for _, from := range s.starts {
		if s.atLeastFrom(from) != never {
			return s.describe(s.tidy(s.search(s.followFlood(from, b), 0)))
		}
	}
	return Result{Days: Impossible}
}

// LayersAlone answers a possible map as if the search had run out of budget.
func LayersAlone(m Map) Result {
	var s Solver
	s.load(m, m.Gates())
	return s.describe(s.tidy(s.throughLayers()))
}
