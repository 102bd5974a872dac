package picture

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Spelling is a word's path as arrows, with the order of its tiles and the cost of each jump longer than one step.
// None of that covers a letter.
type Spelling struct {
	Path []grid.Cell
	Line Line
	// Rival is a second path. It is dashed, has hollow heads and starts at a ring, so that it needs no colour to be told apart.
	Rival []grid.Cell
	// Undrawn is how many of the last jumps are still to come. Of the one under way, a part is drawn.
	Undrawn float64
	// Lit is the one jump that stands out, counted from 1, or 0.
	Lit int
}

var unlitLine = Line{Color: scene.Same("#94a3a699", "#bbbbbb")}

// Jumps draws the whole of one path.
func Jumps(path []grid.Cell, line Line, view scene.View) []scene.Shape {
	return Spelling{Path: path, Line: line}.Draw(view)
}

// Draw puts everything where it will stay, however much is drawn or lit.
func (s Spelling) Draw(view scene.View) []scene.Shape {
	switch {
	case len(s.Path)+len(s.Rival) == 0:
		return nil
	case view.Cell < letteredCell:
		return s.tiny(view)
	}
	l := newLayout(view, s.Path, s.Rival)
	arrows := l.arrows(s.Path)
	shapes := l.drawRival(s.Rival)
	var lit []scene.Shape
	for i, a := range arrows {
		switch part := s.drawn() - float64(i); {
		case a.course == nil || part <= 0:
		case part < 1:
			shapes = append(shapes, s.Line.stroke(scene.Polyline(a.upTo(part*a.length())...), l.width)...)
		case s.Lit == i+1:
			lit = a.draw(s.Line, l.width)
		case s.Lit > 0:
			shapes = append(shapes, a.draw(unlitLine, l.width)...)
		default:
			shapes = append(shapes, a.draw(s.Line, l.width)...)
		}
	}
	shapes = append(shapes, lit...)
	switch {
	case s.Line.Plain || len(s.Path) == 0:
		return shapes
	case view.Cell < labelledCell:
		return append(shapes, s.Line.stroke(scene.Around(scene.Centre(s.Path[0]), scene.Unit, scene.Unit).Rounded(24), l.width)...)
	}
	return slices.Concat(shapes, s.costs(l, arrows), s.numbers(l))
}

// drawn is how many jumps are.
func (s Spelling) drawn() float64 { return float64(len(s.Path)-1) - s.Undrawn }

// Tiles returns those that should stand out.
func (s Spelling) Tiles() []grid.Cell {
	if s.Lit > 0 {
		return s.Path[s.Lit-1 : s.Lit+1]
	}
	return slices.Concat(s.Path[:int(s.drawn()+1)], s.Rival)
}

func (a arrow) head() string { return scene.Polyline(a.end(), a.wings[0], a.wings[1]) + "z" }

func (a arrow) draw(line Line, width float64) []scene.Shape {
	return line.arrow(scene.Polyline(a.neck...), a.head(), width)
}

func (l *layout) drawRival(path []grid.Cell) (shapes []scene.Shape) {
	if len(path) == 0 {
		return nil
	}
	thin := l.width * 0.7
	for _, a := range l.arrows(path) {
		if a.course != nil {
			shaft, head := scene.Polyline(a.neck...), a.head()
			shapes = append(shapes,
				scene.Path{Data: head, Stroke: white, Width: l.width},
				scene.Path{Data: shaft, Stroke: white, Width: thin * 2},
				scene.Path{Data: shaft, Stroke: rival, Width: thin, Dash: thin * 1.8},
				scene.Path{Data: head, Fill: white, Stroke: rival, Width: thin * 0.7})
		}
	}
	radius := 2.2 * l.width
	at := l.onTile(path[0], radius)
	return append(shapes, scene.Path{Data: scene.Circle(at, radius-thin/2), Fill: white, Stroke: rival, Width: thin})
}

// numbers gives the order of the tiles. The first stands out.
func (s Spelling) numbers(l *layout) (shapes []scene.Shape) {
	radius := l.view.AtLeast(10, 7.5)
	for i, cell := range s.Path {
		at := l.onTile(cell, radius)
		if float64(i) > s.drawn() || s.Lit > 0 && i != s.Lit && i != s.Lit-1 || !l.sees(cell, cell) {
			continue
		}
		number, fill := strconv.Itoa(i+1), ink
		if i == 0 {
			fill = accent
		}
		shapes = append(shapes,
			scene.Path{Data: scene.Circle(at, radius), Fill: fill},
			scene.Text{At: at, Size: radius * min(1.2, 2.6/float64(len(number))), Text: number, Color: white})
	}
	return shapes
}

func (s Spelling) costs(l *layout, arrows []arrow) (shapes []scene.Shape) {
	for i, a := range arrows {
		cost := puzzle.Jump(s.Path[i], s.Path[i+1])
		if cost == 1 || a.course == nil {
			continue
		}
		label, size := "+"+strconv.Itoa(cost), l.view.AtLeast(11, 9)
		width, height, edge := size*(0.7+0.6*float64(len(label))), size*1.5, size/7
		at := l.onArrow(a, width+edge, height+edge)
		if float64(i+1) <= s.drawn() && (s.Lit == 0 || s.Lit == i+1) {
			shapes = append(shapes,
				scene.Path{Data: scene.Around(at, width, height).Rounded(height / 2), Fill: white, Stroke: s.Line.Color, Width: edge},
				scene.Text{At: at, Size: size, Text: label, Color: accent})
		}
	}
	return shapes
}

// tiny is for tiles that show no letters: a line from a dot, in a frame that helps the eye to find it on a large board.
func (s Spelling) tiny(view scene.View) []scene.Shape {
	shapes := BestPath(s.Rival, s.Rival, view)
	if len(s.Path) == 0 {
		return shapes
	}
	width, margin := view.AtLeast(0, 2.5), view.AtLeast(0, 12)
	drawn := s.Path[:int(s.drawn()+1)]
	if s.Lit > 0 {
		shapes, drawn = append(shapes, unlitLine.stroke(through(drawn, scene.Point{}), width)...), s.Tiles()
	}
	shapes = append(shapes, s.Line.stroke(through(drawn, scene.Point{}), width)...)
	if s.Line.Plain {
		return shapes
	}
	return append(shapes,
		scene.Path{Data: scene.Circle(scene.Centre(drawn[0]), view.AtLeast(0, 3.5)), Fill: ink, Stroke: white, Width: view.AtLeast(0, 1.5)},
		scene.Path{Data: scene.Enclosing(s.Path...).Grown(margin).Rounded(margin), Stroke: s.Line.Color, Width: width})
}

// through is a line through the cells, moved aside from their centres.
func through(cells []grid.Cell, aside scene.Point) string {
	var points []scene.Point
	for _, cell := range cells {
		points = append(points, scene.Centre(cell).Plus(aside))
	}
	return scene.Polyline(points...)
}
