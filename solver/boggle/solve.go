package boggle

import (
	"iter"
	"slices"

	"github.com/hopblast/hopblast/solver/grid"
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

// Work is counted in steps of about the time that a sweep spends on one tile.
const (
	sliceWork = 800_000 // between two results
	cellWork  = 3       // to look at one cell of a letter
	lineWork  = 12      // to find a letter's cells in one row or column
	moveWork  = 20      // to queue a move, or to make one
)

// A search closes in on the least distance from both sides: paths bring distance down, and bounds
// push lowerBound up.
type search struct {
	board Board
	word  string

	best       []spot // always a legal path
	distance   int    // of best
	lowerBound int

	letters []*letter  // the cells that can stand at each position of the word
	rest    [][]uint16 // rest[i][n]: a lower bound on finishing the word from cell n at position i
	floor   []int      // floor[i] is at most every rest[i][n]
	path    []spot     // the path being tried
	moves   []queue    // the moves left to try at each position
	runs    []run      // reused by every window

	yield         func(Result) bool
	work, pauseAt int
	stopped       bool // the caller wants no more results
}

// newSearch starts from any legal path.
func newSearch(b Board, word string, path []spot, yield func(Result) bool) *search {
	n := len(word)
	return &search{
		board:      b,
		word:       word,
		best:       path,
		distance:   length(path),
		lowerBound: max(n-1, 0), // every jump costs at least 1
		letters:    make([]*letter, n),
		rest:       make([][]uint16, n),
		floor:      make([]int, n),
		path:       make([]spot, n),
		moves:      make([]queue, n),
		yield:      yield,
		work:       len(b.tiles), // to take stock
		pauseAt:    sliceWork,
	}
}

// run goes through the stages, cheapest first, until the search is over.
func (s *search) run(stock *stock) {
	for _, stage := range []func(){
		func() { s.numberCells(stock) },
		s.walkFromSeveralStarts,
		s.pause, // so that a caller has a fair path at once
		s.fillTable,
		s.walkFromBestStart,
		s.deepen,
	} {
		if s.over() {
			return
		}
		stage()
	}
}

// over reports whether there is nothing more to do. A stage may then return with its job half done.
func (s *search) over() bool { return s.stopped || s.lowerBound == s.distance }

// spend counts work, pauses if that completes a slice, and reports whether to go on.
func (s *search) spend(work int) bool {
	s.work += work
	if s.work >= s.pauseAt {
		s.pause()
	}
	return !s.over()
}

// pause hands the caller the state of the search.
func (s *search) pause() {
	if !s.over() {
		s.stopped = !s.yield(s.result())
	}
	s.pauseAt = s.work + sliceWork
}

// offer keeps a copy of a legal path if it is the shortest so far.
func (s *search) offer(path []spot) {
	if distance := length(path); distance < s.distance {
		s.best, s.distance = slices.Clone(path), distance
	}
}

// raise records that no path is shorter than bound.
func (s *search) raise(bound int) { s.lowerBound = max(s.lowerBound, bound) }

func (s *search) result() Result {
	path := make([]grid.Cell, len(s.best))
	for i, at := range s.best {
		path[i] = grid.Cell{Row: int(at[rowAxis]), Col: int(at[colAxis])}
	}
	return Result{
		Word:       s.word,
		Path:       path,
		Distance:   s.distance,
		LowerBound: s.lowerBound,
		Proven:     s.lowerBound == s.distance,
		Work:       s.work,
	}
}
