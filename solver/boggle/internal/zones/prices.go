package zones

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A bound from prices: Lagrangian relaxation of "each cell once".
//
// Put a price, zero or more, on each cell of a region, and charge it on every visit. A legal path
// pays each price at most once, so its distance is at least its priced cost less the sum of all
// prices. Its priced cost is in turn at least that of the cheapest walk, which may reuse cells and is
// easy to find. So for any prices at all,
//
//	distance ≥ the cheapest priced walk − the sum of the prices.
//
// Good prices are found in rounds: raise those of cells that the cheapest walk uses twice, and
// lower those of cells that it leaves out. In a linked region walks may not step straight back, as no
// path does; that needs only the two best ways on from each node.
//
// All is in whole numbers, so the result is exact and the same on every machine.

const (
	priceUnit = 1 << 10 // the price that equals one step
	mostPrice = 2048 * priceUnit
	noWay     = 1 << 29 // more than any walk costs
	noCell    = -1
)

// These say when to give up on prices and divide instead. Longer pricing means fewer zones, but dearer ones.
const (
	widePatience   = 12 // rounds without progress, while each takes sweeps
	linkedPatience = 24 // the same, once a round is cheap
	progressPart   = 10 // progress is to gain one such part of the slack
	promisingPart  = 6  // prices are tried if they might gain one such part
	mostDoublings  = 3  // of the reach, in search of such prices
)

// A pricer works on one region at a time. It reads the table, offers paths, and raises the region's bound.
type pricer struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress
	bundle   bundle

	// A judge allows 16 MB, and a search may go through thousands of regions. So each step reuses this memory.
	after, before  []label // for each node: the cheapest priced walks on from it, its own price included, and to it
	costs          []int32 // for each node: the cheapest plain way to it, and once its region is narrowed, its new index
	earlier, later []int32
	nodes          []node
	arcs           []arc
	spots          []search.Spot
	window         search.Window
	seen           seenTable
}

// A label holds the cheapest walk from a node, and the cheapest that goes by another cell.
type label struct {
	best, second int32
	via          int32 // the cell that the best goes by
}

var noWalk = label{noWay, noWay, noCell}

func (l *label) avoiding(cell int32) int32 {
	if l.via == cell {
		return l.second
	}
	return l.best
}

func (l *label) add(cost, via int32) {
	switch {
	case via == l.via: // the halves of a split node
		l.best = min(l.best, cost)
	case cost < l.best:
		*l = label{cost, l.best, via}
	default:
		l.second = min(l.second, cost)
	}
}

// pricedBudget returns the most that a path within the budget can cost with prices.
func (r *region) pricedBudget(budget int) int {
	total := budget * priceUnit
	for _, price := range r.prices {
		total = min(total+int(price), noWay-1)
	}
	return total
}

// cheapestWalks labels each node with its cheapest priced walks to the end.
// It returns the best start, and by how much that is under the budget: below 0, the region holds no shorter path.
func (p *pricer) cheapestWalks(r *region) (start int32, slack int) {
	if len(r.nodes) == 0 {
		return 0, -1
	}
	p.after = resized(p.after, len(r.nodes))
	last := r.positions() - 1
	for u := r.layers[last]; u < r.layers[last+1]; u++ {
		price := r.prices[r.nodes[u].cell]
		p.after[u] = label{price, price, noCell}
	}
	for i := last - 1; i >= 0; i-- {
		if !r.linked() {
			p.sweepBack(r, i)
			continue
		}
		arcs := 0
		for u := r.layers[i]; u < r.layers[i+1]; u++ {
			p.after[u] = r.labelOf(u, p.after)
			arcs += int(r.nodes[u].end-r.nodes[u].first) + 4
		}
		p.progress.Spend(arcs * search.ArcWork)
	}
	least := int32(noWay)
	for u := range r.layers[1] {
		if p.after[u].best < least {
			start, least = u, p.after[u].best
		}
	}
	return start, r.pricedBudget(p.progress.Budget()) - int(least)
}

