package zones

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// What a region does by sweeps until it is linked.

// open returns the region of a zone, which is empty if that holds no shorter path. It does not fit if it has more nodes than room.
func (p *pricer) open(z *zone, room int) (r *region, fits bool) {
	r = &region{layers: []int32{0}, nodes: p.nodes[:0], bound: z.bound}
	cellAt := map[search.Spot]int32{}
	var costs []int32 // the cheapest way to each node of the latest position
	for i := range p.task.Letters {
		l, reached := p.reachable(z, r, i, costs)
		switch {
		case l == nil || p.progress.Over():
			return &region{}, true
		case len(r.nodes)+len(l.Spots) > room:
			return r, false
		}
		for k, at := range l.Spots {
			c, known := cellAt[at]
			if !known {
				c = int32(len(r.spots))
				cellAt[at], r.spots = c, append(r.spots, at)
			}
			r.nodes = append(r.nodes, node{cell: c, cost: uint16(reached[k]), rest: p.rest(i, at)})
		}
		p.nodes = r.nodes
		p.progress.Spend(len(l.Spots) * search.MoveWork)
		r.layers, r.letters, costs = append(r.layers, int32(len(r.nodes))), append(r.letters, l), reached
	}
	r.prices = make([]int32, len(r.spots))
	for _, priced := range z.prices {
		if c, occurs := cellAt[priced.at]; occurs {
			r.prices[c] = priced.price
		}
	}
	p.bundle.walks = p.bundle.walks[:0]
	for _, saved := range z.walks {
		if w, within := p.retrace(r, saved); within {
			p.bundle.add(w)
		}
	}
	return r, true
}

// retrace finds a walk's nodes in a region that has just been opened.
func (p *pricer) retrace(r *region, saved savedWalk) (w walk, within bool) {
	w = newWalk(len(saved.path))
	for i, at := range saved.path {
		if !r.letters[i].Has(at) {
			return w, false
		}
		w.nodes[i] = r.layers[i] + int32(r.letters[i].NumberOf(at))
		w.cells[i] = r.nodes[w.nodes[i]].cell
	}
	w.length, w.weight = p.task.Length(saved.path)*priceUnit, saved.weight
	return w, true
}

func (p *pricer) rest(i int, at search.Spot) uint16 {
	return p.table.Rest[i][p.task.Letters[i].NumberOf(at)]
}

// reachable returns the cells of a zone at position i that the table leaves within budget, or nil, and the cheapest way to each.
// It is given the ways to the position before.
func (p *pricer) reachable(z *zone, r *region, i int, before []int32) (cells *search.Letter, costs []int32) {
	l, area, least, budget := p.task.Letters[i], p.task.Letters[i].Box, 0, p.progress.Budget()
	if i > 0 {
		least = int(slices.Min(before))
		area = r.letters[i-1].Box.Grown(budget - least - p.table.Floor[i])
	}
	near, rows := p.spots[:0], l.Rows(int(area.Low[search.Row]), int(area.High[search.Row]))
	for n := rows.First; n < rows.End && p.progress.SpendOnCell(n); n++ {
		if z.allows(i, n) && area.Has(l.Spots[n]) && least+int(p.table.Rest[i][n]) <= budget {
			near = append(near, l.Spots[n])
		}
	}
	p.spots, cells, costs = near, p.some(l, near), make([]int32, len(near))
	if i == 0 || cells == nil {
		return cells, costs
	}
	p.cross(i, r.letters[i-1], cells, before, costs, 1, true)
	kept := 0
	for k, cost := range costs {
		if int(cost)+int(p.rest(i, near[k])) <= budget {
			near[kept], costs[kept] = near[k], cost
			kept++
		}
	}
	return p.some(cells, near[:kept]), costs[:kept]
}

// some returns a letter of some of another's cells: nil for none, and the same one for all.
func (p *pricer) some(all *search.Letter, spots []search.Spot) *search.Letter {
	switch len(spots) {
	case 0:
		return nil
	case len(all.Spots):
		return all
	}
	return p.task.NewLetter(slices.Clone(spots), p.progress)
}

// cross carries costs over the leg to position i: forward from the earlier cells to the later, or else back.
func (p *pricer) cross(i int, earlier, later *search.Letter, atEarlier, atLater []int32, unit int, forward bool) {
	if p.task.Legs[i].Plain() {
		hop := search.Hop[int32]{Here: earlier, Next: later, Costs: atEarlier, NextCosts: atLater, Unit: unit, None: noWay}
		if forward {
			hop.Here, hop.Next, hop.Costs, hop.NextCosts = later, earlier, atLater, atEarlier
		}
		hop.Fill(p.progress)
		return
	}
	numbers, found := p.numbersIn(i, later), atEarlier
	if forward {
		found = atLater
	}
	for k := range found {
		found[k] = noWay
	}
	for n := 0; n < len(earlier.Spots) && p.progress.Spend(len(numbers)*search.CellWork); n++ {
		from := p.task.Depart(i, earlier.Spots[n])
		for m, to := range later.Spots {
			switch cost := int32(from.To(numbers[m], to) * unit); {
			case to == from.From:
			case forward:
				atLater[m] = min(atLater[m], atEarlier[n]+cost)
			default:
				atEarlier[n] = min(atEarlier[n], atLater[m]+cost)
			}
		}
	}
}

