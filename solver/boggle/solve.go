package boggle

import (
	"context"
	"iter"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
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
		solve(b, word, stock, 0, yield)
	}
}

// solve takes a possible word through the stages, cheapest first, until the search is over.
// An ordinary word is proven before the schedule begins, or by its first short backtracking.
func solve(b Board, word string, stock *stock, without stage, yield func(Result) bool) {
	task := newTask(b, word)
	var p *search.Progress
	p = search.NewProgress(task, stock.anyPath(word), func() bool { return p.Proven() || yield(resultOf(word, p)) })
	p.Count(len(b.tiles)) // it took that much to take stock
	if len(word) <= MaxWord {
		table := search.NewTable(task)
		walker := &greedy{task: task, table: table, progress: p}
		p.Run(
			func() { stock.findLetters(b, word, task, p) },
			walker.fromSeveralStarts,
			p.Pause, // so that a caller has a fair path at once
			func() { table.Fill(p) },
			walker.fromBestStart,
			func() { newSchedule(task, table, p, without).finish() },
		)
	}
	if !p.Stopped() {
		yield(resultOf(word, p))
	}
}

// newTask returns a word's task, whose letters are still to be found.
func newTask(b Board, word string) *search.Task {
	return &search.Task{Rows: b.rows, Cols: b.cols, Letters: make([]*search.Letter, len(word)), Legs: search.PlainLegs(len(word))}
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
