package picture

import (
	"math"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Diagram is a picture that knows its room, so that it can be set beside others.
type Diagram struct {
	Bounds scene.Rect
	Draw   func(scene.Camera) []scene.Shape
	// At gives the state that a cell of the picture stands for, if any.
	At func(grid.Cell) (replay.State, bool)
}

// A Maker lays a diagram out for its share of the screen.
type Maker func(share scene.Screen) Diagram

// Whole makes a diagram of a picture of a whole grid.
func Whole(g puzzle.Grid, bounds scene.Rect, draw func(scene.View) []scene.Shape) Diagram {
	return Diagram{
		Bounds: bounds,
		Draw:   func(camera scene.Camera) []scene.Shape { return draw(camera.View(g.Rows(), g.Cols())) },
		At: func(c grid.Cell) (replay.State, bool) {
			return replay.State{Cell: c, Layer: replay.AllLayers}, g.Has(c)
		},
	}
}

// with adds shapes, and any room that they need.
func (d Diagram) with(room scene.Rect, more func(scene.Camera) []scene.Shape) Diagram {
	draw := func(camera scene.Camera) []scene.Shape { return append(d.Draw(camera), more(camera)...) }
	return Diagram{d.Bounds.Joined(room), draw, d.At}
}

// pixel returns the length of one, in units, when the diagram fills a screen.
func (d Diagram) pixel(screen scene.Screen) float64 {
	return scene.Unit / scene.Fit(d.Bounds, screen).CellSize()
}

// titlePixels grows with the screen, so that a title can be read on a projector or a slide.
func titlePixels(screen scene.Screen) float64 { return max(16, (screen.Width+screen.Height)/70) }

// Titled puts a name above the diagram.
func (d Diagram) Titled(title string, share scene.Screen) Diagram { return d.titled(title, 0, share) }

// titled draws so many sticks of dynamite before the name.
func (d Diagram) titled(title string, sticks int, share scene.Screen) Diagram {
	const stickWidth = 0.7 // in ems
	room := scene.Rect{X: d.Bounds.X, Width: d.Bounds.Width, Height: max(68, 1.25*titlePixels(share)*d.pixel(share))}
	room.Y = d.Bounds.Y - room.Height
	return d.with(room, func(camera scene.Camera) (shapes []scene.Shape) {
		at := scene.Pt(max(room.X, 0), room.Middle().Y)
		fits := (room.Right() - at.X) / (ems(title) + stickWidth*float64(sticks))
		size := min(room.Height*0.74, titlePixels(camera.Screen)*scene.Unit/camera.CellSize(), fits)
		for range sticks {
			shapes = append(shapes, stickAt(at.Plus(scene.Pt(size*0.2, 0)), size*1.35))
			at.X += stickWidth * size
		}
		return append(shapes, scene.Text{At: at, Size: size, Text: title, Color: pageInk, Start: true})
	})
}

// An Arrangement is diagrams in rows. The first stays where it is, and the rest are moved by whole cells.
type Arrangement struct {
	Bounds  scene.Rect
	Parts   []Diagram
	Offsets []grid.Cell
}

// Arrange puts as many diagrams in a row as shows them largest.
func Arrange(screen scene.Screen, makers ...Maker) (best Arrangement) {
	largest := 0.0
	rows := func(across int) int { return (len(makers) + across - 1) / across }
	for across := len(makers); across > 0; across-- {
		if across > 1 && rows(across-1) == rows(across) { // two and two look better than three and one
			continue
		}
		share := screen
		share.Width /= float64(across)
		share.Height /= float64(rows(across))
		var parts []Diagram
		for _, maker := range makers {
			parts = append(parts, maker(share))
		}
		// One row reads best, so more must be clearly larger.
		if a := inRows(parts, across); scale(a.Bounds, screen) > 1.1*largest {
			best, largest = a, scale(a.Bounds, screen)
		}
	}
	return best
}

func scale(bounds scene.Rect, screen scene.Screen) float64 {
	return min(screen.Width/bounds.Width, screen.Height/bounds.Height)
}

func inRows(parts []Diagram, across int) Arrangement {
	a, first := Arrangement{Bounds: parts[0].Bounds, Parts: parts}, parts[0].Bounds
	gap := max(first.Width, first.Height) / 50
	past := func(edge, start float64) int { return int(math.Ceil((edge + gap - start) / scene.Unit)) }
	level := func(middle, own float64) int { return int(math.Round((middle - own) / scene.Unit)) }
	var by grid.Cell
	for i, part := range parts {
		switch box := part.Bounds; {
		case i == 0:
		case i%across == 0:
			by = grid.Cell{Row: past(a.Bounds.Bottom(), box.Y), Col: level(first.Middle().X, box.Middle().X)}
		default:
			before := parts[i-1].Bounds.Moved(scene.Corner(by))
			by = grid.Cell{Row: level(before.Middle().Y, box.Middle().Y), Col: past(before.Right(), box.X)}
		}
		a.Offsets, a.Bounds = append(a.Offsets, by), a.Bounds.Joined(part.Bounds.Moved(scene.Corner(by)))
	}
	return a
}

func (a Arrangement) Draw(camera scene.Camera) (shapes []scene.Shape) {
	for i, part := range a.Parts {
		group := scene.Moved(a.Offsets[i], nil)
		group.Shapes = part.Draw(camera.Within(group))
		shapes = append(shapes, group)
	}
	return shapes
}

// At gives the state that a cell of the picture stands for, and its part. That is -1 if there is none.
func (a Arrangement) At(c grid.Cell) (part int, state replay.State) {
	for i, by := range a.Offsets {
		if state, found := a.Parts[i].At(grid.Cell{Row: c.Row - by.Row, Col: c.Col - by.Col}); found {
			return i, state
		}
	}
	return -1, state
}

func (a Arrangement) diagram() Diagram {
	return Diagram{a.Bounds, a.Draw, func(c grid.Cell) (replay.State, bool) {
		part, state := a.At(c)
		return state, part >= 0
	}}
}
