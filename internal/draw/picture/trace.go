package picture

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Trace is what someone's own program has said of its search so far.
type Trace struct {
	Labels map[grid.Cell]string // the latest for each cell that it has visited, which may be empty
	Path   []grid.Cell
	Latest *grid.Cell
}

// Draw lays the trace over its board.
func (t Trace) Draw(view scene.View) []scene.Shape {
	w := view.Window
	tints := scene.Mosaic{Window: w, Picks: make([]byte, w.Rows()*w.Cols()), Palette: searchTints}
	var labels []scene.Shape
	for i := range tints.Picks {
		cell := grid.Cell{Row: w.Top + i/w.Cols(), Col: w.Left + i%w.Cols()}
		label, visited := t.Labels[cell]
		if visited {
			tints.Picks[i] = settled
		}
		if label != "" && view.Cell >= labelledCell {
			labels = append(labels, pill(scene.Centre(cell).Plus(scene.Pt(-14, -34)), view.AtLeast(13, 9), label, violet)...)
		}
	}
	shapes := []scene.Shape{tints}
	if len(t.Path) > 0 {
		shapes = append(shapes, Current.stroke(through(t.Path, scene.Point{}), view.AtLeast(6, 2.5))...)
	}
	if t.Latest != nil {
		shapes = append(shapes, ring(*t.Latest, latestLine, view)...)
	}
	return append(shapes, labels...)
}
