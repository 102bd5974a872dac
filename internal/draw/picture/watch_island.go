package picture

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
	"github.com/hopblast/hopblast/solver/trace"
)

// A MapSearch is a replay on a Chimp Island map.
type MapSearch struct {
	Search
	// ground is the map as it is drawn. On the textbook's grid, with no corridors and no sticks, a 1 is only a step and looks like floor.
	ground puzzle.Grid
}

// From this size up, in CSS pixels, a cell has room for g, h and f.
const roomyCell = 44

const mostPlainCells = 20_000 // the ground is made anew for each frame

var (
	overshot  = spriteOf(scene.Path{Data: "M5 66V95H34z", Fill: red, Stroke: white, Width: 3})
	plainStep = spriteOf(scene.Text{At: scene.Pt(50, 50), Size: 30, Text: "1", Color: scene.Same("#1f2a3059", "#999999")})
	// Each of these points at the neighbour on one side.
	parentArrows = sync.OnceValue(func() map[grid.Cell]*scene.Sprite {
		arrows := map[grid.Cell]*scene.Sprite{}
		for _, side := range []grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			way := scene.Pt(float64(side.Col), float64(side.Row))
			base, wing := scene.Pt(50, 50).Plus(way.Times(31)), way.Turned().Times(11)
			head := scene.Polyline(base.Plus(way.Times(17)), base.Plus(wing), base.Minus(wing)) + "z"
			arrows[side] = spriteOf(scene.Path{Data: head, Fill: scene.Same("#1e3a8a", "#000000"), Stroke: white, Width: 2.5})
		}
		return arrows
	})
)

// Draw shows the state of the search. Before the first step and after the last, it shows the method's answer.
func (s MapSearch) Draw(view scene.View) []scene.Shape {
	g, unlabelled := s.Puzzle.Grid(), view
	s.ground = g
	needsNoDig := func(row string) bool { return strings.ContainsAny(row, "."+puzzle.GateChars[1:]) }
	if !slices.ContainsFunc(g, needsNoDig) && g.Rows()*g.Cols() <= mostPlainCells {
		s.ground = g.With(island.Corridor, g.Find('1')...)
	}
	unlabelled.Cell = min(view.Cell, UnlabelledCell) // labels would hide the search's numbers
	return s.draw(view, searchLook{
		ground: Map(s.ground, view), attempt: Current,
		marks:   append(s.plainSteps(view), s.overshoots(view)...),
		numbers: append(s.arrows(view), s.figures(view)...),
		open:    func(cell grid.Cell) bool { return s.Mark(cell).Queued > 0 },
		line: func(path, blasts []grid.Cell, line Line) []scene.Shape {
			// Route marks only the blocks among the digs.
			digs := slices.DeleteFunc(slices.Clone(path), func(c grid.Cell) bool { return slices.Contains(blasts, c) })
			return Route(s.ground, island.Result{Route: path, Blasts: blasts, Digs: digs}, line, unlabelled)
		},
	})
}

func (s MapSearch) plainSteps(view scene.View) []scene.Shape {
	return stampAll(view, func(c grid.Cell) *scene.Sprite {
		if s.ground.At(c) == s.Puzzle.Grid().At(c) {
			return nil
		}
		return plainStep
	})
}

// overshoots marks a corner of each such cell, or tints one that is too small for that. A search under way needs the room.
func (s MapSearch) overshoots(view scene.View) []scene.Shape {
	g, cells := s.Puzzle.Grid(), s.Overshoot.Cells
	switch {
	case s.Overshoot.Count == 0 || s.UnderWay():
		return nil
	case view.Cell < letteredCell:
		palette := []scene.Color{{}, scene.Same("#dc262666", "")}
		return []scene.Shape{scene.Mosaic{Window: scene.Window{Bottom: g.Rows(), Right: g.Cols()}, Picks: cells, Palette: palette}}
	}
	return stampAll(view, func(c grid.Cell) *scene.Sprite {
		if cells[c.Row*g.Cols()+c.Col] == 0 {
			return nil
		}
		return overshot
	})
}

func (s MapSearch) arrows(view scene.View) []scene.Shape {
	if view.Cell < numberedCell {
		return nil
	}
	return stampAll(view, func(c grid.Cell) *scene.Sprite {
		mark := s.Mark(c)
		if !mark.Reached() || s.Step(int(mark.Way)).From == 0 {
			return nil
		}
		parent := s.Step(s.Step(int(mark.Way)).From).Cell
		return parentArrows()[grid.Cell{Row: parent.Row - c.Row, Col: parent.Col - c.Col}]
	})
}

// figures writes the days so far on each cell that has been reached and, where there is room, the estimate and the sum.
func (s MapSearch) figures(view scene.View) (shapes []scene.Shape) {
	if view.Cell < numberedCell {
		return nil
	}
	w, count := view.Window, 0
	for i := range w.Rows() * w.Cols() {
		cell := grid.Cell{Row: w.Top + i/w.Cols(), Col: w.Left + i%w.Cols()}
		if mark := s.Mark(cell); mark.Reached() {
			if count++; count > mostNumbers {
				return nil
			}
			shapes = append(shapes, s.figuresOf(s.Step(int(mark.Way)), view)...)
		}
	}
	return shapes
}

func (s MapSearch) figuresOf(way trace.Step, view scene.View) (shapes []scene.Shape) {
	write := func(x, y float64, n int, color scene.Color) {
		at, size := scene.Centre(way.Cell).Plus(scene.Pt(x, y)), view.AtLeast(17, 10)
		if s.ground.At(way.Cell) != island.Corridor {
			badge := scene.Around(at, size*(0.6+0.62*float64(len(fmt.Sprint(n)))), size*1.25).Rounded(size * 0.6)
			shapes = append(shapes, scene.Path{Data: badge, Fill: white})
		}
		shapes = append(shapes, scene.Text{At: at, Size: size * 1.05, Text: fmt.Sprint(n), Color: color})
	}
	if view.Cell < labelledCell && s.ground.At(way.Cell) != island.Corridor {
		return nil // on a small block it would hide the hardness
	}
	switch frontier := s.Method.Frontier; {
	case view.Cell >= roomyCell && frontier == methods.HeapByF:
		write(30, 32, way.Cost+way.Bound, accent)
		fallthrough
	case view.Cell >= roomyCell && frontier == methods.HeapByH:
		write(30, -32, way.Bound, violet)
	}
	write(-30, -32, way.Cost, ink)
	return shapes
}
