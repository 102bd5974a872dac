package picture

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// A BoardSearch is a replay on a Super Boggle board.
type BoardSearch struct {
	Search
	Position int  // of the word: whose tiles are the frontier, and whose table is shown; -1 for none
	Reuses   bool // the method thinks every tile free
}

// Draw shows the state of the search. Before the first step and after the last, it shows the method's answer.
func (s BoardSearch) Draw(view scene.View) []scene.Shape {
	g, word := s.Puzzle.Grid(), s.Puzzle.Word()
	var taken []grid.Cell
	if s.Position >= 0 && s.At() > 0 && s.Step(s.At()).Kind == trace.Try && !s.Reuses {
		taken, _ = s.PathTo(s.At())
	}
	return s.draw(view, searchLook{
		ground: Board(g, word, nil, view), attempt: triedLine, done: triedTile, numbers: s.table(view),
		line: func(path, _ []grid.Cell, line Line) []scene.Shape { return Jumps(path, line, view) },
		open: func(cell grid.Cell) bool {
			return s.Position >= 0 && g.At(cell) == word[s.Position] && !slices.Contains(taken, cell)
		},
	})
}

// table writes the entries for one letter.
func (s BoardSearch) table(view scene.View) (shapes []scene.Shape) {
	if view.Cell < numberedCell || s.Position < 0 {
		return nil
	}
	count := 0
	for n, last := s.Table(s.Position); n <= last; n++ {
		if step := s.Step(n); view.Window.Has(step.Cell) {
			corner := scene.Centre(step.Cell).Plus(scene.Pt(-28, -30))
			shapes = append(shapes, pill(corner, view.AtLeast(14, 10)*0.9, strconv.Itoa(step.Bound), violet)...)
			count++
		}
		if count > mostNumbers {
			return nil
		}
	}
	return shapes
}
