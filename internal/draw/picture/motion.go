package picture

import (
	"fmt"
	"math"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/solver/grid"
)

// Each of these draws a moment of something that happens on a cell. The moment runs from 0 to 1.

// fading returns a colour that grows clear as the moment passes. Paper has none.
func fading(color string, moment float64) scene.Color {
	return scene.Same(fmt.Sprintf("%s%02x", color, int(255*(1-moment*moment))), "")
}

func slowing(moment float64) float64 { return 1 - (1-moment)*(1-moment) }

// Ripple is a ring that spreads from a cell.
func Ripple(cell grid.Cell, moment float64) scene.Shape {
	ring := scene.Circle(scene.Centre(cell), 30+45*slowing(moment))
	return scene.Path{Data: ring, Stroke: fading(Current.Color[scene.Light], moment), Width: 6}
}

// Hop is a ball on its way between two tiles.
func Hop(from, to grid.Cell, moment float64) scene.Shape {
	step := scene.Centre(to).Minus(scene.Centre(from))
	height := 4 * moment * (1 - moment) * min(step.Length()/4, 60)
	at := scene.Centre(from).Plus(step.Times(moment)).Plus(scene.Pt(0, -height))
	return scene.Path{Data: scene.Circle(at, 11+height/10), Fill: Current.Color, Stroke: white, Width: 3}
}

// Sparks fly out of a block that is blasted.
func Sparks(cell grid.Cell, moment float64) []scene.Shape {
	const sparks = 10
	centre, reach := scene.Centre(cell), 35+55*slowing(moment)
	var pen scene.Pen
	for i := range sparks {
		sin, cos := math.Sincos(float64(2*i+1) * math.Pi / sparks)
		pen.Do('M', centre.X+sin*reach, centre.Y+cos*reach).Do('l', sin*16*(1-moment), cos*16*(1-moment))
	}
	return []scene.Shape{
		scene.Path{Data: scene.Circle(centre, reach*0.75), Fill: fading("#fde047", slowing(moment))},
		scene.Path{Data: pen.String(), Stroke: fading("#dc2626", moment), Width: 7},
	}
}

// Crumbs are tossed out of a block that is dug, and fall.
func Crumbs(cell grid.Cell, moment float64) (shapes []scene.Shape) {
	for i, toss := range []scene.Point{{X: -62, Y: -120}, {X: -30, Y: -190}, {X: 8, Y: -150}, {X: 40, Y: -180}, {X: 66, Y: -110}} {
		at := scene.Centre(cell).Plus(toss.Times(moment)).Plus(scene.Pt(0, 150*moment*moment-15))
		shapes = append(shapes, scene.Path{Data: scene.Around(at, 15, 13).Rounded(4), Fill: fading(stones[4+i], moment)})
	}
	return shapes
}