// labelOf is where the time goes, so it keeps the best arc and its cost in one number, and compares without branching.
func (r *region) labelOf(u int32, after []label) label {
	cell := r.nodes[u].cell
	best, second := int64(noWay)<<32, int64(noWay)<<32
	for _, a := range r.arcsOf(u) {
		way := int64(after[a.to()].avoiding(cell)+a.jump()*priceUnit)<<32 | int64(a.to())
		best, second = min(best, way), min(second, max(best, way))
	}
	price := r.prices[cell]
	return label{min(int32(best>>32)+price, noWay), min(int32(second>>32)+price, noWay), r.nodes[int32(best)].cell}
}

// tighten narrows a region that is labelled with its best prices, under which it has so much slack.
// It returns nil if the region holds no shorter path.
func (p *pricer) tighten(r *region, slack int) *region {
	if slack < 0 || p.progress.Over() {
		return nil
	}
	r.bound = max(r.bound, p.progress.Budget()-slack/priceUnit)
	narrow := p.narrowWide
	if r.linked() {
		narrow = p.narrow
	}
	out := narrow(r)
	if len(out.nodes) == 0 || len(out.layer(len(p.task.Letters)-1)) == 0 {
		return nil
	}
	if out.linked() != r.linked() {
		p.bundle.walks = slices.DeleteFunc(p.bundle.walks, walk.stepsStraightBack)
	}
	p.bundle.follow(out, p.costs)
	return out
}

// price raises a region's bound and narrows it, for as long as that pays. It returns nil if the region holds no shorter path.
func (p *pricer) price(r *region) *region {
	p.bundle.reach = priceUnit
	_, slack := p.cheapestWalks(r)
	r = p.tighten(r, slack)
	for stalled := false; r != nil && !stalled; {
		slack, stalled = p.improve(r)
		wide := !r.linked()
		r = p.tighten(r, slack)
		stalled = stalled && (r == nil || wide != r.linked())
	}
	return r
}

// improve tries prices until half of the slack is gone, or until that stalls. It leaves the region labelled with the best.
func (p *pricer) improve(r *region) (slack int, stalled bool) {
	b := &p.bundle
	start, slack := p.cheapestWalks(r)
	if slack < 0 || p.progress.Over() {
		return slack, true
	}
	// Slack is kept as the bound, which stays true when a shorter path is found.
	target := func() int { return p.progress.Budget() * priceUnit }
	best := target() - slack
	first, lately, patience := best, best, widePatience
	if r.linked() {
		patience = linkedPatience
	}
	b.add(p.cheapestWalk(r, start))
	for idle := 0; idle < patience && !p.progress.Over(); idle++ {
		hoped, promising := p.propose(r, best, target()-best)
		if !promising {
			break
		}
		start, slack = p.cheapestWalks(r)
		if slack < 0 || p.progress.Over() {
			return slack, true
		}
		bound := target() - slack
		b.add(p.cheapestWalk(r, start))
		switch gain, hope := bound-best, hoped-best; {
		case 2*gain >= hope:
			b.reach = min(2*b.reach, mostPrice)
		case gain < -hope:
			b.reach = b.reach*3/4 + 1
		}
		if 10*(bound-best) < hoped-best { // too little of the hope came true to move the centre
			continue
		}
		best = bound
		copy(b.centre, r.prices)
		if 2*(target()-best) < target()-first {
			return target() - best, false
		}
		if best-lately > (target()-best)/progressPart {
			lately, idle = best, -1
		}
	}
	copy(r.prices, b.centre)
	_, slack = p.cheapestWalks(r)
	return slack, true
}

// propose sets the next prices, reaching further if need be, and reports whether they might gain a fair part of the slack.
func (p *pricer) propose(r *region, best, slack int) (hoped int, promising bool) {
	for tries := 0; ; tries++ {
		var work int
		hoped, work = p.bundle.propose(r.prices)
		p.progress.Spend(work)
		promising = hoped-best > slack/promisingPart
		if promising || tries == mostDoublings {
			return hoped, promising
		}
		p.bundle.reach = min(2*p.bundle.reach, mostPrice)
	}
}
