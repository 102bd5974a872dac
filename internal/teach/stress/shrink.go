package stress

// Shrinking.
//
// Try a change that makes the puzzle smaller or plainer, and keep it if the fault remains. Large changes come first,
// so that a large puzzle takes few tries. Every change that is kept makes the puzzle strictly simpler, so the end
// comes, and then no single change of these kinds leaves the fault in place.

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/island"
)

type shrinker struct {
	puzzle.Puzzle
	fails func(puzzle.Puzzle) bool
	kept  int
}

// Shrink returns a simpler puzzle for which fails still holds. It must hold for p.
func Shrink(p puzzle.Puzzle, fails func(puzzle.Puzzle) bool) puzzle.Puzzle {
	p.Shown, p.Chosen = 0, 0
	s := &shrinker{Puzzle: p, fails: fails}
	for before := -1; before != s.kept; {
		before = s.kept
		if p.Kind == puzzle.Boggle {
			s.shrinkBoard()
		} else {
			s.shrinkMaps()
		}
	}
	return s.Puzzle
}

func (s *shrinker) try(p puzzle.Puzzle) bool {
	if p.SameWork(s.Puzzle) || !s.fails(p) {
		return false
	}
	s.Puzzle = p
	s.kept++
	return true
}

func (s *shrinker) tryGrid(i int, g puzzle.Grid) bool {
	p := s.Puzzle
	p.Grids = slices.Clone(p.Grids)
	p.Grids[i] = g
	return (p.Kind == puzzle.Boggle || hasTreasureAndGate(g)) && s.try(p)
}

// inRuns offers runs of a sequence to change, in ever shorter runs. It counts down, so a removal leaves the rest in place.
func inRuns(length int, change func(from, to int)) {
	for size := length; size > 0; size = min(size-1, (size+1)/2) {
		for to := length; to > 0; to -= size {
			change(max(to-size, 0), to)
		}
	}
}

// removing is inRuns for a sequence that gets shorter, and must keep at least so many.
func removing(length func() int, least int, remove func(from, to int)) {
	inRuns(length(), func(from, to int) {
		if to <= length() && length()-(to-from) >= least {
			remove(from, to)
		}
	})
}

func withoutRows(g puzzle.Grid, from, to int) puzzle.Grid {
	return slices.Delete(slices.Clone(g), from, to)
}

func withoutCols(g puzzle.Grid, from, to int) puzzle.Grid {
	g = slices.Clone(g)
	for row, line := range g {
		g[row] = line[:from] + line[to:]
	}
	return g
}

// plainer tries to give runs of a grid's cells their plainer forms.
func (s *shrinker) plainer(i int, form func(char byte) byte) {
	cols := s.Grids[i].Cols()
	inRuns(s.Grids[i].Rows()*cols, func(from, to int) {
		g := s.Grids[i]
		for row := from / cols; row*cols < to; row++ {
			line := []byte(g[row])
			for col := max(from-row*cols, 0); col < min(to-row*cols, cols); col++ {
				line[col] = form(line[col])
			}
			if string(line) != g[row] {
				g = slices.Clone(g)
				g[row] = string(line)
			}
		}
		s.tryGrid(i, g)
	})
}

func (s *shrinker) shrinkBoard() {
	tryWords := func(words []string) { s.try(puzzle.Puzzle{Kind: s.Kind, Grids: s.Grids, Words: words}) }
	removing(func() int { return len(s.Words) }, 1, func(from, to int) { tryWords(slices.Delete(slices.Clone(s.Words), from, to)) })
	for i := range s.Words {
		removing(func() int { return len(s.Words[i]) }, 1, func(from, to int) {
			words := slices.Clone(s.Words)
			words[i] = words[i][:from] + words[i][to:]
			tryWords(words)
		})
	}
	// The board stays square, so rows go together with as many columns.
	removing(func() int { return s.Grid().Rows() }, 1, func(from, to int) {
		g, size := withoutRows(s.Grid(), from, to), to-from
		for col := g.Cols() - size; col >= 0 && !s.tryGrid(0, withoutCols(g, col, col+size)); {
			col -= size
		}
	})
	s.plainer(0, func(byte) byte { return Filler })
}

func (s *shrinker) shrinkMaps() {
	removing(func() int { return len(s.Grids) }, 1, func(from, to int) {
		s.try(puzzle.Puzzle{Kind: s.Kind, Grids: slices.Delete(slices.Clone(s.Grids), from, to)})
	})
	for i := range s.Grids {
		removing(func() int { return s.Grids[i].Rows() - 2 }, 1, func(from, to int) { s.tryGrid(i, withoutRows(s.Grids[i], from+1, to+1)) })
		removing(func() int { return s.Grids[i].Cols() - 2 }, 1, func(from, to int) { s.tryGrid(i, withoutCols(s.Grids[i], from+1, to+1)) })
		s.plainer(i, walled)
		s.plainer(i, cleared)
		s.plainer(i, weakened)
	}
}

func walled(char byte) byte {
	if char == island.Treasure {
		return char
	}
	return island.Wall
}

func cleared(char byte) byte {
	if puzzle.IsBlock(char) {
		return island.Corridor
	}
	return char
}

// weakened is a softer block, or a smaller pack.
func weakened(char byte) byte {
	switch {
	case char == 'A':
		return island.EmptyGate
	case char > '1':
		return char - 1
	}
	return char
}

func hasTreasureAndGate(g puzzle.Grid) bool {
	hasGate := func(row string) bool { return strings.ContainsAny(row, puzzle.GateChars) }
	return len(g.Find(island.Treasure)) == 1 && slices.ContainsFunc(g, hasGate)
}
