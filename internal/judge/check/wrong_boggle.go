package check

import (
	"math"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
)

// A speller is backtracking with some of the rules got wrong. It only ever sees small boards.
type speller struct{ manhattan, reuse, stay, greedy bool }

func (s speller) jump(a, b grid.Cell) int {
	if s.manhattan {
		return puzzle.Manhattan(a, b)
	}
	return puzzle.Jump(a, b)
}

func (s speller) spell(question puzzle.Puzzle) int {
	word, best := question.Word(), math.MaxInt
	var extend func(path []grid.Cell, cost int)
	extend = func(path []grid.Cell, cost int) {
		if cost >= best {
			return
		}
		if len(path) == len(word) {
			best = cost
			return
		}
		from := path[len(path)-1]
		next := slices.DeleteFunc(question.Grid().Find(word[len(path)]), func(c grid.Cell) bool {
			return !s.reuse && slices.Contains(path, c) || !s.stay && c == from
		})
		slices.SortStableFunc(next, func(a, b grid.Cell) int { return s.jump(from, a) - s.jump(from, b) })
		if s.greedy {
			next = next[:min(len(next), 1)]
		}
		for _, to := range next {
			extend(append(path, to), cost+s.jump(from, to))
		}
	}
	for _, start := range question.Grid().Find(word[0]) {
		extend([]grid.Cell{start}, 0)
	}
	if best == math.MaxInt {
		return methods.Impossible
	}
	return best
}
