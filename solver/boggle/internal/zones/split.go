package zones

// One letter exactly, with prices on the others.
//
// Prices make walks use each cell once on average, and that is weaker than the rule. The three cells at a frame's corner hold
// only one AA, but three walks can take each of their pairs by half. No prices close that gap. Nor do lines: a word that
// repeats itself just visits the corner in another of its repeats.
//
// So enforce the rule for one contested cell. Split each node in two, for walks that have used the cell and for those that
// have not, and give the first kind no arc to it. Every legal path is still there, and no walk uses the cell twice. Then price
// again, and split for the next cell. The order in which a walk took its cells is forgotten, so the repeats cost nothing.
//
// The nodes may double with each cell. So only one letter is split at a time, and before the next the halves are put
// together again. What the split region ruled out stays out.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// splitLetters tries each letter in turn. It returns nil if the region holds no shorter path.
func (p *pricer) splitLetters(r *region) *region {
	for name := 0; r != nil && r.linked() && name < r.positions(); name++ {
		splits := 0
		for ; r != nil && splits < r.positions(); splits++ {
			cell := p.mostContested(r, name)
			if cell == noCell || !p.split(r, cell) {
				break
			}
			r = p.price(r)
		}
		if r != nil && splits > 0 {
			r, _ = p.open(p.save(r, func(int, search.Spot) bool { return true }), mostNodes) // it fits, as it did before
			r = p.price(r)
		}
	}
	return r
}

// mostContested returns the cell of a letter that the mixture most often uses again, or noCell. A dear cell counts for more.
func (p *pricer) mostContested(r *region, name int) int32 {
	const worthOfReuse = priceUnit / 8
	contest := make([]int64, len(r.spots))
	for _, w := range p.bundle.walks {
		for i, c := range w.cells {
			if p.task.Name(i) == name && slices.Contains(w.cells[:i], c) {
				contest[c] += int64(w.weight) * int64(worthOfReuse+r.prices[c])
			}
		}
	}
	if most := slices.Max(contest); most > 0 {
		return int32(slices.Index(contest, most))
	}
	return noCell
}

// A half of node u is 2u for the walks that may still use the cell, and 2u+1 for those that may not.
type half int32

func (h half) node() int32 { return int32(h / 2) }
func (h half) used() bool  { return h%2 == 1 }

// halves says how walks go through a linked region that is split for one cell.
type halves struct {
	region *region
	cell   int32
	ahead  []bool // for each node: whether the cell can come after it. If not, one half will do.
}

func newHalves(r *region, cell int32) halves {
	ahead := make([]bool, len(r.nodes))
	for u := int32(len(ahead)) - 1; u >= 0; u-- {
		ahead[u] = slices.ContainsFunc(r.arcsOf(u), func(a arc) bool { return ahead[a.to()] || r.nodes[a.to()].cell == cell })
	}
	return halves{r, cell, ahead}
}

// step returns the half of node v that a walk comes to, unless that would be its second use of the cell.
func (s halves) step(used bool, v int32) (to half, allowed bool) {
	uses := s.region.nodes[v].cell == s.cell
	to = half(2 * v)
	if (used || uses) && s.ahead[v] {
		to++
	}
	return to, !used || !uses
}

// number gives each half that a walk can come to its index in the split region, and counts them and their arcs.
func (s halves) number(progress *search.Progress) (indexes []int32, nodes, arcs int) {
	const reached = 0
	indexes = slices.Repeat([]int32{gone}, 2*len(s.ahead))
	for u := range s.region.layers[1] {
		start, _ := s.step(false, u)
		indexes[start] = reached
	}
	for h := range half(len(indexes)) {
		if indexes[h] == gone {
			continue
		}
		indexes[h] = int32(nodes)
		nodes++
		progress.Spend(3 * search.ArcWork * len(s.region.arcsOf(h.node()))) // for the whole split
		for _, a := range s.region.arcsOf(h.node()) {
			if to, allowed := s.step(h.used(), a.to()); allowed {
				indexes[to] = reached
				arcs++
			}
		}
	}
	return indexes, nodes, arcs
}

// follow moves a walk into the split region, and reports whether it is still there.
func (s halves) follow(w walk, indexes []int32) (kept bool) {
	used := false
	for i, u := range w.nodes {
		to, allowed := s.step(used, u)
		if !allowed || indexes[to] == gone {
			return false
		}
		w.nodes[i], used = indexes[to], used || w.cells[i] == s.cell
	}
	return true
}

// split changes a linked region so that no walk uses a cell twice. It reports false, and changes nothing, if there is no room.
func (p *pricer) split(r *region, cell int32) (fits bool) {
	s := newHalves(r, cell)
	indexes, nodeCount, arcCount := s.number(p.progress)
	if nodeCount > mostSplitNodes || arcCount > mostArcs {
		return false
	}
	nodes, arcs, layers := make([]node, 0, nodeCount), make([]arc, 0, arcCount), []int32{0}
	for i := range r.positions() {
		for h := half(2 * r.layers[i]); h.node() < r.layers[i+1]; h++ {
			if indexes[h] == gone {
				continue
			}
			n := r.nodes[h.node()]
			n.first = int32(len(arcs))
			for _, a := range r.arcsOf(h.node()) {
				if to, allowed := s.step(h.used(), a.to()); allowed {
					arcs = append(arcs, newArc(indexes[to], int(a.jump())))
				}
			}
			n.end = int32(len(arcs))
			nodes = append(nodes, n)
		}
		layers = append(layers, int32(len(nodes)))
	}
	p.bundle.walks = slices.DeleteFunc(p.bundle.walks, func(w walk) bool { return !s.follow(w, indexes) })
	r.nodes, r.arcs, r.layers = nodes, arcs, layers
	p.nodes, p.arcs = nodes, arcs
	r.prices[cell] = 0 // the rule now does its work
	return true
}
