package search

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// drawTask scatters two letters over a board. Its positions have the first, the second, and the second again.
func drawTask(random *rand.Rand) (*Task, *Progress) {
	task := &Task{Rows: 2 + random.IntN(39), Cols: 2 + random.IntN(39), Legs: PlainLegs(3)}
	p := NewProgress(task, nil, func() bool { return true })
	spots, kinds := [][]Spot{{{0, 0}}, {{0, 1}}}, 2+random.IntN(10)
	for tile := 2; tile < task.Rows*task.Cols; tile++ {
		if kind := random.IntN(kinds); kind < 2 {
			spots[kind] = append(spots[kind], Spot{int16(tile / task.Cols), int16(tile % task.Cols)})
		}
	}
	first, second := task.NewLetter(spots[0], p), task.NewLetter(spots[1], p)
	task.Letters = []*Letter{first, second, second}
	return task, p
}

func TestSweepsAgreeWithPairs(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		task, p := drawTask(random)
		for i := range 2 {
			here, next := task.Letters[i], task.Letters[i+1]
			h := Hop[uint16]{here, next, make([]uint16, len(here.Spots)), make([]uint16, len(next.Spots)), 1, Far}
			for m := range h.NextCosts {
				h.NextCosts[m] = uint16(random.IntN(20))
			}
			h.comparePairs(p)
			want := slices.Clone(h.Costs)
			h.sweepArea(p)
			if !slices.Equal(h.Costs, want) {
				t.Fatalf("from %v to %v: got %v, want %v", here.Spots, next.Spots, h.Costs, want)
			}
		}
	}
}

func TestWindowHoldsEveryCellWithinReach(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	var window Window
	for range 500 {
		task, p := drawTask(random)
		if random.IntN(2) == 0 {
			task.RankCells(p)
		}
		starts, l := task.Letters[0].Spots, task.Letters[1]
		from, reach := starts[random.IntN(len(starts))], random.IntN(30)
		runs, whole := window.Around(l, from, reach)
		for n, at := range l.Spots {
			held := slices.ContainsFunc(runs, func(r Run) bool { return r.First <= n && n < r.End })
			if !held && (whole || Jump(from, at) <= reach) {
				t.Fatalf("the window of %d around %v misses %v of %v", reach, from, at, l.Spots)
			}
		}
	}
}

func TestALetterHasItsCellsAndNoOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 50 {
		task, _ := drawTask(random)
		l := task.Letters[1]
		for range 200 {
			at := Spot{int16(random.IntN(task.Rows+4) - 2), int16(random.IntN(task.Cols+4) - 2)}
			if n := slices.Index(l.Spots, at); l.Has(at) != (n >= 0) || n >= 0 && l.NumberOf(at) != n {
				t.Fatalf("%v is number %d of %v, but Has says %t", at, n, l.Spots, l.Has(at))
			}
		}
	}
}

func TestProgressOnlyClosesIn(t *testing.T) {
	task := &Task{Rows: 1, Cols: 10, Legs: PlainLegs(2)}
	p := NewProgress(task, []Spot{{0, 0}, {0, 7}}, func() bool { return true })
	p.Offer([]Spot{{0, 0}, {0, 9}})
	p.Raise(4)
	p.Raise(2)
	if p.Distance() != 7 || p.LowerBound() != 4 || p.Over() {
		t.Errorf("got %d..%d, want 4..7", p.LowerBound(), p.Distance())
	}
	path := []Spot{{0, 0}, {0, 5}}
	p.Offer(path)
	clear(path)
	p.Raise(Far)
	if task.Length(p.Best()) != 5 || p.LowerBound() != 5 || !p.Proven() {
		t.Errorf("got %d..%d along %v, want 5", p.LowerBound(), p.Distance(), p.Best())
	}
}

func TestAnInnerSearchSharesTheWorkAndTheStop(t *testing.T) {
	task := &Task{Rows: 1, Cols: 10, Legs: PlainLegs(2)}
	outer := NewProgress(task, nil, func() bool { return false })
	inner := outer.Inner(task, nil)
	if !inner.Spend(SliceWork-1) || inner.Spend(1) || !outer.Over() || outer.Work() != SliceWork {
		t.Errorf("after %d steps, the outer search is over: %t", outer.Work(), outer.Over())
	}
}
