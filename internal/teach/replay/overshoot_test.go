package replay

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/stress"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

func always() bool { return true }

func TestTheTrueDaysAreTheSolvers(t *testing.T) {
	random := generate.NewRandom(1)
	for range 200 {
		g := stress.Map(random, 3+random.IntN(5), 3+random.IntN(6))
		truth := func(from grid.Cell, sticks int) int {
			r, _ := new(island.Solver).SolveFrom(g.Map(), from, sticks)
			return r.Days
		}
		if r, _ := FindOvershoot(g, truth, always); r.Count > 0 {
			t.Fatalf("the truth overshoots at %v of %v", r.Worst, g)
		}
		asked := map[grid.Cell]bool{}
		r, _ := FindOvershoot(g, func(from grid.Cell, sticks int) int { asked[from] = true; return truth(from, sticks) + 1 }, always)
		if r.Count != len(asked) || island.Solve(g.Map()).Possible != (r.Count > 0) {
			t.Fatalf("one day more overshoots at %d of %d cells of %v", r.Count, len(asked), g)
		}
	}
}

func TestAStarIsRightWhereItsEstimateNeverOvershoots(t *testing.T) {
	random, wrong := generate.NewRandom(2), 0
	for range 400 {
		p := stress.Small(puzzle.Island, random)
		g := methods.Guide{Estimate: methods.Estimate(random.IntN(3)), Tenths: methods.Weights[random.IntN(len(methods.Weights))]}
		method, _ := methods.ByID(g.ID())
		r, _ := FindOvershoot(p.Grid(), g.On(p.Grid()), always)
		right := method.Run(p, nil).Answer == methods.Best(p, nil).Answer
		if r.Count == 0 && !right || r.Count > 0 && !g.MayOvershoot() {
			t.Fatalf("%s overshoots at %d cells of %v; right: %v", g.ID(), r.Count, p.Grid(), right)
		}
		if !right {
			wrong++
		}
	}
	if wrong == 0 {
		t.Error("no draw was wrong")
	}
}

func TestManhattanDistanceFitsTheTextbooksGrid(t *testing.T) {
	for rows, want := range map[string]Overshoot{
		"****** #111$* *1*11* ******": {},
		"****** #1..$* ******":        {Count: 3, Worst: grid.Cell{Row: 1}, Says: 3, Truth: 1},
		"****** A111$* ******":        {Count: 3, Worst: grid.Cell{Row: 1, Col: 2}, Sticks: 1, Says: 1},
	} {
		g := puzzle.Grid(strings.Fields(rows))
		got, _ := FindOvershoot(g, methods.Guide{Estimate: methods.Manhattan, Tenths: 10}.On(g), always)
		if got.Count != want.Count || got.Says-got.Truth != want.Says-want.Truth {
			t.Errorf("%s: got %+v, want %+v", rows, got, want)
		}
	}
}
