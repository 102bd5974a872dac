package boggle

// The table of lower bounds.
//
// Forget that a cell may be used only once, except that it may not follow itself. The cheapest way
// to finish the word then depends only on where we stand, so it can be worked out backward:
//
//	rest[last][n] = 0
//	rest[i][n]    = the least jump(n, m) + rest[i+1][m], over the other cells m of the next letter
//
// Every legal path is among those considered, so no legal path beats the table. It is only a
// bound: on the sample board it gives 12 for GRANDDADDY, where the answer is 13.

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

// far is more than any distance.
const far = math.MaxUint16

// This stops compiling if the limits ever allow a distance that the table cannot hold.
const _ uint = far - 1 - (MaxWord-1)*(grid.MaxSide-1)

// fillTable fills in s.rest and s.floor.
func (s *search) fillTable() {
	last := len(s.letters) - 1
	s.rest[last] = make([]uint16, len(s.letters[last].spots))
	for i := last - 1; i >= 0 && !s.over(); i-- {
		s.rest[i] = make([]uint16, len(s.letters[i].spots))
		s.fillLayer(i)
		s.findFloor(i)
	}
}

// fillLayer works out layer i from the next. Pairs are quicker for rare letters, sweeps for frequent ones.
func (s *search) fillLayer(i int) {
	next := len(s.rest[i+1])
	if s.gap[i+1] > 1 || next <= grid.MaxSide && len(s.rest[i])*next <= 2*len(s.board.tiles) {
		s.comparePairs(i)
	} else {
		s.sweepBoard(i)
	}
}

func (s *search) findFloor(i int) {
	if _, least := s.cheapest(i); !s.over() {
		s.floor[i] = least
		s.raise(i + least) // it takes i jumps to come this far
	}
}

// comparePairs fills layer i of the table straight from the formula.
func (s *search) comparePairs(i int) {
	next, nextRest, gap := s.letters[i+1].spots, s.rest[i+1], s.gap[i+1]
	for n, from := range s.letters[i].spots {
		if !s.spend(len(next) * cellWork) {
			return
		}
		least := far
		for m, to := range next {
			if to != from {
				least = min(least, max(jump(from, to), gap)+int(nextRest[m]))
			}
		}
		s.rest[i][n] = uint16(least)
	}
}

// cheapest returns the first cell with the least bound in layer i, and that bound.
func (s *search) cheapest(i int) (number, least int) {
	least = far
	for n, rest := range s.rest[i] {
		if !s.spendOnCell(n) {
			break
		}
		if int(rest) < least {
			number, least = n, int(rest)
		}
	}
	return number, least
}
