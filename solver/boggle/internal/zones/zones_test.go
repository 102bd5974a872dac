package zones

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
)

func TestPricesNeverBoundPastTheOptimum(t *testing.T) {
	for _, linked := range []bool{false, true} {
		better := 0
		onPuzzles(t, 300, func(z puzzle) {
			p := z.pricerUnder(z.optimum + 3)
			r, _ := p.open(&zone{}, mostNodes)
			p.bundle.reach = priceUnit
			p.bundle.follow(r, nil)
			if _, slack := p.cheapestWalks(r); linked {
				r = p.tighten(r, slack)
			}
			if r == nil || r.linked() != linked {
				t.Fatalf("the region was lost, or is not as asked: %v of %v", r, z)
			}
			slack, _ := p.improve(r)
			if bound := p.progress.Budget() - slack/priceUnit; slack < 0 || bound > z.optimum {
				t.Errorf("slack %d under a budget of %d", slack, p.progress.Budget())
			} else if bound > z.table.Floor[0] {
				better++
			}
		})
		if better < 100 {
			t.Errorf("prices beat the table only %d times", better)
		}
	}
}

// walksOf lists the cells of every walk through a linked region.
func walksOf(r *region) (walks [][]int32) {
	var visit func(u int32, begun []int32)
	visit = func(u int32, begun []int32) {
		begun = append(slices.Clone(begun), r.nodes[u].cell)
		if len(begun) == r.positions() {
			walks = append(walks, begun)
		}
		for _, a := range r.arcsOf(u) {
			visit(a.to(), begun)
		}
	}
	for u := range r.layers[1] {
		visit(u, nil)
	}
	slices.SortFunc(walks, slices.Compare)
	return walks
}

func TestASplitLosesJustTheWalksThatUseItsCellTwice(t *testing.T) {
	lost := 0
	onPuzzles(t, 60, func(z puzzle) {
		p := z.pricerUnder(z.optimum + 2)
		r := p.priced()
		want := walksOf(r)
		for cell := range int32(min(len(r.spots), 4)) {
			lost += len(want)
			want = slices.DeleteFunc(want, func(w []int32) bool { return slices.Contains(w[slices.Index(w, cell)+1:], cell) })
			lost -= len(want)
			if !p.split(r, cell) || !slices.EqualFunc(walksOf(r), want, slices.Equal) {
				t.Errorf("after the split for %v there are %d walks, want %d", r.spots[cell], len(walksOf(r)), len(want))
			}
			for _, w := range p.bundle.walks {
				for i, u := range w.nodes {
					if u < r.layers[i] || u >= r.layers[i+1] || r.nodes[u].cell != w.cells[i] {
						t.Errorf("a walk of the bundle has lost its node at position %d", i)
					}
				}
			}
		}
	})
	if lost < 1000 {
		t.Errorf("only %d walks were lost: too few to test", lost)
	}
}

func TestSplittingNeverBoundsPastTheOptimum(t *testing.T) {
	gaps, closed := 0, 0
	onPuzzles(t, 600, func(z puzzle) {
		for _, above := range []int{1, 3} {
			p := z.pricerUnder(z.optimum + above)
			if r := p.splitLetters(p.priced()); r == nil || r.bound > z.optimum {
				t.Errorf("under %d the region is %v", z.optimum+above, r)
			}
		}
		p := z.pricerUnder(z.optimum)
		if r := p.priced(); r != nil {
			gaps++
			if p.splitLetters(r) == nil {
				closed++
			}
		}
	})
	if gaps < 20 || closed < gaps*9/10 {
		t.Errorf("splitting closed %d of the %d gaps that prices left", closed, gaps)
	}
}

// Each pair of the three near As is worth more than any other, and prices let a walk take each by half.
func TestSplittingClosesTheGapAtACorner(t *testing.T) {
	z, _ := newPuzzle("BAABAAB",
		"BB..AA.....A",
		"B...A......A",
	)
	p := z.pricerUnder(z.optimum)
	r := p.priced()
	if r == nil {
		t.Fatalf("prices alone prove %v", z)
	}
	if r = p.splitLetters(r); r != nil {
		t.Errorf("the bound is only %d for %v", r.bound, z)
	}
}

func TestZonesAloneProveTheOptimum(t *testing.T) {
	for _, methods := range []Methods{{}, {Exhaust: true}, {Split: true}, {Exhaust: true, Split: true}} {
		t.Run(fmt.Sprint(methods), func(t *testing.T) {
			onPuzzles(t, 200, func(z puzzle) {
				p := search.NewProgress(z.task, nil, goOn)
				for d := NewDivider(z.task, z.table, p, methods); !p.Over(); {
					d.GoOn(search.SliceWork)
				}
				var path []grid.Cell
				for _, at := range p.Best() {
					path = append(path, at.Cell())
				}
				if err := referee.CheckBogglePath(z, z.word, path, p.Distance()); err != nil || p.Distance() != z.optimum {
					t.Errorf("got %d; path: %v", p.Distance(), err)
				}
			})
		})
	}
}
