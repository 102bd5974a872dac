package boggle

// No one stage is best on all hard boards, and it is hard to tell beforehand which will be.
// So they take turns of ever greater length, and share what they find.

import (
	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/boggle/internal/zones"
)

// These only share out the work: any values give the same answers.
const (
	easyWork     = 50_000      // for backtracking, before a board counts as hard. More delays the other stages; less sets them up in vain.
	firstShare   = 200_000     // about what setting up the stages costs
	lastShare    = 200_000_000 // longer turns would gain nothing, and let one stage stall the range
	mostPolish   = 8_000_000   // many short runs find more than one long one
	backtrackFor = 1000        // work for each cell in a turn. More suits many small places; less lets prices start sooner.

	narrowestBeam, widestBeam = 8, 2000
	beamWidthWork             = 40_000 // of a turn's share, for each beginning that the beam keeps
)

// A stage is one that the search can do without. Tests force a stage on by leaving out the others,
// and a benchmark leaves out each in turn to measure what it is worth.
type stage uint16

const (
	backtracking stage = 1 << iota
	beaming
	clustering
	polishing
	skeletons
	zoning
	exhausting
	splitting
	repeating
)

// A schedule gives the stages for hard boards their turns on one task, whose table is filled.
type schedule struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress
	without  stage

	periods     periods // of a word's own task
	turns       int     // so far
	share       int     // of work, in the next turn
	backtracker *backtracker
	divider     *zones.Divider
}

func newSchedule(task *search.Task, table *search.Table, progress *search.Progress, without stage) *schedule {
	methods := zones.Methods{Exhaust: without&exhausting == 0, Split: without&splitting == 0}
	return &schedule{
		task: task, table: table, progress: progress, without: without, share: firstShare,
		backtracker: newBacktracker(task, table, progress),
		divider:     zones.NewDivider(task, table, progress, methods),
	}
}

// finish takes turns until the search is over.
func (s *schedule) finish() {
	s.give(backtracking, func() { s.progress.Within(easyWork+s.progress.Work()/4, s.backtracker.deepen) })
	s.progress.Run(func() { s.task.RankCells(s.progress) })
	s.give(repeating, func() { s.periods = findPeriods(s.task, s.progress) })
	var k *skeleton
	s.give(skeletons, func() { k = newSkeleton(s.task, s.progress, s.periods, s.without) })
	for !s.progress.Over() {
		if k != nil && k.due() {
			k.turn()
		} else {
			s.turn()
		}
	}
}

// turn gives each stage a share of work, a half more than the last time.
func (s *schedule) turn() {
	p, cells := s.progress, s.task.CellCount()
	if s.turns == 0 {
		s.beam(cells / 32)
		s.give(clustering, func() { raiseByClusters(s.task, s.table, p) })
	}
	if s.turns%4 == 0 {
		s.beam(max(cells/16, s.share/beamWidthWork))
	}
	s.periods.dropCopies(s.task, s.table, p.Budget(), p)
	plain := s.backtrackingShare(cells)
	s.give(backtracking, func() { p.Within(plain/4, s.backtracker.deepen) })
	s.give(polishing, func() { polish(s.task, p, min(s.share/16, mostPolish)) })
	s.give(backtracking, func() { p.Within(plain*3/4, s.backtracker.undercut) })
	s.give(zoning, func() { s.divider.GoOn(s.share - plain*3/4) })
	s.turns, s.share = s.turns+1, min(s.share*3/2, lastShare)
}

// backtrackingShare is small, since backtracking wins early or not at all, and the fewer the cells, the sooner prices overtake it.
// But while it leads the zones by a quarter of the gap, it is the likelier to win.
func (s *schedule) backtrackingShare(cells int) int {
	zoned := max(s.divider.LeastBound(), s.table.Floor[0])
	if 4*(s.backtracker.proved-zoned) >= s.progress.Distance()-zoned {
		return s.share
	}
	return min(s.share, cells*backtrackFor+s.share/8)
}

func (s *schedule) beam(width int) {
	s.give(beaming, func() { searchBeam(s.task, s.table, s.progress, min(max(width, narrowestBeam), widestBeam)) })
}

func (s *schedule) give(to stage, turn func()) {
	if s.without&to == 0 {
		s.progress.Run(turn)
	}
}
