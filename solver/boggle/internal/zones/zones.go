// Package zones proves a Super Boggle path shortest by putting prices on cells. Read it in this order:
//
//   - prices.go: why any prices give a lower bound, and bundle.go: how good ones are found;
//   - region.go and wide.go: the cells and jumps that the prices have not ruled out;
//   - this file: why the board is divided into zones, each with its own prices, and line.go: where;
//   - exhaust.go and split.go: two ways to close a gap that prices leave.
//
// Prices fail on a whole board. Where several places each allow a cheap illegal walk, all their
// prices are taken off the bound, though a path can use only one place. So the task is divided into
// zones, by whether the cell at some position lies on this or that side of a line. Every path falls in
// exactly one zone, and when none holds a shorter path the best one is proven.
package zones

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// These only share out the work: any values give the same answers.
const (
	// Past so many bytes of waiting zones the latest is taken first, which stops them growing but leaves the lower bound where it is.
	mostWaitingBytes = 1 << 20
	// A region with more arcs is seldom finished by a search, and leaves no room to split its nodes.
	fewArcs = mostArcs / 8
	// After so many divisions that left the bound where it was, lines are the wrong tool.
	mostStalls = 2
)

// Methods says what may be tried on a zone before it is divided. Tests and benchmarks leave one out.
type Methods struct{ Exhaust, Split bool }

// A Divider reads the table. It offers paths, and raises the lower bound.
type Divider struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress
	methods  Methods

	pricer  *pricer
	waiting []*zone
	bytes   int
	tooWide int // the distance at which one start's region would not fit in memory
	owed    int // work done beyond the share

	spent, splitting int // work: all of it, and that which went on splitting
}

// NewDivider starts with the whole task as one zone. The table must be filled before it goes on.
func NewDivider(task *search.Task, table *search.Table, progress *search.Progress, methods Methods) *Divider {
	return &Divider{
		task: task, table: table, progress: progress, methods: methods,
		pricer: &pricer{task: task, table: table, progress: progress}, waiting: []*zone{{}},
	}
}

// GoOn goes on from where it stopped, for about so much work.
func (d *Divider) GoOn(work int) {
	p := d.progress
	until := p.Work() + work - d.owed
	for p.Work() < until && d.tooWide != p.Distance() && !p.Over() {
		began := p.Work()
		d.settle(d.next())
		d.spent += p.Work() - began
		if !p.Over() {
			p.Raise(d.LeastBound())
		}
	}
	d.owed = max(p.Work()-until, 0)
}

// LeastBound returns what the zones alone have proved.
func (d *Divider) LeastBound() int {
	least := search.Far
	for _, z := range d.waiting {
		least = min(least, z.bound)
	}
	return least
}

// next takes the zone with the least bound, which is the likeliest to hold a shorter path.
func (d *Divider) next() *zone {
	at := len(d.waiting) - 1
	for k := at - 1; k >= 0 && d.bytes < mostWaitingBytes; k-- {
		if d.waiting[k].bound < d.waiting[at].bound {
			at = k
		}
	}
	z := d.waiting[at]
	d.waiting, d.bytes = slices.Delete(d.waiting, at, at+1), d.bytes-z.bytes()
	return z
}

func (d *Divider) wait(z *zone) { d.waiting, d.bytes = append(d.waiting, z), d.bytes+z.bytes() }

// settle prices a zone, tries to finish it if it has become small, and divides it if that was not enough.
func (d *Divider) settle(z *zone) {
	if z.bound > d.progress.Budget() {
		return
	}
	began := d.progress.Work()
	r, fits := d.pricer.open(z, d.room(z))
	if !fits {
		d.halveStarts(z)
		return
	}
	r = d.pricer.price(r)
	if r == nil || d.progress.Over() {
		return
	}
	small, stalls := r.linked() && len(r.arcs) <= fewArcs, 0
	if small && d.pricer.exhaust(r, d.searchWork(r, d.progress.Work()-began)) {
		return
	}
	if r.bound == z.bound {
		stalls = z.stalls + 1
	}
	if small && stalls >= mostStalls && d.maySplit(r) {
		began := d.progress.Work()
		r, stalls = d.pricer.splitLetters(r), 0
		d.splitting += d.progress.Work() - began
	}
	if r != nil && !d.progress.Over() {
		d.divide(r, stalls)
	}
}

// maySplit reports whether splitting is within its share of the work. It closes a narrow gap, but seldom a wide one, so the wider the less.
func (d *Divider) maySplit(r *region) bool {
	const narrowGap, lead = 2, 40_000_000
	width := d.progress.Distance() - r.bound - narrowGap
	return d.methods.Split && (width <= 0 || d.splitting <= (d.spent-d.splitting+lead)/width)
}

// searchWork is how long to search a region whose pricing took so much work.
func (d *Divider) searchWork(r *region, pricing int) int {
	const (
		least    = 2 * search.MaxWord * search.MoveWork // finishes a region with one node at each position, which could not be divided
		fewCells = 48                                   // among so few, beginnings often repeat, so the search gets far
	)
	switch {
	case !d.methods.Exhaust:
		return least
	case len(r.spots) <= fewCells:
		return least + 2*pricing
	}
	return least + pricing/4
}

func (d *Divider) divide(r *region, stalls int) {
	cut := r.widestDisagreement(d.pricer.bundle.walks)
	for _, side := range []bool{true, false} {
		z := d.pricer.save(r, func(i int, at search.Spot) bool { return i != cut.position || cut.beyond(at) == side })
		z.stalls = stalls
		d.wait(z)
	}
}

// starts lists the cells at which a shorter path may begin in a zone.
func (d *Divider) starts(z *zone) (starts []search.Spot) {
	for n, at := range d.task.Letters[0].Spots {
		if d.progress.SpendOnCell(n) && z.allows(0, n) && int(d.table.Rest[0][n]) <= d.progress.Budget() {
			starts = append(starts, at)
		}
	}
	return starts
}

// room is how many nodes a zone's region may have. Starts that lie further apart than a path is long are in different
// places, so a large region of them would have to be divided anyway.
func (d *Divider) room(z *zone) int {
	if len(z.cells) > 1 {
		return mostNodes // it is part of a region that fitted
	}
	if starts := d.starts(z); len(starts) > 0 && search.BoxOf(starts).Side() > d.progress.Budget() {
		return mostNodes / 4
	}
	return mostNodes
}

// halveStarts divides a zone that is too large to open, across the longer side of its starts.
func (d *Divider) halveStarts(z *zone) {
	starts := d.starts(z)
	if len(starts) < 2 {
		d.wait(z)
		d.tooWide = d.progress.Distance()
		return
	}
	cut := across(search.BoxOf(starts))
	for _, side := range []bool{true, false} {
		half := &zone{cells: make([]numberSet, 1), bound: z.bound}
		for _, at := range starts {
			if cut.beyond(at) == side {
				half.cells[0].add(d.task.Letters[0].NumberOf(at))
			}
		}
		d.wait(half)
	}
}
