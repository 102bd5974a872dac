// Package picture draws the two puzzles and their answers as scenes, with less detail as cells shrink.
package picture

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// The least size of a cell, in CSS pixels, for each level of detail.
const (
	letteredCell = 11 // letters and numbers; smaller cells are flat colours
	labelledCell = 34 // costs and order badges

	// UnlabelledCell is the largest that has none of those.
	UnlabelledCell = labelledCell - 1
)

var (
	tray     = scene.Color{"#27454a", "#1c3438", "#ffffff"}
	trayEdge = scene.Color{"", "#36565b", "#000000"}
	ink      = scene.Same("#1f2a30", "#000000")
	white    = scene.Same("#ffffff", "#ffffff")
	accent   = scene.Same("#9a3412", "#000000")
	// Text that stands beside a board is on the page's own ground.
	pageInk  = scene.Color{"#1f2a30", "#ece7db", "#000000"}
	quietInk = scene.Color{"#5b666c", "#a5b1b5", "#444444"}
	focus    = scene.Same("#1d6fe8", "")
)

// A Line is the look of a path.
type Line struct {
	Color, Casing scene.Color
	Plain         bool // without costs, badges or blasts
}

// The answer's path, and one that belongs to an older board and is about to be replaced.
var (
	Current  = Line{Color: scene.Same("#ea580c", "#000000"), Casing: white}
	Outdated = Line{Color: scene.Same("#8a949880", ""), Plain: true}
)

func (l Line) stroke(data string, width float64) []scene.Shape {
	return []scene.Shape{
		scene.Path{Data: data, Stroke: l.Casing, Width: width * 1.7},
		scene.Path{Data: data, Stroke: l.Color, Width: width},
	}
}

// arrow puts the head's casing under the shaft, so that the two look like one shape.
func (l Line) arrow(shaft, head string, width float64) []scene.Shape {
	shapes := []scene.Shape{scene.Path{Data: head, Stroke: l.Casing, Width: width}}
	shapes = append(shapes, l.stroke(shaft, width)...)
	return append(shapes, scene.Path{Data: head, Fill: l.Color, Stroke: l.Color, Width: width * 0.3})
}

// Cursor frames the cell that the keyboard acts on.
func Cursor(cell grid.Cell, view scene.View) []scene.Shape {
	side := view.AtLeast(94, 12)
	frame := scene.Around(scene.Centre(cell), side, side).Rounded(side / 6)
	return Line{Color: focus, Casing: white}.stroke(frame, view.AtLeast(3.5, 2.5))
}

// Area returns the rectangle that a grid's cells cover.
func Area(g puzzle.Grid) scene.Rect {
	return scene.Enclosing(grid.Cell{}, grid.Cell{Row: g.Rows() - 1, Col: g.Cols() - 1})
}

// mosaic colours the cells in view by their characters.
func mosaic(g puzzle.Grid, view scene.View, palette []scene.Color) scene.Mosaic {
	w := view.Window
	picks := make([]byte, 0, w.Rows()*w.Cols())
	for _, row := range g[w.Top:w.Bottom] {
		picks = append(picks, row[w.Left:w.Right]...)
	}
	return scene.Mosaic{Window: w, Picks: picks, Palette: palette}
}

// A stamper gathers cells by their sprites, in the order in which the sprites first come.
type stamper []scene.Stamps

func (s *stamper) add(sprite *scene.Sprite, cell grid.Cell, size float64) {
	for i := range *s {
		if stamps := &(*s)[i]; stamps.Sprite == sprite {
			stamps.Cells = append(stamps.Cells, cell)
			return
		}
	}
	*s = append(*s, scene.Stamps{Sprite: sprite, Cells: []grid.Cell{cell}, Size: size})
}

// fill adds a sprite at the size of its cell, unless it is nil.
func (s *stamper) fill(sprite *scene.Sprite, cell grid.Cell) {
	if sprite != nil {
		s.add(sprite, cell, scene.Unit)
	}
}

func (s stamper) shapes() (shapes []scene.Shape) {
	for _, stamps := range s {
		shapes = append(shapes, stamps)
	}
	return shapes
}

// stampAll stamps each cell in view with its sprite, if it has one and is large enough to show it.
func stampAll(view scene.View, spriteAt func(grid.Cell) *scene.Sprite) []scene.Shape {
	if view.Cell < letteredCell {
		return nil
	}
	var all stamper
	for _, cell := range view.Window.Cells() {
		all.fill(spriteAt(cell), cell)
	}
	return all.shapes()
}

// pill is a short text on a white lozenge.
func pill(at scene.Point, size float64, text string, edge scene.Color) []scene.Shape {
	box := pillBox(at, size, text)
	return []scene.Shape{
		scene.Path{Data: box.Rounded(box.Height / 2), Fill: white, Stroke: edge, Width: size * pillEdge},
		scene.Text{At: at, Size: size, Text: text, Color: accent},
	}
}

const pillEdge = 1.0 / 7 // of the size of its text

func pillBox(at scene.Point, size float64, text string) scene.Rect {
	width := 1.1
	for _, char := range text {
		if char >= firstWide {
			width++
		} else {
			width += 0.56
		}
	}
	return scene.Around(at, size*width, size*1.65)
}
