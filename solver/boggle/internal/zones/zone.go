package zones

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

// A zone is a region while it waits, in as little memory as may be.
type zone struct {
	cells  []numberSet // that may stand at each position; nil for all
	prices []pricedCell
	walks  []savedWalk // of its parent's mixture, which spare it many rounds
	bound  int         // no path in it is shorter
	stalls int         // the divisions in a row, down to it, that did not raise the bound
}

type savedWalk struct {
	path   []search.Spot
	weight int
}

type pricedCell struct {
	at    search.Spot
	price int32
}

func (z *zone) allows(i, n int) bool { return i >= len(z.cells) || z.cells[i].has(n) }

func (z *zone) bytes() int {
	total := 8*len(z.prices) + len(z.walks)*(32+4*len(z.cells))
	for _, set := range z.cells {
		total += 32 + 8*len(set.words)
	}
	return total
}

// save makes a zone of the wanted cells of a region.
func (p *pricer) save(r *region, wanted func(position int, at search.Spot) bool) *zone {
	z := &zone{cells: make([]numberSet, r.positions()), bound: r.bound}
	for i, l := range p.task.Letters {
		for _, n := range r.layer(i) {
			if at := r.spots[n.cell]; wanted(i, at) {
				z.cells[i].add(l.NumberOf(at))
			}
		}
		p.progress.Spend(len(r.layer(i)) * search.LineWork)
	}
	for _, w := range p.bundle.walks {
		if w.weight > 0 {
			z.walks = append(z.walks, savedWalk{r.spotsOf(nil, w.cells), w.weight})
		}
	}
	for c, price := range r.prices {
		if price > 0 {
			z.prices = append(z.prices, pricedCell{r.spots[c], price})
		}
	}
	return z
}

// A numberSet has a bit for each number of a letter, from the first word that holds any.
type numberSet struct {
	skipped int
	words   []uint64
}

// add takes numbers in rising order.
func (set *numberSet) add(n int) {
	if set.words == nil {
		set.skipped = n / 64
	}
	for len(set.words) <= n/64-set.skipped {
		set.words = append(set.words, 0)
	}
	set.words[n/64-set.skipped] |= 1 << (n % 64)
}

func (set numberSet) has(n int) bool {
	word := n/64 - set.skipped
	return 0 <= word && word < len(set.words) && set.words[word]>>(n%64)&1 == 1
}
