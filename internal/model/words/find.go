// Package words finds the words of a dictionary that a board can spell.
//
// A word's extra is what its path costs beyond one for each jump, so the words of classic Boggle have none.
// Trying an extra of 0, then 1, and so on, the first path found is a shortest one. Each try is a depth-first
// search that steps only where the word's earlier letters can lead (see reach.go). The few words that need a
// large extra or a long search go to the full solver.
package words

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// MinLength is the fewest letters in a word, as in classic Boggle.
const MinLength = 3

// Work is counted in steps: a cell looked at, or 64 cells of a set.
const (
	stepsPerPause = 40_000
	stepsPerWord  = 50_000 // then the full solver takes over
)

// A Match is a word that the board spells.
type Match struct {
	Word     string      // in upper case
	Distance int         // the least
	Path     []grid.Cell // a path of that distance, with a cell for each tile
}

// Rules say which words count.
type Rules struct {
	Extra int  // the distance allowed beyond one for each jump
	Qu    bool // a Q tile stands for the two letters QU, as in classic Boggle, and never for Q alone
}

// Find reports each word of a packed list (see Each) whose least distance is at most its tiles − 1 + Extra.
// It passes over words shorter than MinLength or longer than boggle.MaxWord, and is fastest on a sorted list.
// Unless pause is nil, Find calls it about every millisecond, and stops when it returns false.
func (r Rules) Find(board boggle.Board, packed string, found func(Match), pause func() (goOn bool)) {
	f := &finder{board: board, extra: r.Extra, pause: pause}
	f.reach.init(board)
	Each(packed, func(word []byte) bool {
		f.steps += len(word)
		tiles, spelt := r.tilesOf(word)
		if spelt && len(word) >= MinLength && len(word) <= boggle.MaxWord && f.reach.hasLetters(tiles) {
			if match := f.shortest(tiles); match.Path != nil {
				match.Word = string(word)
				found(match)
			}
		}
		return f.goOn()
	})
}

// tilesOf gives the tiles that spell a word, if any can.
func (r Rules) tilesOf(word []byte) (tiles []byte, spelt bool) {
	if !r.Qu || !slices.Contains(word, 'Q') {
		return word, true
	}
	folded := strings.ReplaceAll(string(word), "QU", "Q")
	return []byte(folded), len(word)-len(folded) == strings.Count(folded, "Q")
}

type finder struct {
	board boggle.Board
	extra int
	reach reach
	path  [boggle.MaxWord]grid.Cell

	pause    func() bool
	stopped  bool
	steps    int // since the last pause
	patience int // steps left for this word
}

func (f *finder) goOn() bool {
	if f.steps >= stepsPerPause && !f.stopped {
		f.steps = 0
		f.stopped = f.pause != nil && !f.pause()
	}
	return !f.stopped
}

// shortest returns a match with no path if the word needs too much extra. It leaves Word to its caller.
func (f *finder) shortest(word []byte) Match {
	f.reach.setWord(word)
	f.patience = stepsPerWord
	for extra := 0; extra <= f.extra; extra++ {
		if extra == levels {
			return f.solve(string(word))
		}
		for i := range word {
			f.steps += f.reach.extend(i, extra)
			if !f.goOn() {
				return Match{}
			}
		}
		last := len(word) - 1
		f.steps += len(f.reach.near[last][extra])
		for c, ok := f.reach.next(last, extra, grid.Cell{Col: -1}); ok; c, ok = f.reach.next(last, extra, c) {
			if f.trace(last, c, extra) {
				return Match{Distance: last + extra, Path: slices.Clone(f.path[:len(word)])}
			}
			if f.patience < 0 {
				return f.solve(string(word))
			}
		}
	}
	return Match{}
}

// trace puts letter i on a cell, and tries to place the letters before it within an extra.
func (f *finder) trace(i int, at grid.Cell, extra int) bool {
	for _, used := range f.path[i+1 : len(f.reach.word)] {
		if used == at {
			return false
		}
	}
	f.path[i] = at
	if i == 0 {
		return true
	}
	jump := extra + 1
	window := (2*jump + 1) * (2*jump + 1)
	f.steps += window
	f.patience -= window
	for row := max(at.Row-jump, 0); row <= min(at.Row+jump, f.board.Rows()-1) && f.patience >= 0; row++ {
		for col := max(at.Col-jump, 0); col <= min(at.Col+jump, f.board.Cols()-1); col++ {
			from := grid.Cell{Row: row, Col: col}
			left := jump - max(row-at.Row, at.Row-row, col-at.Col, at.Col-col)
			if from != at && f.reach.allows(i-1, left, from) && f.trace(i-1, from, left) {
				return true
			}
		}
	}
	return false
}

// solve asks the full solver, and leaves as soon as its lower bound rules the word out.
func (f *finder) solve(word string) (match Match) {
	boggle.Search(f.board, word)(func(r boggle.Result) bool {
		if r.LowerBound-(len(word)-1) > f.extra {
			return false
		}
		if r.Proven {
			match = Match{Distance: r.Distance, Path: r.Path}
			return false
		}
		f.steps += stepsPerPause
		return f.goOn()
	})
	f.steps += stepsPerPause / 4
	return match
}
