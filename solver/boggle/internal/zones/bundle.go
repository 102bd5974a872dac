package zones

import (
	"math"
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// Choosing the next prices: a proximal bundle method.
//
// Each walk that has been seen caps what any prices can prove, since the cheapest walk costs no more than it does.
// So try the prices under which the cheapest of the walks seen is dearest, short of straying far from the best prices so far.
//
// Those come from a mixture of the walks: raise each cell's price by how much more than once the mixture uses it, or
// lower it by how much less. Weight is moved from the dearest walk of the mixture to the cheapest, until they cost the same.
// The mixture is also the relaxation's best guess at a path, and so shows where to divide.

const fullWeight = 1 << 16 // the weight of all the walks together

const (
	mostWalks  = 40 // more make each round slower, and seldom spare one
	mostShifts = 15 // of weight, in one round. Later rounds carry on from there.
)

// A bundle is the walks that have been seen in one region.
type bundle struct {
	walks  []walk
	centre []int32 // the best prices so far
	reach  int     // how far a price moves for one use too many
	uses   []int   // of each cell by the mixture, in weight
	net    []int   // scratch, all zero
}

// add takes the place of the oldest walk without weight, or else of the lightest, if there are too many.
func (b *bundle) add(w walk) {
	if len(b.walks) >= mostWalks {
		lightest := slices.MinFunc(b.walks, func(x, y walk) int { return x.weight - y.weight }).weight
		at := slices.IndexFunc(b.walks, func(x walk) bool { return x.weight == lightest })
		b.walks, w.weight = slices.Delete(b.walks, at, at+1), lightest
	}
	b.walks = append(b.walks, w)
}

// mix works out the prices of the mixture. Weight that went with dropped walks goes to the latest.
func (b *bundle) mix(prices []int32) {
	b.uses, b.net = resized(b.uses, len(prices)), resized(b.net, len(prices))
	clear(b.uses)
	missing := fullWeight
	for _, w := range b.walks {
		missing -= w.weight
	}
	b.walks[len(b.walks)-1].weight += missing
	for _, w := range b.walks {
		for _, c := range w.cells {
			b.uses[c] += w.weight
		}
	}
	for c := range prices {
		prices[c] = b.priceOf(int32(c))
	}
}

func (b *bundle) priceOf(c int32) int32 {
	return int32(min(max(int64(b.centre[c])+int64(b.reach)*int64(b.uses[c]-fullWeight)/fullWeight, 0), mostPrice))
}

// propose sets the prices to try next, and returns the most that they may prove, and the work that it took.
func (b *bundle) propose(prices []int32) (bound, work int) {
	b.mix(prices)
	for shifts := 0; ; shifts++ {
		cheapest, dearest, least, most := 0, 0, math.MaxInt, math.MinInt
		for k := range b.walks {
			cost := b.walks[k].length
			for _, c := range b.walks[k].cells {
				cost += int(prices[c])
			}
			if cost < least {
				cheapest, least = k, cost
			}
			if cost > most && b.walks[k].weight > 0 {
				dearest, most = k, cost
			}
		}
		work += (len(b.walks) + 8) * len(b.walks[0].cells)
		if shifts == mostShifts || !b.shift(&b.walks[dearest], &b.walks[cheapest], most-least, prices) {
			for _, price := range prices {
				least -= int(price)
			}
			return least, work + len(prices)*2*search.CellWork
		}
	}
}

// shift moves as much weight as would close the gap between two walks, and reports whether that was any.
func (b *bundle) shift(from, to *walk, gap int, prices []int32) bool {
	for i, c := range to.cells {
		b.net[c]++
		b.net[from.cells[i]]--
	}
	// How fast the gap closes. A price that stays at zero adds nothing, but one may leave zero on the way.
	slope := 0
	for _, cells := range [...][]int32{to.cells, from.cells} {
		for _, c := range cells {
			if prices[c] > 0 || b.net[c] > 0 {
				slope += b.net[c] * b.net[c]
			}
			b.net[c] = 0
		}
	}
	weight := int(min(int64(gap)*fullWeight/max(int64(slope)*int64(b.reach), 1), int64(from.weight)))
	if gap < 4 || weight == 0 { // a gap so small is rounding
		return false
	}
	from.weight, to.weight = from.weight-weight, to.weight+weight
	for i, c := range to.cells {
		b.uses[c] += weight
		b.uses[from.cells[i]] -= weight
	}
	for i, c := range to.cells {
		prices[c], prices[from.cells[i]] = b.priceOf(c), b.priceOf(from.cells[i])
	}
	return true
}

// follow keeps the walks that are still in a region that has been narrowed, where each node has a new index or is gone.
func (b *bundle) follow(r *region, renumbered []int32) {
	b.centre = append(b.centre[:0], r.prices...)
	b.walks = slices.DeleteFunc(b.walks, func(w walk) bool {
		for i, u := range w.nodes {
			if renumbered[u] == gone {
				return true
			}
			w.nodes[i], w.cells[i] = renumbered[u], r.nodes[renumbered[u]].cell
		}
		return false
	})
}
