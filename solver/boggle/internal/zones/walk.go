package zones

// Reading walks off the labels.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A walk has a node for each position, and may reuse cells.
type walk struct {
	nodes, cells []int32
	length       int // in price units, without prices
	weight       int // in the bundle's mixture
}

func newWalk(positions int) walk {
	both := make([]int32, 2*positions)
	return walk{nodes: both[:positions], cells: both[positions:]}
}

func (w walk) stepsStraightBack() bool {
	for i := 2; i < len(w.cells); i++ {
		if w.cells[i] == w.cells[i-2] {
			return true
		}
	}
	return false
}

// cheapestWalk returns the cheapest walk from a start. It also offers the path that follows the labels, but only to free cells.
// Good prices make that a good path, long before the cheapest walk itself is legal.
func (p *pricer) cheapestWalk(r *region, start int32) walk {
	w, memory := newWalk(r.positions()), 1
	if p.follow(r, start, w, r.positions()) {
		p.spots = r.spotsOf(p.spots, w.cells)
		p.progress.Offer(p.spots)
	}
	if r.linked() {
		memory = 2
	}
	p.follow(r, start, w, memory)
	p.spots = r.spotsOf(p.spots, w.cells)
	w.length = p.task.Length(p.spots) * priceUnit
	return w
}

// follow fills in a walk from a start, never stepping to one of its last so many cells. It reports whether it got to the end.
func (p *pricer) follow(r *region, u int32, w walk, memory int) bool {
	for i := range w.nodes {
		if i > 0 {
			u = p.cheapestNext(r, u, i, w.cells[max(i-memory, 0):i])
		}
		if u == gone {
			return false
		}
		w.nodes[i], w.cells[i] = u, r.nodes[u].cell
	}
	return true
}

// cheapestNext returns the node at position i by which the cheapest walk goes on from node u, or gone if all are barred.
func (p *pricer) cheapestNext(r *region, u int32, i int, barred []int32) (next int32) {
	next, least, cell := gone, noWay, r.nodes[u].cell
	consider := func(v int32, jump int) {
		if cost := jump*priceUnit + int(p.after[v].avoiding(cell)); cost < least && !slices.Contains(barred, r.nodes[v].cell) {
			next, least = v, cost
		}
	}
	if r.linked() {
		for _, a := range r.arcsOf(u) {
			consider(a.to(), int(a.jump()))
		}
		p.progress.Count(len(r.arcsOf(u)) * search.ArcWork)
		return next
	}
	for m, to := range r.letters[i].Spots {
		consider(r.layers[i]+int32(m), p.task.Cost(i, r.spots[cell], to))
	}
	p.progress.Spend(len(r.layer(i)) * search.CellWork)
	return next
}
