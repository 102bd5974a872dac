package picture

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// What a search has made of a cell. watch.css has the same colours, for the legend.
const (
	settled = 1 + iota
	frontier
)

const (
	numberedCell = 20  // CSS pixels
	mostNumbers  = 500 // each is drawn by itself, so more would make playback stutter
)

var (
	violet      = scene.Same("#6d28d9", "#000000")
	searchTints = []scene.Color{settled: scene.Same("#2b8fd659", "#00000020"), frontier: scene.Same("#8b5cf680", "")}

	// The frontier is framed as well as tinted.
	frontierFrame = spriteOf(scene.Path{Data: tileOutline, Fill: scene.Same("#8b5cf630", ""), Stroke: violet, Width: 5, Dash: 11})
	triedTile     = spriteOf(scene.Path{Data: tileOutline, Fill: searchTints[settled]})
	tileOutline   = scene.Rect{X: 6, Y: 6, Width: 88, Height: 88}.Rounded(14)

	bestLine   = Line{Color: rival, Plain: true}
	triedLine  = Line{Color: Current.Color, Casing: white, Plain: true}
	faultLine  = Line{Color: red, Casing: white}
	latestLine = Line{Color: ink, Casing: white}
)

// A Search is a replay, as it is to be drawn.
type Search struct {
	*replay.Player
	Best      []grid.Cell   // the true best path, if the method's is wrong
	Fault     *replay.Fault // or nil
	Overshoot replay.Overshoot
}

// A searchLook is what differs between the puzzles.
type searchLook struct {
	ground  scene.Scene
	line    func(path, blasts []grid.Cell, line Line) []scene.Shape
	attempt Line
	open    func(grid.Cell) bool // it is on the frontier
	done    *scene.Sprite        // for a cell that has been dealt with, or nil to tint it
	marks   []scene.Shape        // under the path
	numbers []scene.Shape
}

func (s Search) draw(view scene.View, look searchLook) []scene.Shape {
	board := look.ground
	board.Add(s.tints(view, look)...)
	board.Add(look.marks...)
	if s.UnderWay() {
		return slices.Concat(board.Shapes, s.attempt(view, look), look.numbers)
	}
	if s.Fault != nil {
		board.Add(dashed(look.line(s.Best, nil, bestLine), view)...)
	}
	if !s.GaveUp {
		board.Add(look.line(s.Path, s.Blasts, Current)...)
	}
	board.Add(look.numbers...)
	if s.Fault != nil {
		board.Add(ring(s.Fault.Cell, faultLine, view)...)
	}
	return board.Shapes
}

// attempt draws the path of the latest step, over the best so far.
func (s Search) attempt(view scene.View, look searchLook) []scene.Shape {
	step := s.Step(s.At())
	best, _ := s.PathTo(s.LastFound())
	path, blasts := s.PathTo(s.At())
	shapes := dashed(look.line(best, nil, bestLine), view)
	switch step.Kind {
	case trace.Flood:
		return nil
	case trace.Prune:
		shapes = append(shapes, look.line(path[max(len(path)-2, 0):], nil, Outdated)...)
		path = path[:len(path)-1]
	}
	return slices.Concat(shapes, look.line(path, blasts, look.attempt), ring(step.Cell, latestLine, view))
}

func (s Search) tints(view scene.View, look searchLook) []scene.Shape {
	w := view.Window
	tints := scene.Mosaic{Window: w, Picks: make([]byte, w.Rows()*w.Cols()), Palette: searchTints}
	var stamps stamper
	for i := range tints.Picks {
		cell := grid.Cell{Row: w.Top + i/w.Cols(), Col: w.Left + i%w.Cols()}
		switch open, done := look.open(cell), s.Mark(cell).Done > 0; {
		case open && view.Cell >= letteredCell:
			stamps.add(frontierFrame, cell, scene.Unit)
		case open:
			tints.Picks[i] = frontier
		case done && view.Cell >= letteredCell && look.done != nil:
			stamps.add(look.done, cell, scene.Unit)
		case done:
			tints.Picks[i] = settled
		}
	}
	return append([]scene.Shape{tints}, stamps.shapes()...)
}

func ring(cell grid.Cell, line Line, view scene.View) []scene.Shape {
	return line.stroke(scene.Circle(scene.Centre(cell), view.AtLeast(52, 8)), view.AtLeast(3, 2.5))
}

// dashed breaks up lines and keeps them thin, so that they hide behind a path that goes the same way.
func dashed(shapes []scene.Shape, view scene.View) []scene.Shape {
	for i, shape := range shapes {
		if path, ok := shape.(scene.Path); ok && path.Fill == (scene.Color{}) {
			path.Width = min(path.Width, view.AtLeast(8, 2.5))
			path.Dash = 2 * path.Width
			shapes[i] = path
		}
	}
	return shapes
}
