package zones

// Regions: the part of a zone that can still hold a shorter path.
//
// A node is a cell at a position, and an arc is a jump from one position to the next. Either is left out when
// the cheapest way to it, plus a lower bound on the rest, is over budget: by the table, or by the prices.
//
// A wide region has too many arcs to list. It keeps only its nodes, and sweeps stand in for the arcs
// until the prices have narrowed it. Then it is linked, which makes each round quicker and its bound stronger.

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

// These bound the memory of a region. Larger ones would spare some dividing.
const (
	mostNodes      = 40_000
	mostArcs       = 120_000
	mostSplitNodes = mostNodes / 2
)

type region struct {
	spots  []search.Spot // the cells that occur in it
	prices []int32       // of each cell
	nodes  []node        // position after position, each in reading order
	layers []int32       // where each position begins in nodes, and where the last ends
	bound  int           // no path in it is shorter

	arcs    []arc            // once it is linked
	letters []*search.Letter // until then: the nodes of each position, for sweeps
}

type node struct {
	cell       int32
	first, end int32  // its arcs
	cost, rest uint16 // bounds on the way to it, when the region was opened, and from the table on the rest
}

// An arc packs the node that it leads to with its cost.
type arc uint32

const jumpBits = 16

// This stops compiling if an arc cannot name every node.
const _ arc = mostNodes << jumpBits

func newArc(to int32, jump int) arc { return arc(to)<<jumpBits | arc(jump) }
func (a arc) to() int32             { return int32(a >> jumpBits) }
func (a arc) jump() int32           { return int32(a & (1<<jumpBits - 1)) }

func (r *region) positions() int       { return len(r.layers) - 1 }
func (r *region) linked() bool         { return r.letters == nil }
func (r *region) layer(i int) []node   { return r.nodes[r.layers[i]:r.layers[i+1]] }
func (r *region) arcsOf(u int32) []arc { return r.arcs[r.nodes[u].first:r.nodes[u].end] }

// spotsOf lists some cells, in the memory of an old list.
func (r *region) spotsOf(old []search.Spot, cells []int32) []search.Spot {
	spots := resized(old, len(cells))
	for i, c := range cells {
		spots[i] = r.spots[c]
	}
	return spots
}

// narrow returns a linked region, in its old memory, without what its prices or the table now show to be over budget.
// It needs the labels of the last cheapestWalks.
func (p *pricer) narrow(r *region) *region {
	budget, after, limit := int32(p.progress.Budget()), p.after, r.pricedBudget(p.progress.Budget())
	before, costs := p.startLabels(r)
	kept := r.arcs[:0]
	for u := range r.nodes {
		n, first := &r.nodes[u], int32(len(kept))
		if costs[u] == search.Far {
			continue
		}
		for _, a := range r.arcsOf(int32(u)) {
			v := a.to()
			next := &r.nodes[v]
			walk := before[u].avoiding(next.cell) + r.prices[n.cell] + a.jump()*priceUnit
			if int(walk)+int(after[v].avoiding(n.cell)) <= limit && costs[u]+a.jump()+int32(next.rest) <= budget {
				before[v].add(walk, n.cell)
				kept, costs[v] = append(kept, a), min(costs[v], costs[u]+a.jump())
			}
		}
		p.progress.Spend(search.LineWork + 3*search.ArcWork*int(n.end-n.first))
		n.first, n.end = first, int32(len(kept))
	}
	out := p.without(r, costs)
	for k, a := range kept {
		kept[k] = newArc(costs[a.to()], int(a.jump()))
	}
	out.arcs = kept
	return out
}

// startLabels returns room for the cheapest priced and plain ways to each node, filled in for the starts that are within budget.
func (p *pricer) startLabels(r *region) (before []label, costs []int32) {
	p.before, p.costs = resized(p.before, len(r.nodes)), resized(p.costs, len(r.nodes))
	for u := range r.nodes {
		p.before[u], p.costs[u] = noWalk, search.Far
	}
	limit := r.pricedBudget(p.progress.Budget())
	for u, n := range r.layer(0) {
		if int(p.after[u].best) <= limit && int(n.rest) < p.progress.Distance() {
			p.before[u], p.costs[u] = label{via: noCell}, 0
		}
	}
	return p.before, p.costs
}

// gone is the new index of a node that has been dropped.
const gone = -1

// without drops the nodes that no way leads to, and their cells. It reuses the region's memory, and moves the labels along.
// Each node's cost gives way to its new index.
func (p *pricer) without(r *region, costs []int32) *region {
	out := &region{layers: make([]int32, 1, len(r.layers)), nodes: r.nodes[:0], bound: r.bound}
	newCell := make([]int32, len(r.spots)) // 1 more than its index
	for i := range r.positions() {
		for u := r.layers[i]; u < r.layers[i+1]; u++ {
			if costs[u] == search.Far {
				costs[u] = gone
				continue
			}
			n, kept := r.nodes[u], len(out.nodes)
			if newCell[n.cell] == 0 {
				out.spots, out.prices = append(out.spots, r.spots[n.cell]), append(out.prices, r.prices[n.cell])
				newCell[n.cell] = int32(len(out.spots))
			}
			n.cell, costs[u] = newCell[n.cell]-1, int32(kept)
			out.nodes, p.before[kept], p.after[kept] = append(out.nodes, n), p.before[u], p.after[u]
		}
		out.layers = append(out.layers, int32(len(out.nodes)))
		p.progress.Spend(len(r.layer(i)) * search.CellWork)
	}
	return out
}

// resized returns a slice of length n, reusing the memory of an old one if it can. Its content is arbitrary.
func resized[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}
