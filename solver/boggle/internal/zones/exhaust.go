package zones

// The exact search of one region.
//
// It is depth first, and drops a beginning for any of three reasons, none of which can lose a
// shorter path: the table puts it over budget; the prices do; or a beginning with the same cells and
// the same end has already been tried, at no greater cost.

import (
	"math/bits"
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A cellSet has a bit for each cell of a region. Regions with more cells go without the third reason.
type cellSet [2]uint64

const (
	cellSetSize  = 128
	mostSeenBits = 13 // a larger table takes memory and saves hardly any work
)

// A seenTable holds recent beginnings. A newer one may push an older one out, which only costs time.
type seenTable struct {
	entries []seenEntry
	bits    int    // of an index into entries
	serial  uint16 // entries of other searches do not count
}

type seenEntry struct {
	cells        cellSet
	node         int32
	serial, cost uint16
}

// cheaper records a beginning, unless one like it cost no more.
func (t *seenTable) cheaper(cells cellSet, u int32, cost int) bool {
	const spread = 0x9E3779B97F4A7C15
	hash := (cells[0]*spread ^ cells[1]) + uint64(u)
	e := &t.entries[(hash^hash>>32)*spread>>(64-t.bits)]
	if e.serial == t.serial && e.node == u && e.cells == cells && int(e.cost) <= cost {
		return false
	}
	*e = seenEntry{cells, u, t.serial, uint16(cost)}
	return true
}

// An exhaustion reads a linked region and its labels, and offers paths.
type exhaustion struct {
	region   *region
	after    []label
	progress *search.Progress

	path   []search.Spot
	seen   *seenTable
	taken  []bool
	ahead  []cellSet // for each position: the cells that occur after it, which alone still matter
	refund int       // the sum of the prices
	until  int
}

// exhaust offers every shorter path in a region, and reports whether it got through within so much work.
func (p *pricer) exhaust(r *region, work int) (done bool) {
	if _, slack := p.cheapestWalks(r); slack < 0 {
		return true
	}
	e := exhaustion{
		region: r, after: p.after, progress: p.progress,
		path: make([]search.Spot, r.positions()), seen: &p.seen, taken: make([]bool, len(r.spots)),
	}
	for _, price := range r.prices {
		e.refund += int(price)
	}
	for u := range r.nodes {
		e.sort(r.arcsOf(int32(u)))
	}
	if len(r.spots) <= cellSetSize {
		e.prepareSeen(work)
	}
	starts := make([]arc, r.layers[1])
	for u := range starts {
		starts[u] = newArc(int32(u), 0)
	}
	e.sort(starts)
	e.until = p.progress.Work() + work
	return e.follow(0, starts, noCell, 0, 0, cellSet{})
}

// sort puts the most promising arc first, so that the rest can be dropped together.
func (e *exhaustion) sort(arcs []arc) {
	slices.SortFunc(arcs, func(a, b arc) int {
		return int(e.after[a.to()].best + a.jump()*priceUnit - e.after[b.to()].best - b.jump()*priceUnit)
	})
	e.progress.Spend(len(arcs) * search.MoveWork)
}

// prepareSeen makes the table no larger than so much work can fill, since most searches are brief.
func (e *exhaustion) prepareSeen(work int) {
	seen, wanted := e.seen, min(bits.Len(uint(work/(16*search.MoveWork))), mostSeenBits)
	seen.serial++
	if seen.serial == 0 || seen.bits < wanted || seen.entries == nil {
		seen.entries, seen.bits, seen.serial = make([]seenEntry, 1<<wanted), wanted, 1
	}
	e.ahead = make([]cellSet, len(e.path))
	for i := len(e.path) - 2; i >= 0; i-- {
		e.ahead[i] = e.ahead[i+1]
		for _, n := range e.region.layer(i + 1) {
			e.ahead[i][n.cell/64] |= 1 << (n.cell % 64)
		}
	}
}

// follow tries each arc to position i, after a beginning that ends at a cell, with its cost and the prices that it paid.
func (e *exhaustion) follow(i int, arcs []arc, from int32, cost, paid int, cells cellSet) (done bool) {
	for _, a := range arcs {
		u, reached := a.to(), cost+int(a.jump())
		n, after := &e.region.nodes[u], &e.after[u]
		left := (e.progress.Budget()-reached)*priceUnit + e.refund - paid
		e.progress.Count(search.CellWork)
		if int(after.best) > left {
			break
		}
		if e.taken[n.cell] || int(after.avoiding(from)) > left || reached+int(n.rest) >= e.progress.Distance() {
			continue
		}
		e.path[i] = e.region.spots[n.cell]
		if i == len(e.path)-1 {
			e.progress.Offer(e.path)
			continue
		}
		if !e.progress.Spend(search.MoveWork) || e.progress.Work() > e.until {
			return false
		}
		next := cells
		if e.ahead != nil {
			next[n.cell/64] |= 1 << (n.cell % 64)
			next = cellSet{next[0] & e.ahead[i][0], next[1] & e.ahead[i][1]}
			if !e.seen.cheaper(next, u, reached) {
				continue
			}
		}
		e.taken[n.cell] = true
		done := e.follow(i+1, e.region.arcsOf(u), n.cell, reached, paid+int(e.region.prices[n.cell]), next)
		e.taken[n.cell] = false
		if !done {
			return false
		}
	}
	return true
}
