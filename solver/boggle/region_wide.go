package boggle

import "slices"

// What a region does by sweeps until it is linked.

// open returns the region of a zone, which is empty if that holds no shorter path. It does not fit if it has too many nodes.
func (p *pricer) open(z *zone) (r *region, fits bool) {
	r = &region{layers: []int32{0}, nodes: p.spareNodes[:0], bound: z.bound}
	cellAt := map[spot]int32{}
	var costs []int32 // the cheapest way to each node of the latest position
	for i := range p.letters {
		spots, rests, reached := p.reachable(z, r, i, costs)
		switch {
		case len(spots) == 0 || p.over():
			return &region{}, true
		case len(r.nodes)+len(spots) > mostNodes:
			return r, false
		}
		for k, at := range spots {
			c, known := cellAt[at]
			if !known {
				c = int32(len(r.spots))
				cellAt[at], r.spots = c, append(r.spots, at)
			}
			r.nodes = append(r.nodes, node{cell: c, rest: rests[k]})
		}
		p.spareNodes = r.nodes
		p.spend(len(spots) * moveWork)
		r.layers, r.letters, costs = append(r.layers, int32(len(r.nodes))), append(r.letters, p.newLetter(spots)), reached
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
		n := r.letters[i].numberOf(at)
		if n == len(r.letters[i].spots) || r.letters[i].spots[n] != at {
			return w, false
		}
		w.nodes[i] = r.layers[i] + int32(n)
		w.cells[i] = r.nodes[w.nodes[i]].cell
	}
	w.length, w.weight = p.length(saved.path)*priceUnit, saved.weight
	return w, true
}

// reachable lists the cells of a zone at position i that the table leaves within budget, given the ways to the position before.
func (p *pricer) reachable(z *zone, r *region, i int, before []int32) (spots []spot, rests []uint16, costs []int32) {
	l, area, least := p.letters[i], p.letters[i].box, 0
	if i > 0 {
		least = int(slices.Min(before))
		area = r.letters[i-1].box.grown(p.distance - 1 - least - p.floor[i])
	}
	rows := l.lines[rowAxis].start
	for n := int(rows[max(area.low[rowAxis], 0)]); n < int(rows[min(int(area.high[rowAxis])+1, p.board.rows)]) && p.spendOnCell(n); n++ {
		if at := l.spots[n]; z.allows(i, n) && area.has(at) && least+int(p.rest[i][n]) < p.distance {
			spots, rests = append(spots, at), append(rests, p.rest[i][n])
		}
	}
	costs = make([]int32, len(spots))
	if i == 0 || len(spots) == 0 {
		return spots, rests, costs
	}
	p.cross(i, r.letters[i-1], p.newLetter(spots), before, costs, 1, true)
	kept := 0
	for k, cost := range costs {
		if int(cost)+int(rests[k]) < p.distance {
			spots[kept], rests[kept], costs[kept] = spots[k], rests[k], cost
			kept++
		}
	}
	return spots[:kept], rests[:kept], costs[:kept]
}

// cross carries costs over the leg to position i: forward from the earlier cells to the later, or else back.
func (p *pricer) cross(i int, earlier, later *letter, atEarlier, atLater []int32, unit int, forward bool) {
	if p.legs.plain(i) && forward {
		hop[int32]{p.search, later, earlier, atLater, atEarlier, unit, noWay}.fill()
		return
	}
	if p.legs.plain(i) {
		hop[int32]{p.search, earlier, later, atEarlier, atLater, unit, noWay}.fill()
		return
	}
	numbers, found := p.numbersIn(i, later), atEarlier
	if forward {
		found = atLater
	}
	for k := range found {
		found[k] = noWay
	}
	for n := 0; n < len(earlier.spots) && p.spend(len(numbers)*cellWork); n++ {
		from := p.depart(i, earlier.spots[n])
		for m, to := range later.spots {
			switch cost := int32(from.to(numbers[m], to) * unit); {
			case to == from.from:
			case forward:
				atLater[m] = min(atLater[m], atEarlier[n]+cost)
			default:
				atEarlier[n] = min(atEarlier[n], atLater[m]+cost)
			}
		}
	}
}

