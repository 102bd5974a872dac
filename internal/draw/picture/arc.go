package picture

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
)

// An arc is a quadratic Bézier curve.
type arc struct{ from, control, to scene.Point }

// clearArc keeps so far from both of its ends.
func clearArc(from, to scene.Point, bend, clearance float64) arc {
	step := to.Minus(from)
	control := from.Plus(step.Times(0.5)).Plus(step.Turned().Sized(bend))
	return arc{from.Plus(control.Minus(from).Sized(clearance)), control, to.Plus(control.Minus(to).Sized(clearance))}
}

func (a arc) at(t float64) scene.Point {
	return a.from.Times((1 - t) * (1 - t)).Plus(a.control.Times(2 * t * (1 - t))).Plus(a.to.Times(t * t))
}

func (a arc) arrow(line Line, width float64) []scene.Shape {
	back := a.control.Minus(a.to).Sized(width * 2.7)
	neck, wing := a.to.Plus(back), back.Turned().Times(0.55)
	shaft := new(scene.Pen).Do('M', a.from.X, a.from.Y).Do('Q', a.control.X, a.control.Y, neck.X, neck.Y).String()
	head := scene.Polyline(a.to, neck.Plus(wing), neck.Minus(wing)) + "z"
	return line.arrow(shaft, head, width)
}
