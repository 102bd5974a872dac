package search

import (
	"math"
	"slices"
)

// A Progress closes in on a task's least distance from both sides: paths bring the distance down, and bounds push the
// lower bound up. Neither can be moved the other way.
type Progress struct {
	task       *Task
	best       []Spot // a legal path
	distance   int    // of best
	lowerBound int

	meter  *meter
	quitAt int // the count of work at which the current stage's turn ends
}

// NewProgress starts from a legal path. If that is nil the distance is [Far], which no bound can meet.
// After each slice of work it calls report, which may stop the search.
func NewProgress(task *Task, path []Spot, report func() (goOn bool)) *Progress {
	return newProgress(task, path, &meter{pauseAt: SliceWork, report: report})
}

// Inner starts the search of another task, whose work counts as this one's.
func (p *Progress) Inner(task *Task, path []Spot) *Progress { return newProgress(task, path, p.meter) }

func newProgress(task *Task, path []Spot, m *meter) *Progress {
	p := &Progress{task: task, best: path, distance: Far, meter: m, quitAt: math.MaxInt}
	if path != nil {
		p.distance = task.Length(path)
	}
	for i := 1; i < len(task.Legs); i++ {
		p.lowerBound += task.Legs[i].Least
	}
	return p
}

// Best returns the shortest path so far, which must not be changed.
func (p *Progress) Best() []Spot { return p.best }

// Distance returns the length of the best path.
func (p *Progress) Distance() int { return p.distance }

// Budget returns the most that a path may cost, to be of any interest.
func (p *Progress) Budget() int { return p.distance - 1 }

// LowerBound returns a length that no path can beat.
func (p *Progress) LowerBound() int { return p.lowerBound }

// Proven reports whether the best path is a shortest one.
func (p *Progress) Proven() bool { return p.lowerBound >= p.distance }

// Offer keeps a copy of a legal path if it is the shortest so far.
func (p *Progress) Offer(path []Spot) {
	if distance := p.task.Length(path); distance < p.distance {
		p.best, p.distance = slices.Clone(path), distance
	}
}

// Raise records that no path is shorter than bound, or else that none is shorter than the best.
func (p *Progress) Raise(bound int) { p.lowerBound = max(p.lowerBound, min(bound, p.distance)) }

// Over reports whether there is nothing more to do, for now. A stage may then return with its job half done.
func (p *Progress) Over() bool { return p.meter.stopped || p.Proven() || p.meter.work >= p.quitAt }

// Within runs a stage that can be broken off, for so much work at most.
func (p *Progress) Within(work int, stage func()) {
	p.quitAt = p.meter.work + work
	stage()
	p.quitAt = math.MaxInt
}

// Run runs each stage in turn, until the search is over.
func (p *Progress) Run(stages ...func()) {
	for _, stage := range stages {
		if !p.Over() {
			stage()
		}
	}
}