// numbersIn gives the numbers that some cells have at position i, as far as its legs need them.
func (p *pricer) numbersIn(i int, some *letter) []int {
	numbers := make([]int, len(some.spots))
	for m := 0; m < len(numbers) && p.legs.exact[i] != nil; m++ {
		numbers[m] = p.letters[i].numberOf(some.spots[m])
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

// cheapestNext returns the node at position i by which the cheapest walk goes on from a cell.
func (p *pricer) cheapestNext(r *region, i int, from spot) (next int32) {
	least := noWay * 2
	for m, to := range r.letters[i].spots {
		v := r.layers[i] + int32(m)
		if cost := p.leg(i, from, to)*priceUnit + int(p.after[v].best); cost < least && to != from {
			next, least = v, cost
		}
	}
	p.work += len(r.letters[i].spots) * cellWork
	return next
}

// narrowWide is narrow for a region that is not linked. It links the region if its arcs have become few enough.
func (p *pricer) narrowWide(r *region) *region {
	limit := r.pricedBudget(p.distance - 1)
	before, costs := p.startLabels(r)
	for i := 1; i < len(r.letters) && !p.over(); i++ {
		from, to := r.layers[i-1], r.layers[i]
		p.earlier, p.later = resized(p.earlier, len(r.layer(i-1))), resized(p.later, len(r.layer(i)))
		for k, n := range r.layer(i - 1) {
			p.earlier[k] = min(before[int(from)+k].best+r.prices[n.cell], noWay)
		}
		p.cross(i, r.letters[i-1], r.letters[i], p.earlier, p.later, priceUnit, true)
		p.cross(i, r.letters[i-1], r.letters[i], costs[from:to], costs[to:r.layers[i+1]], 1, true)
		for k, n := range r.layer(i) {
			v := int(to) + k
			if int(p.later[k])+int(p.after[v].best) <= limit && int(costs[v])+int(n.rest) < p.distance {
				before[v] = label{p.later[k], p.later[k], noCell}
			} else {
				costs[v] = far
			}
		}
	}
	out, _ := p.without(r, costs)
	for i := range r.letters {
		spots := make([]spot, len(out.layer(i)))
		for k, n := range out.layer(i) {
			spots[k] = out.spots[n.cell]
		}
		if len(spots) == 0 || p.over() {
			return &region{}
		}
		out.letters = append(out.letters, p.newLetter(spots))
	}
	p.link(out)
	return out
}

// link lists a region's arcs, unless they are too many. It needs the labels of narrowWide.
func (p *pricer) link(r *region) {
	arcs, limit := p.spareArcs[:0], r.pricedBudget(p.distance-1)
	for i := 1; i < len(r.letters); i++ {
		next, numbers, later := r.letters[i], p.numbersIn(i, r.letters[i]), r.layer(i)
		for u := r.layers[i-1]; u < r.layers[i]; u++ {
			n := &r.nodes[u]
			from := p.depart(i, r.spots[n.cell])
			left, pricedLeft := p.distance-1-int(p.costs[u]), limit-int(p.before[u].best+r.prices[n.cell])
			n.first = int32(len(arcs))
			runs, _ := p.window(next, from.from, max(left-p.floor[i], 0))
			for _, run := range runs {
				for m := run.first; m < run.end; m++ {
					cost, v := from.to(numbers[m], next.spots[m]), r.layers[i]+int32(m)
					if next.spots[m] != from.from && cost+int(later[m].rest) <= left && cost*priceUnit+int(p.after[v].best) <= pricedLeft {
						arcs = append(arcs, newArc(v, cost))
					}
				}
				p.work += run.work()
			}
			n.end = int32(len(arcs))
			// A position that is far over its share foretells the rest.
			if !p.spend(0) || len(arcs) > min(mostArcs, 3*mostArcs*(i+1)/len(r.letters)) {
				p.spareArcs = arcs
				return
			}
		}
	}
	r.arcs, r.letters, p.spareArcs = arcs, nil, nil
}
