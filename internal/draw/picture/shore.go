package picture

import (
	"math"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

var (
	sea      = scene.Color{"#74c7d0", "#123846", ""}
	shallows = scene.Color{"#9bdbdc", "#1a4d5a", ""}
	foam     = scene.Color{"#f2fcfa", "#6f9fa5", ""}
	wetSand  = scene.Color{"#e6cf9a", "#8f8363", ""}
	beach    = scene.Color{"#f8ebc6", "#b0a37e", ""}
)

// ShoreArea is what a game must show of a map and its shore. A phone has little width to spare, so the surf may run off the sides.
func ShoreArea(g puzzle.Grid) scene.Rect {
	area := Area(g)
	if !isSmall(g) {
		return area
	}
	return scene.Rect{X: -24, Y: -62, Width: area.Width + 2*24, Height: area.Height + 62 + 78}
}

// shore is the sea, and the beach on which a map stands.
func shore(g puzzle.Grid) scene.Scene {
	const horizon = 1e5
	s, coast := scene.Scene{Bounds: Area(g).Grown(90)}, coastOf(Area(g))
	s.Surround = []scene.Shape{scene.Path{Data: s.Bounds.Grown(horizon).Rounded(0), Fill: sea}, waves(s.Bounds)}
	s.Add(scene.Path{Data: s.Bounds.Rounded(30), Fill: sea},
		scene.Path{Data: coast, Stroke: shallows, Width: 72},
		scene.Path{Data: coast, Stroke: foam, Width: 22},
		scene.Path{Data: coast, Fill: beach, Stroke: wetSand, Width: 7},
		wash(Area(g).Moved(scene.Pt(0, 8)).Rounded(22), "#4a351830"))
	return s
}

// coastOf winds around an area, with wider beaches to the north and the south.
func coastOf(area scene.Rect) string {
	corners := [...]scene.Point{{}, {X: area.Width}, {X: area.Width, Y: area.Height}, {Y: area.Height}}
	var points []scene.Point
	for i, from := range corners {
		side := corners[(i+1)%4].Minus(from)
		out, steps := side.Turned().Sized(-1), math.Ceil(side.Length()/95)
		for step := range int(steps) + 1 {
			n := float64(len(points))
			width := (25 + 7*math.Sin(1.9*n) + 4*math.Sin(0.7*n)) * (1 + 0.65*math.Abs(out.Y))
			points = append(points, from.Plus(side.Times(float64(step)/steps)).Plus(out.Times(width)))
		}
	}
	var pen scene.Pen
	start := points[len(points)-1].Plus(points[0]).Times(0.5)
	pen.Do('M', start.X, start.Y)
	for i, p := range points {
		to := p.Plus(points[(i+1)%len(points)]).Times(0.5)
		pen.Do('Q', p.X, p.Y, to.X, to.Y)
	}
	return pen.Do('z').String()
}

// waves are strewn over the sea beyond an area.
func waves(area scene.Rect) scene.Path {
	const across, apart, reach = 250, 90, 810
	var pen scene.Pen
	all := area.Grown(reach)
	for _, c := range (scene.Window{Bottom: int(all.Height / apart), Right: int(all.Width / across)}).Cells() {
		at := scene.Pt(all.X+float64(c.Col*across+c.Row%2*across/2+scatter(c, 90)), all.Y+float64(c.Row*apart+scatter(c, 47)))
		if !area.Grown(8).Has(at.Plus(scene.Pt(-28, 0))) && !area.Grown(8).Has(at.Plus(scene.Pt(28, 0))) && scatter(c, 3) > 0 {
			pen.Do('M', at.X-28, at.Y).Do('q', 14, 12, 28, 0).Do('q', 14, 12, 28, 0)
		}
	}
	return scene.Path{Data: pen.String(), Stroke: scene.Color{"#ffffff66", "#ffffff1f", ""}, Width: 4.5}
}

// scenery stands on the outer wall, and never where there is anything to read: a gate, or the numbers of the [Rulers].
func scenery(g puzzle.Grid, robbed bool) (shapes []scene.Shape) {
	area, last := Area(g), grid.Cell{Row: g.Rows() - 1, Col: g.Cols() - 1}
	if g.At(last) == island.Wall {
		shapes = append(shapes, palm(scene.Pt(area.Width-22, area.Height+26), scene.Pt(-18, -62)))
	}
	if g.At(grid.Cell{Row: last.Row}) == island.Wall {
		shapes = append(shapes, palm(scene.Pt(28, area.Height+22), scene.Pt(22, -76)))
	}
	shapes = append(shapes, scene.Path{Data: star(scene.Pt(area.Width-10, -18), 4.5, 11, 11, 11, 11, 11),
		Fill: scene.Same("#f08a6c", ""), Stroke: scene.Same("#c4573c", ""), Width: 2})
	if col, found := wallNearMiddle(g, 0); found {
		seat := scene.Pt(scene.Centre(grid.Cell{Col: col}).X, 24)
		if col > 1 && g[0][col-1] == island.Wall {
			seat.X -= scene.Unit / 2 // between two columns, whose numbers would otherwise cover his hat
		}
		shapes = append(shapes, chimp(seat, robbed))
	}
	return shapes
}

func wallNearMiddle(g puzzle.Grid, row int) (col int, found bool) {
	for away := range g.Cols() / 2 {
		for _, col := range [...]int{(g.Cols()-1)/2 - away, g.Cols()/2 + away} {
			if 0 < col && col < g.Cols()-1 && g[row][col] == island.Wall {
				return col, true
			}
		}
	}
	return 0, false
}

// palm leans from its foot by a step to its crown.
func palm(foot, lean scene.Point) scene.Shape {
	trunk := new(scene.Pen).Do('M', -lean.X, -lean.Y).Do('Q', -lean.X, -lean.Y/2.5, 0, 0).String()
	fronds := func(color string, turns ...float64) scene.Path {
		var pen scene.Pen
		for _, turn := range turns {
			way := heading(turn)
			tip, bulge := way.Times(46).Plus(scene.Pt(0, 9)), way.Turned().Times(math.Copysign(1, -way.X))
			over, under := way.Times(28).Plus(bulge.Times(22)), way.Times(22).Minus(bulge.Times(4))
			pen.Do('M', 0, 0).Do('Q', over.X, over.Y, tip.X, tip.Y).Do('Q', under.X, under.Y, 0, 0)
		}
		return scene.Path{Data: pen.String(), Fill: scene.Same(color, "#ffffff"), Stroke: scene.Same("#17472f", "#000000"), Width: 2.5}
	}
	return scene.Group{At: foot.Plus(lean), Scale: 1, Shapes: []scene.Shape{
		shadow(4-lean.X, 4-lean.Y, 17), rod(trunk, "#b9803f", 8),
		fronds("#2f9155", 0.08, 0.42, 0.69, 0.82), fronds("#5cbd6b", 0.55, 0.95), inked(dot(-5, 6, 5)+dot(5, 7, 5), "#7a4a24"),
	}}
}

// boat lies on the south beach. The explorer waits in it until she has a gate to enter by.
func boat(g puzzle.Grid, manned bool, view scene.View) (shapes []scene.Shape) {
	col, found := wallNearMiddle(g, g.Rows()-1)
	if !found {
		return nil
	}
	at := scene.Pt(scene.Centre(grid.Cell{Col: col}).X, Area(g).Height+46)
	part := func(shapes ...scene.Shape) scene.Shape { return scene.Group{At: at, Scale: 1, Shapes: shapes} }
	shapes = append(shapes, part(scene.Path{Data: oval(0, 21, 58, 8), Fill: foam}, inked("M-54-6q54-20 108 0-54 22-108 0z", "#7a4a24")))
	if manned && view.Cell >= texturedCell {
		shapes = append(shapes, Explorer(at.Plus(scene.Pt(0, -26)), Pose{}, view))
	}
	hull := inked("M-54-6q54 14 108 0-6 27-30 28H-24q-24-1-30-28z", "#c9813b")
	return append(shapes, part(hull, streak("M-44 5q44 10 88 0", "#fffaf0", 3.5)))
}
