package picture

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// The graph keeps each node where its cell is. An edge weighs the days that it takes to enter the cell at its head.

const (
	nodeRadius = 25
	// mostBlastEdges is how many can be told apart. With more, only those that the search follows are drawn.
	mostBlastEdges = 12
)

var (
	graphPaper = scene.Color{"#fffdf8", "#f5ead0", "#ffffff"}
	graphEdge  = Line{Color: scene.Same("#5b666c", "#000000")}
	nodeFills  = [...]scene.Color{unreached: white, visited: visitedFill, onFrontier: frontierFill, atHand: atHandFill}
)

// graphBounds leave out the walls around the nodes, of which there must be one.
func graphBounds(g puzzle.Grid) scene.Rect {
	var nodes []grid.Cell
	for _, cell := range scene.Whole(g.Rows(), g.Cols(), 0).Window.Cells() {
		if g.At(cell) != island.Wall {
			nodes = append(nodes, cell)
		}
	}
	return scene.Enclosing(nodes...)
}

// weight is that of the edge between two neighbours, if there is one.
func (l layer) weight(from, to grid.Cell) (days int, exists bool) {
	g := l.Grid
	if !g.Has(from) || !g.Has(to) || g.At(from) == island.Wall || g.At(from) == island.Treasure || l.shut(from) {
		return 0, false
	}
	if puzzle.IsBlock(g.At(to)) {
		return int(g.At(to) - '0'), true
	}
	return 0, g.At(to) == island.Corridor || g.At(to) == island.Treasure
}

func beside(c, side grid.Cell) grid.Cell {
	return grid.Cell{Row: c.Row + side.Row, Col: c.Col + side.Col}
}

// graph draws the layer as nodes and edges.
func (l layer) graph(view scene.View) []scene.Shape {
	paper := scene.Path{Data: graphBounds(l.Grid).Rounded(22), Fill: graphPaper, Stroke: scene.Same("#d8cdb2", "#000000"), Width: 1.5}
	shapes, route := []scene.Shape{paper}, l.part(l.route)
	if len(route) > 1 {
		shapes = append(shapes, scene.Path{Data: through(route, scene.Point{}), Stroke: scene.Same("#fdba74", "#cccccc"), Width: 22})
	}
	for _, cell := range view.Window.Cells() {
		if l.Grid.At(cell) != island.Wall && !l.shut(cell) {
			shapes = slices.Concat(shapes, l.edges(cell), l.node(cell, slices.Contains(route, cell)))
		}
	}
	return shapes
}

// edges draws those that leave a node. Two that go both ways at one weight share a line.
func (l layer) edges(from grid.Cell) (shapes []scene.Shape) {
	for i, side := range sides {
		to := beside(from, side)
		days, exists := l.weight(from, to)
		if !exists {
			continue
		}
		back, returns := l.weight(to, from)
		a, b, line, width := scene.Centre(from), scene.Centre(to), graphEdge, 2.6
		left, apart := a.Minus(b).Turned().Sized(1), 0.0
		if returns && back != days {
			apart = 7
		}
		if l.atHand != nil && l.added != nil && *l.atHand == l.state(from) && *l.added == l.state(to) {
			line, width = Current, 5
		}
		shapes = append(shapes, clearArc(a.Plus(left.Times(apart)), b.Plus(left.Times(apart)), 0, nodeRadius+2).arrow(line, width)...)
		if label := (scene.Text{Size: 23, Text: strconv.Itoa(days), Color: accent}); !returns || back != days || i < 2 {
			label.At = a.Plus(b).Times(0.5).Plus(left.Times(apart + 16))
			if days == 0 {
				label.Size, label.Color = 18, graphEdge.Color
			}
			shapes = append(shapes, label)
		}
	}
	return shapes
}

func (l layer) node(cell grid.Cell, onRoute bool) []scene.Shape {
	m, at, char := l.mark(l.state(cell)), scene.Centre(cell), l.Grid.At(cell)
	disc := scene.Path{Data: scene.Circle(at, nodeRadius), Fill: nodeFills[m.status], Stroke: ink, Width: 2.5}
	switch {
	case onRoute:
		disc.Fill, disc.Stroke, disc.Width = routeFill, Current.Color, 4
	case m.status == onFrontier:
		disc.Stroke, disc.Dash = violet, 6
	}
	shapes := []scene.Shape{disc}
	if m.status != unreached {
		shapes = append(shapes, fitted(scene.Text{At: at, Size: 31, Text: l.key(m), Color: statusInk[m.status]}, 42))
	}
	if char == island.Treasure || puzzle.IsGate(char) {
		landmark := scene.Group{At: at.Minus(scene.Pt(27, 27)), Scale: 0.54, Shapes: mapSprites()[char].Shapes}
		if m.status != unreached {
			landmark.At, landmark.Scale = at.Minus(scene.Pt(46, 46)), 0.32
		}
		shapes = append(shapes, landmark)
	}
	return shapes
}

// everyBlast lists the graph's edges between the layers on show, if they are few.
func (s MapSearch) everyBlast(high, low int) (edges [][2]replay.State) {
	for sticks := high; sticks > low && s.View == replay.Graph; sticks-- {
		l := layer{s, sticks}
		for _, from := range scene.Whole(s.Grid.Rows(), s.Grid.Cols(), 0).Window.Cells() {
			for _, side := range sides {
				if days, _ := l.weight(from, beside(from, side)); days > 0 {
					edges = append(edges, [2]replay.State{l.state(from), {Cell: beside(from, side), Layer: sticks - 1}})
				}
			}
		}
	}
	if len(edges) > mostBlastEdges {
		return nil
	}
	return edges
}
