package boggle

import (
	"math"
	"slices"

	"github.com/hopblast/hopblast/solver/grid"
)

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
	*meter
	board Board
	word  string

	best       []spot // always a legal path
	distance   int    // of best
	lowerBound int

	letters []*letter  // the cells that can stand at each position of the word
	gap     []int      // the least that the jump to each position costs: 1, except in a skeleton
	rest    [][]uint16 // rest[i][n]: a lower bound on finishing the word from cell n at position i
	floor   []int      // floor[i] is at most every rest[i][n]

	path   []spot  // the path being tried
	holder []uint8 // for each tile: 1 + the position of path that is using it, or 0 if it is free
	moves  []queue // the moves left to try at each position
	runs   []run   // reused by every window

	quitAt   int // the count of work at which the current method's turn ends
	share    int // of work, in the next turn
	failures failures
	beam     beam
	regions  regions
}

// A meter counts work, and hands the caller a result after each slice.
// The searches for a word and for its skeleton share one.
type meter struct {
	work, pauseAt int
	report        func() (goOn bool)
	stopped       bool // the caller wants no more results
}

// newSearch starts from any legal path.
func newSearch(b Board, word string, path []spot, yield func(Result) bool) *search {
	m := &meter{work: len(b.tiles), pauseAt: sliceWork} // it took that much to take stock
	s := m.newSearch(b, path, slices.Repeat([]int{1}, len(word)))
	s.word = word
	m.report = func() bool { return s.lowerBound == s.distance || yield(s.result()) }
	return s
}

func (m *meter) newSearch(b Board, path []spot, gap []int) *search {
	n := len(gap)
	s := &search{
		meter: m, board: b, gap: gap, best: path, quitAt: math.MaxInt,
		letters: make([]*letter, n), rest: make([][]uint16, n), floor: make([]int, n),
		path: make([]spot, n), holder: make([]uint8, len(b.tiles)), moves: make([]queue, n),
	}
	s.distance = s.length(path)
	for i := 1; i < n; i++ {
		s.lowerBound += gap[i]
	}
	return s
}

// over reports whether there is nothing more to do, for now. A stage may then return with its job half done.
func (s *search) over() bool { return s.stopped || s.lowerBound == s.distance || s.work >= s.quitAt }

// spend counts work, pauses if that completes a slice, and reports whether to go on.
func (s *search) spend(work int) bool {
	s.work += work
	if s.work >= s.pauseAt {
		s.pause()
	}
	return !s.over()
}

// pause hands the caller the state of the search.
func (m *meter) pause() {
	m.stopped = m.stopped || !m.report()
	m.pauseAt = m.work + sliceWork
}

// within runs a method that can be broken off, for so much work at most.
func (s *search) within(work int, method func()) {
	s.quitAt = s.work + work
	method()
	s.quitAt = math.MaxInt
}

func (s *search) tile(at spot) int { return int(at[rowAxis])*s.board.cols + int(at[colAxis]) }

// take puts a cell at position i of the path.
func (s *search) take(i int, at spot) { s.path[i], s.holder[s.tile(at)] = at, uint8(i+1) }

func (s *search) release(cells []spot) {
	for _, at := range cells {
		s.holder[s.tile(at)] = 0
	}
}

// length adds up the jumps of a path.
func (s *search) length(path []spot) int {
	total := 0
	for i := 1; i < len(path); i++ {
		total += max(jump(path[i-1], path[i]), s.gap[i])
	}
	return total
}

// offer keeps a copy of a legal path if it is the shortest so far.
func (s *search) offer(path []spot) {
	if distance := s.length(path); distance < s.distance {
		s.best, s.distance = slices.Clone(path), distance
	}
}

// raise records that no path is shorter than bound, or else that none is shorter than the best.
func (s *search) raise(bound int) { s.lowerBound = max(s.lowerBound, min(bound, s.distance)) }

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
