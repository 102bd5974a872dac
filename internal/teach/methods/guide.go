package methods

import (
	"fmt"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
	"github.com/hopblast/hopblast/solver/trace"
)

// A Guide is an estimate of the days that remain, times a weight. The product is rounded down.
type Guide struct {
	Estimate Estimate
	Tenths   int // the weight; 0 for a method that offers no choice of guide
}

// An Estimate is an index into [Estimates].
type Estimate int

const (
	NoEstimate Estimate = iota
	Manhattan
	Ours
)

// Estimates gives each one's name in a method's ID, in a list and in a title.
var Estimates = [...]struct {
	ID            string
	Name, InTitle text.Key
}{
	{"none", "methods.estimate.none", "methods.estimate.none.inTitle"},
	{"manhattan", "methods.estimate.manhattan", "methods.estimate.manhattan.inTitle"},
	{"ours", "methods.estimate.ours", "methods.estimate.ours.inTitle"},
}

// Weights are those on offer, in tenths.
var Weights = []int{5, 10, 15, 20, 30, 50, 100}

// Weight writes one as IDs have it.
func Weight(tenths int) string { return fmt.Sprint(float64(tenths) / 10) }

const aStar = "astar"

var ownGuide = Guide{Ours, 10}

// ID is that of A* with this guide, such as "astar:manhattan:1.5".
func (g Guide) ID() string {
	id := aStar + ":" + Estimates[g.Estimate].ID
	switch {
	case g == ownGuide:
		return aStar
	case g.Tenths == 10 || g.Estimate == NoEstimate:
		return id
	}
	return id + ":" + Weight(g.Tenths)
}

// MayOvershoot reports whether there is a map on which the guide promises more days than are needed.
func (g Guide) MayOvershoot() bool {
	return g.Estimate == Manhattan || g.Estimate == Ours && g.Tenths > 10
}

func guidedByID(id string) (Method, bool) {
	for estimate, named := range Estimates {
		for _, tenths := range Weights {
			g, stem := Guide{Estimate(estimate), tenths}, aStar+":"+named.ID
			if id != stem+":"+Weight(tenths) && (id != stem || tenths != 10) {
				continue
			}
			m, _ := ByID(aStar)
			if g != ownGuide {
				m.ID, m.Guide, m.Wrong, m.Solve = g.ID(), g, g.MayOvershoot(), guidedBy(island.AStarBy, g)
			}
			return m, true
		}
	}
	return Method{}, false
}

// A guidedSearch is one that takes an estimate.
type guidedSearch = func(island.Map, island.Estimate, trace.Hook) (island.Result, error)

func guidedBy(explore guidedSearch, g Guide) func(puzzle.Puzzle, trace.Hook) Outcome {
	return func(p puzzle.Puzzle, hook trace.Hook) Outcome {
		return ofRoute(explore(p.Grid().Map(), g.On(p.Grid()), hook))
	}
}

// On returns the guide's estimate for one map.
func (g Guide) On(m puzzle.Grid) island.Estimate {
	unweighted := func(grid.Cell, int) int { return 0 }
	switch g.Estimate {
	case Manhattan:
		unweighted = manhattan(m)
	case Ours:
		unweighted = island.LowerBound(m.Map())
	}
	return func(from grid.Cell, sticks int) int {
		if days := unweighted(from, sticks); days != island.Impossible {
			return days * g.Tenths / 10
		}
		return island.Impossible
	}
}

// manhattan counts the cells between a cell and the nearest treasure. The step onto a treasure is free, so it is left out:
// on a map of 1s the count is then never too high, as in the textbook.
func manhattan(m puzzle.Grid) island.Estimate {
	cols, far := m.Cols(), int32(m.Rows()+m.Cols())
	steps := slices.Repeat([]int32{far}, m.Rows()*cols)
	for _, treasure := range m.Find(island.Treasure) {
		steps[treasure.Row*cols+treasure.Col] = 0
	}
	// One sweep brings the distances from above and from the left. Turned round, another brings the rest.
	for range 2 {
		for i := range steps {
			if i%cols > 0 {
				steps[i] = min(steps[i], steps[i-1]+1)
			}
			if i >= cols {
				steps[i] = min(steps[i], steps[i-cols]+1)
			}
		}
		slices.Reverse(steps)
	}
	return func(from grid.Cell, _ int) int { return max(int(steps[from.Row*cols+from.Col])-1, 0) }
}
