package textbook

import (
	"math"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// Impossible is the distance of a word that the board lacks the letters for.
const Impossible = -1

// Backtrack returns the least distance for a word of capital letters, unless it has to look at more than so many jumps.
//
// The letter table gives the cost of the rest of the word if tiles could be used twice, which is never too much.
// The budget rises by one from the table's least value, so the first legal path that fits it is a shortest one.
func Backtrack(board boggle.Board, word string, jumps int) (distance int, finished bool) {
	var tiles [256][]option
	for i := range board.Rows() * board.Cols() {
		cell := grid.Cell{Row: i / board.Cols(), Col: i % board.Cols()}
		tiles[board.At(cell)] = append(tiles[board.At(cell)], option{cell: cell, index: i})
	}
	for _, letter := range word {
		if strings.Count(word, string(letter)) > len(tiles[letter]) {
			return Impossible, true
		}
	}

	s := search{make([][]option, len(word)), make([]bool, board.Rows()*board.Cols()), jumps}
	for i := len(word) - 1; i >= 0; i-- {
		s.table[i] = slices.Clone(tiles[word[i]])
		if i+1 < len(word) && !s.fill(s.table[i], s.table[i+1]) {
			return 0, false
		}
	}
	for budget := s.table[0][0].rest; s.jumpsLeft > 0; budget++ {
		if s.fits(0, grid.Cell{}, budget) {
			return budget, true
		}
	}
	return 0, false
}

// An option is a tile for one letter of the word.
type option struct {
	cell  grid.Cell
	index int
	rest  int // at most the distance from here to the end of the word
}

type search struct {
	table     [][]option // for each letter, the least rest first
	used      []bool
	jumpsLeft int
}

// fill works out one letter's layer of the table from the next letter's.
func (s *search) fill(layer, next []option) (finished bool) {
	for i, from := range layer {
		least := math.MaxInt
		for _, to := range next {
			if 1+to.rest >= least {
				break
			}
			s.jumpsLeft--
			if to.index != from.index {
				least = min(least, jump(from.cell, to.cell)+to.rest)
			}
		}
		layer[i].rest = least
		if s.jumpsLeft <= 0 {
			return false
		}
	}
	slices.SortFunc(layer, func(a, b option) int { return a.rest - b.rest })
	return true
}

// fits reports whether the word, from letter i on, can be spelt within the budget.
func (s *search) fits(i int, from grid.Cell, budget int) bool {
	if i == len(s.table) {
		return true
	}
	for _, to := range s.table[i] {
		if to.rest > budget || s.jumpsLeft <= 0 {
			break
		}
		s.jumpsLeft--
		left := budget
		if i > 0 {
			left -= jump(from, to.cell)
		}
		if s.used[to.index] || to.rest > left {
			continue
		}
		s.used[to.index] = true
		if s.fits(i+1, to.cell, left) {
			return true
		}
		s.used[to.index] = false
	}
	return false
}

func jump(a, b grid.Cell) int { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) }
