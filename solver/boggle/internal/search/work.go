package search

// Work is counted in steps of about the time that a sweep spends on one tile.
// The weights only keep slices and turns even: any values give the same answers.
const (
	SliceWork = 800_000 // between two results
	CellWork  = 3       // to look at one cell of a letter
	LineWork  = 12      // to find a letter's cells in one row or column
	MoveWork  = 20      // to queue a move, or to make one
	ArcWork   = 2       // to follow one arc of a region
)

// A meter counts work, and reports after each slice. The searches for a word and for its skeleton share one.
type meter struct {
	work, pauseAt int
	report        func() (goOn bool)
	stopped       bool
}

// Work returns all the work so far.
func (p *Progress) Work() int { return p.meter.work }

// Spend counts work, pauses if that completes a slice, and reports whether to go on.
func (p *Progress) Spend(work int) bool {
	p.meter.work += work
	if p.meter.work >= p.meter.pauseAt {
		p.Pause()
	}
	return !p.Over()
}

// SpendOnCell is Spend for a loop over the numbers of a letter. It pays for many cells at a time.
func (p *Progress) SpendOnCell(n int) bool {
	const batch = 64
	return n%batch != batch-1 || p.Spend(batch*CellWork)
}

// Count is Spend without the pause, for an inner loop that will spend soon.
func (p *Progress) Count(work int) { p.meter.work += work }

// Pause reports now.
func (p *Progress) Pause() {
	m := p.meter
	m.stopped = m.stopped || !m.report()
	m.pauseAt = m.work + SliceWork
}

// Stopped reports whether the caller wants no more results.
func (p *Progress) Stopped() bool { return p.meter.stopped }