// numbersIn gives the numbers that some cells have at position i, as far as its legs need them.
func (p *pricer) numbersIn(i int, some *search.Letter) []int {
	numbers := make([]int, len(some.Spots))
	for m := 0; m < len(numbers) && p.task.Legs[i].Exact != nil; m++ {
		numbers[m] = p.task.Letters[i].NumberOf(some.Spots[m])
	}
	return numbers
}

// sweepBack labels the nodes of a position from those of the next.
func (p *pricer) sweepBack(r *region, i int) {
	p.earlier, p.later = resized(p.earlier, len(r.layer(i))), resized(p.later, len(r.layer(i+1)))
	for m := range p.later {
		p.later[m] = p.after[int(r.layers[i+1])+m].best
	}
	p.cross(i+1, r.letters[i], r.letters[i+1], p.earlier, p.later, priceUnit, false)
	for k, n := range r.layer(i) {
		cost := min(p.earlier[k]+r.prices[n.cell], noWay)
		p.after[int(r.layers[i])+k] = label{cost, cost, noCell}
	}
}

// narrowWide is narrow for a region that is not linked. It links the region if its arcs have become few enough.
func (p *pricer) narrowWide(r *region) *region {
	limit := r.pricedBudget(p.progress.Budget())
	before, costs := p.startLabels(r)
	for i := 1; i < len(r.letters) && !p.progress.Over(); i++ {
		from, to := r.layers[i-1], r.layers[i]
		p.earlier, p.later = resized(p.earlier, len(r.layer(i-1))), resized(p.later, len(r.layer(i)))
		for k, n := range r.layer(i - 1) {
			p.earlier[k] = min(before[int(from)+k].best+r.prices[n.cell], noWay)
		}
		p.cross(i, r.letters[i-1], r.letters[i], p.earlier, p.later, priceUnit, true)
		for k, n := range r.layer(i) {
			v := int(to) + k
			if int(p.later[k])+int(p.after[v].best) <= limit && int(n.cost+n.rest) <= p.progress.Budget() {
				before[v], costs[v] = label{p.later[k], p.later[k], noCell}, int32(n.cost)
			}
		}
	}
	out := p.without(r, costs)
	out.letters = r.letters
	for i, l := range out.letters {
		p.spots = p.spots[:0]
		for _, n := range out.layer(i) {
			p.spots = append(p.spots, out.spots[n.cell])
		}
		out.letters[i] = p.some(l, p.spots)
		if out.letters[i] == nil || p.progress.Over() {
			return &region{}
		}
	}
	p.link(out)
	return out
}

// link lists a region's arcs, unless they are too many. It needs the labels of narrowWide.
func (p *pricer) link(r *region) {
	const usualArcs = 32 // of a node. Growing the list bit by bit would leave several times its size as garbage.
	p.arcs = resized(p.arcs, min(usualArcs*len(r.nodes), mostArcs))
	arcs, limit := p.arcs[:0], r.pricedBudget(p.progress.Budget())
	for i := 1; i < len(r.letters); i++ {
		next, numbers := r.letters[i], p.numbersIn(i, r.letters[i])
		later, after := r.layer(i), p.after[r.layers[i]:r.layers[i+1]]
		cheapest := int(slices.MinFunc(after, func(a, b label) int { return int(a.best - b.best) }).best)
		for u := r.layers[i-1]; u < r.layers[i]; u++ {
			n := &r.nodes[u]
			from := p.task.Depart(i, r.spots[n.cell])
			left, pricedLeft := p.progress.Budget()-int(n.cost), limit-int(p.before[u].best+r.prices[n.cell])
			n.first = int32(len(arcs))
			runs, _ := p.window.Around(next, from.From, min(left-p.table.Floor[i], (pricedLeft-cheapest)/priceUnit))
			for _, run := range runs {
				for m := run.First; m < run.End; m++ {
					cost := from.To(numbers[m], next.Spots[m])
					if next.Spots[m] != from.From && cost+int(later[m].rest) <= left && cost*priceUnit+int(after[m].best) <= pricedLeft {
						arcs = append(arcs, newArc(r.layers[i]+int32(m), cost))
					}
				}
				p.progress.Count(run.Work())
			}
			n.end = int32(len(arcs))
			// A position that is far over its share foretells the rest.
			if !p.progress.Spend(0) || len(arcs)+len(later) > min(mostArcs, 3*mostArcs*(i+1)/len(r.letters)) {
				return
			}
		}
	}
	r.arcs, r.letters, p.arcs = arcs, nil, arcs
}
