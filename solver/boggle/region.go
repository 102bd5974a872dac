package boggle

// Regions: the part of the puzzle that can still hold a shorter path, written out as a graph.
//
// A node is a cell at a position, and an arc is a jump from one position to the next. An arc is left
// out when the cheapest way to it, plus its jump, plus a lower bound on the rest, is over budget. So
// every path within budget that begins at one of the region's starts lies in the region.

const arcWork = 2 // to follow one arc

type region struct {
	spots  []spot  // the cells that occur in it
	prices []int32 // of each cell
	push   []int32 // on each price, from the recent walks
	nodes  []node  // position after position
	layers []int32 // where each position begins in nodes, and where the last ends
	arcs   []arc

	bound  int // no path in it is shorter
	effort int // how often it has been searched in vain
}

type node struct {
	cell       int32
	first, end int32  // its arcs
	rest       uint16 // from the table
	walks      uint16 // how many of the recent cheapest walks came by
}

// An arc packs the node that it leads to with its jump.
type arc uint32

const jumpBits = 10

func newArc(to int32, jump int) arc { return arc(to)<<jumpBits | arc(jump) }
func (a arc) to() int32             { return int32(a >> jumpBits) }
func (a arc) jump() int32           { return int32(a & (1<<jumpBits - 1)) }

func (r *region) arcsOf(u int32) []arc { return r.arcs[r.nodes[u].first:r.nodes[u].end] }

// buildRegion returns the region of some cells of the first letter, or nil if it would have more than so many arcs.
func (s *search) buildRegion(starts []int32, mostArcs int) *region {
	budget := s.distance - 1
	r := &region{layers: []int32{0}, arcs: s.regions.spareArcs[:0]}
	defer func() { s.regions.spareArcs = r.arcs }()

	cellAt := map[spot]int32{}
	var numbers, costs []int32 // for each node: its cell's number, and the cheapest way to it
	add := func(i int, n int32) int32 {
		at := s.letters[i].spots[n]
		c, known := cellAt[at]
		if !known {
			c = int32(len(r.spots))
			cellAt[at], r.spots = c, append(r.spots, at)
		}
		r.nodes = append(r.nodes, node{cell: c, rest: s.rest[i][n]})
		numbers, costs = append(numbers, n), append(costs, far)
		s.work += moveWork
		return int32(len(r.nodes) - 1)
	}
	for _, n := range starts {
		costs[add(0, n)] = 0
	}

	for i := 1; i < len(s.letters); i++ {
		begin, l := int32(len(r.nodes)), s.letters[i]
		r.layers = append(r.layers, begin)
		nodeOf := s.regions.scratch(len(l.spots))
		for u := r.layers[i-1]; u < begin; u++ {
			from, left := r.spots[r.nodes[u].cell], budget-int(costs[u])
			r.nodes[u].first = int32(len(r.arcs))
			runs, _ := s.window(l, from, max(left-s.floor[i], 0))
			for _, run := range runs {
				for n := int32(run.first); n < int32(run.end); n++ {
					cost := max(jump(from, l.spots[n]), s.gap[i])
					if l.spots[n] == from || cost+int(s.rest[i][n]) > left {
						continue
					}
					// The scratch array is never cleared, so an entry counts only if its node agrees.
					if v := nodeOf[n]; v < begin || int(v) >= len(numbers) || numbers[v] != n {
						nodeOf[n] = add(i, n)
					}
					v := nodeOf[n]
					r.arcs, costs[v] = append(r.arcs, newArc(v, cost)), min(costs[v], costs[u]+int32(cost))
				}
				if !s.spend(2*run.work()) || len(r.arcs)+4*len(r.nodes) > mostArcs {
					return nil
				}
			}
			r.nodes[u].end = int32(len(r.arcs))
		}
	}
	r.layers, r.prices = append(r.layers, int32(len(r.nodes))), make([]int32, len(r.spots))
	r.push = make([]int32, len(r.spots))
	s.cheapestWalks(r)
	return s.narrow(r, everyNode)
}

func everyNode(int32) bool { return true }

// narrow returns a copy of the region without the nodes that are not wanted, and without what its
// prices or the table now show to be over budget. It needs the labels of the last cheapestWalks.
func (s *search) narrow(r *region, wanted func(u int32) bool) *region {
	budget, after := int32(s.distance-1), s.regions.after
	limit := r.pricedBudget(s.distance - 1)
	before := resized(s.regions.before, len(r.nodes)) // the cheapest priced walks to each node
	costs := resized(s.regions.costs, len(r.nodes))   // the cheapest plain ones
	kept := s.regions.keptArcs[:0]
	for u := range before {
		before[u], costs[u] = noWalk, far
	}
	for u := range r.layers[1] {
		if int(after[u].best) <= limit && int32(r.nodes[u].rest) <= budget && wanted(u) {
			before[u], costs[u] = label{via: -1}, 0
		}
	}

	out := &region{layers: make([]int32, 1, len(r.layers)), nodes: make([]node, 0, len(r.nodes)), bound: r.bound, effort: r.effort}
	newCell, newNode := make([]int32, len(r.spots)), s.regions.scratch(len(r.nodes))
	for i := range len(r.layers) - 1 {
		for u := r.layers[i]; u < r.layers[i+1]; u++ {
			if costs[u] == far {
				continue
			}
			n := r.nodes[u]
			first := int32(len(kept))
			for _, a := range r.arcsOf(u) {
				v := a.to()
				next := &r.nodes[v]
				walk := before[u].avoiding(next.cell) + r.prices[n.cell] + a.jump()*priceUnit
				if int(walk)+int(after[v].avoiding(n.cell)) <= limit && costs[u]+a.jump()+int32(next.rest) <= budget && wanted(v) {
					before[v].add(walk, n.cell)
					kept, costs[v] = append(kept, a), min(costs[v], costs[u]+a.jump())
				}
			}
			if newCell[n.cell] == 0 {
				out.spots, out.prices = append(out.spots, r.spots[n.cell]), append(out.prices, r.prices[n.cell])
				out.push = append(out.push, r.push[n.cell])
				newCell[n.cell] = int32(len(out.spots))
			}
			newNode[u] = int32(len(out.nodes))
			out.nodes = append(out.nodes, node{newCell[n.cell] - 1, first, int32(len(kept)), n.rest, n.walks})
			s.spend(lineWork + 3*arcWork*int(n.end-n.first))
		}
		out.layers = append(out.layers, int32(len(out.nodes)))
	}
	out.arcs = make([]arc, len(kept))
	for k, a := range kept {
		out.arcs[k] = newArc(newNode[a.to()], int(a.jump()))
	}
	s.regions.before, s.regions.costs, s.regions.keptArcs = before, costs, kept
	return out
}

// resized returns a slice of length n, reusing the memory of an old one if it can. Its content is arbitrary.
func resized[T any](old []T, n int) []T {
	if cap(old) < n {
		return make([]T, n)
	}
	return old[:n]
}
