package boggle

import (
	"context"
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
	var hard *rota
	s.stages(
		func() { s.numberCells(stock) },
		greedy{s}.fromSeveralStarts,
		s.pause, // so that a caller has a fair path at once
		table{s}.fill,
		greedy{s}.fromBestStart,
		func() {
			hard = newRota(s)
			s.within(easyWork+s.work/4, hard.backtracker.deepen)
		},
		func() { hard.persist() },
	)
}

// SolveContext is like [Solve], but stops within about a millisecond's work once ctx is done. It then
// returns the best result so far, which has a legal path and a lower bound, with the context's error.
// A proven result never comes with an error.
func SolveContext(ctx context.Context, b Board, word string) (Result, error) {
	var best Result
	for best = range Search(b, word) {
		if err := ctx.Err(); err != nil && !best.Proven {
			return best, err
		}
	}
	return best, nil
}
