package picture

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/solver/grid"
)

var (
	rival  = scene.Same("#1d4ed8", "#000000")
	advice = Line{Color: scene.Same("#15803d", "#000000"), Casing: white}
)

// Player draws a small figure at a point.
func Player(at scene.Point, view scene.View) []scene.Shape {
	size := view.AtLeast(scene.Unit, 22) / scene.Unit
	body := new(scene.Pen).Do('M', at.X-16*size, at.Y+18*size).Do('a', 16*size, 15*size, 0, 0, 1, 32*size, 0).Do('z')
	return []scene.Shape{
		scene.Path{Data: scene.Circle(at, 33*size), Fill: Current.Color, Stroke: white, Width: 5 * size},
		scene.Path{Data: scene.Circle(at.Plus(scene.Pt(0, -9*size)), 9*size) + body.String(), Fill: white},
	}
}

// captionedCell is the least side, in pixels, at which a label between two rows covers nothing in them.
const captionedCell = 64

// Callout frames a cell, with a word or two on its upper edge if there is room.
func Callout(cell grid.Cell, text string, view scene.View) []scene.Shape {
	return callout(cell, text, advice, view)
}

// Mistake is a [Callout] in red.
func Mistake(cell grid.Cell, text string, view scene.View) []scene.Shape {
	return callout(cell, text, faultLine, view)
}

func callout(cell grid.Cell, text string, line Line, view scene.View) []scene.Shape {
	at, side := scene.Centre(cell), view.AtLeast(92, 16)
	frame := line.stroke(scene.Around(at, side, side).Rounded(side/6), view.AtLeast(6, 3))
	if view.Cell < captionedCell {
		return frame
	}
	size := view.AtLeast(13, 11)
	return append(frame, pill(scene.Pt(at.X, max(at.Y-side/2-size/2, size/2)), size, text, line.Color)...)
}

// BestPath draws a dashed line from a ring, with a dot on each stop. It runs off centre, so that a player's path shows beside it.
func BestPath(path, stops []grid.Cell, view scene.View) []scene.Shape {
	if len(path) == 0 {
		return nil
	}
	aside, width := scene.Pt(27, 27), view.AtLeast(3.5, 3)
	line, start := through(path, aside), scene.Centre(path[0]).Plus(aside)
	shapes := []scene.Shape{
		scene.Path{Data: line, Stroke: white, Width: width * 1.8},
		scene.Path{Data: line, Stroke: rival, Width: width, Dash: width * 2.2},
	}
	for _, cell := range stops {
		dot := scene.Circle(scene.Centre(cell).Plus(aside), width*1.7)
		shapes = append(shapes, scene.Path{Data: dot, Fill: rival, Stroke: white, Width: width / 2})
	}
	return append(shapes, scene.Path{Data: scene.Circle(start, width*2.2), Fill: white, Stroke: rival, Width: width})
}
