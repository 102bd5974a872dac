package boggle

import (
	"iter"
)

// Solve finds a shortest path for a word, or the letters that the board is short of.
// It returns the last result of [Search], however long that takes.
func Solve(b Board, word string) Result {
	var last Result
	for result := range Search(b, word) {
		last = result
	}
	return last
}

// Search yields what is known about a word after each slice of work, about a millisecond's worth,
// and last the proven result. Break out of the loop to stop; use [iter.Pull] to pause and resume.
// Every result for a possible word has a legal path, and is the caller's to keep. From one result
// to the next, Distance never rises and LowerBound never falls.
//
// The word may be in either case. A byte that is no letter from A to Z is on no board, so it is
// short. The empty word has an empty path, of distance 0. A word longer than [MaxWord] is not
// searched: its only result has its shortages, or else a legal path that may be left unproven.
func Search(b Board, word string) iter.Seq[Result] {
	word = upper(word)
	return func(yield func(Result) bool) {
		stock := takeStock(b, word)
		if short := stock.shortages(word); short != nil {
			yield(Result{Word: word, Proven: true, Short: short, Work: len(b.tiles)})
			return
		}
		s := newSearch(b, word, stock.anyPath(word), yield)
		if len(word) <= MaxWord {
			s.run(stock)
		}
		if !s.stopped {
			yield(s.result())
		}
	}
}

// run goes through the stages, cheapest first, until the search is over.
// An ordinary word is proven before the last of them begins.
func (s *search) run(stock *stock) {
	s.stages(
		func() { s.numberCells(stock) },
		s.walkFromSeveralStarts,
		s.pause, // so that a caller has a fair path at once
		s.fillTable,
		s.walkFromBestStart,
		func() { s.within(easyWork+s.work/4, s.deepen) },
		s.persist,
	)
}

func (s *search) stages(stages ...func()) {
	for _, stage := range stages {
		if !s.over() {
			stage()
		}
	}
}

// persist is for hard boards. No one method is best on all of them, and it is hard to tell
// beforehand which will be, so they take turns of ever greater length and share what they find.
func (s *search) persist() {
	if bones := s.skeleton(); bones != nil {
		// Where a skeleton helps at all, it is far quicker than the rest, so it starts well ahead.
		for turn := 0; turn < skeletonLead && !s.over() && !bones.done(); turn++ {
			bones.turn()
		}
		for !s.over() && !bones.done() {
			bones.turn()
			s.turn()
		}
	}
	for !s.over() {
		s.turn()
	}
}

// turn gives each method a share of work, a half more than the last time.
func (s *search) turn() {
	if s.share == 0 {
		s.share = firstShare
		s.rankCells()
		s.stages(s.boundByClusters, s.walkFromBestStart)
	}
	// The plain search wins early or not at all, and the fewer the cells, the sooner prices overtake it.
	plain := min(s.share, s.cellCount()*1000+s.share/8)
	s.stages(
		func() { s.within(plain/4, s.deepen) },
		func() { s.widenBeam(s.share / 4) },
		func() { s.polish(min(s.share/16, mostPolish)) },
		func() { s.within(plain*3/4, s.undercut) },
		func() { s.priceRegions(s.share - plain*3/4) },
	)
	s.share = min(s.share*3/2, lastShare)
}

// These only share out the work: any values give the same answers.
const (
	easyWork     = 100_000 // for the plain search, before a board counts as hard
	firstShare   = 200_000
	lastShare    = 200_000_000
	mostPolish   = 8_000_000
	skeletonLead = 10 // turns
)
