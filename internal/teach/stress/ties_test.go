package stress

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
)

func TestTiesAreFound(t *testing.T) {
	for _, c := range []struct {
		id, rows, word string
		lucky          bool
	}{
		{"nearest", "BABC", "ABC", true},
		{"nearest", "BA.BC", "ABC", false},
		{"greedy", "*#*** *..1* *1.$* *****", "", true},
		{"greedy", "****** #.9.$* *....* ******", "", false},
		{"astar:manhattan:0.5", "****** #.1.$* *....* ******", "", true},
		{"bfs", "*#** *.1* *.$* ****", "", true},
		{"dfs", "****** #.9.$* *....* ******", "", true},
		{"cheapest", "***** #2$2A *****", "", true},
		{"cheapest", "****** *.11.* A.**$* *.2..* ******", "", true},
		{"cheapest", "****** *.22.* A.**$* *.9..* ******", "", false},
	} {
		method, _ := methods.ByID(c.id)
		p := puzzle.Puzzle{Kind: method.Kind, Grids: []puzzle.Grid{strings.Fields(c.rows)}, Words: strings.Fields(c.word)}
		if got := mayBeLucky(method, p, methods.Best(p, nil).Answer); got != c.lucky {
			t.Errorf("%s on %s may be lucky: %v", c.id, c.rows, got)
		}
	}
}

// Turning a grid over changes the order in which a method meets its ties, and nothing else.
func TestACounterExampleHoldsHoweverItIsTurned(t *testing.T) {
	for _, id := range []string{"nearest", "cheapest", "bfs", "dfs", "greedy", "astar:manhattan:0.5", "astar:ours:2"} {
		method, _ := methods.ByID(id)
		for seed := range 15 {
			p, _ := CounterExample(method, seed, func() bool { return true })
			for turn := range 8 {
				g := p.Grid()
				if turn%2 == 0 {
					p = p.WithGrid(puzzle.NewGrid(g.Cols(), g.Rows(), func(c grid.Cell) byte { return g[c.Col][c.Row] }))
				} else {
					p = p.WithGrid(puzzle.NewGrid(g.Rows(), g.Cols(), func(c grid.Cell) byte { return g[g.Rows()-1-c.Row][c.Col] }))
				}
				if method.Run(p, nil).Answer == methods.Best(p, nil).Answer {
					t.Fatalf("%s is right on %v", id, p)
				}
			}
		}
	}
}

// atRandom is the textbook's best-first search on a map without sticks, with a lot drawn at every tie.
func atRandom(g puzzle.Grid, key func(c grid.Cell, days, steps int) int, reopens bool, random *rand.Rand) int {
	type entry struct {
		cell              grid.Cell
		days, steps, draw int
	}
	var open []entry
	known := map[grid.Cell]int{}
	for _, gate := range g.Map().Gates() {
		open = append(open, entry{cell: gate.Cell, draw: random.Int()})
	}
	for {
		slices.SortFunc(open, func(a, b entry) int {
			return cmp.Or(cmp.Compare(key(a.cell, a.days, a.steps), key(b.cell, b.days, b.steps)), cmp.Compare(a.draw, b.draw))
		})
		from := open[0]
		if open = open[1:]; g.At(from.cell) == '$' {
			return from.days
		}
		for _, side := range puzzle.Sides {
			to := grid.Cell{Row: from.cell.Row + side.Row, Col: from.cell.Col + side.Col}
			if !g.Has(to) || !strings.Contains(".$123456789", string(g.At(to))) {
				continue
			}
			days := from.days + max(strings.IndexByte("0123456789", g.At(to)), 0)
			if old, seen := known[to]; !seen || reopens && days < old {
				known[to], open = days, append(open, entry{to, days, from.steps + 1, random.Int()})
			}
		}
	}
}

func TestACounterExampleHoldsUnderRandomTies(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, id := range []string{"bfs", "greedy", "astar:manhattan:0.5", "astar:manhattan", "astar:manhattan:3"} {
		method, _ := methods.ByID(id)
		for seed := range 12 {
			p, _ := CounterExample(method, seed, func() bool { return true })
			estimate := cmp.Or(method.Guide, methods.Guide{Estimate: methods.Manhattan, Tenths: 10}).On(p.Grid())
			key := func(c grid.Cell, days, steps int) int {
				return map[string]int{"bfs": steps, "greedy": estimate(c, 0), "astar": days + estimate(c, 0)}[method.Family()]
			}
			for range 30 {
				if atRandom(p.Grid(), key, method.Family() == "astar", random) == methods.Best(p, nil).Answer {
					t.Fatalf("%s can be right on %v", id, p.Grid())
				}
			}
		}
	}
}
