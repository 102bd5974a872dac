// Package board turns the pointer and the keyboard into strokes on a grid, and moves the camera over it.
package board

import (
	"math"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

const (
	closestCell = 300 // CSS pixels
	legibleSide = 24  // cells
	zoomStep    = 1.5
)

// A Subject is what a viewport looks at.
type Subject interface {
	Bounds() scene.Rect
	// Path is what "Go to the path" shows. It is not known while Waiting.
	Path() []grid.Cell
	Waiting() bool
}

// A Viewport is where on a place's grid the visitor is looking, and the cell that their keyboard is on.
type Viewport struct {
	Subject Subject
	Cursor  grid.Cell
	// Numbered leaves room for the numbers of the rows and columns.
	Numbered bool

	place  *place.Place
	screen *scene.Screen

	centre     scene.Point
	cell       float64 // in CSS pixels; 0 shows the whole grid
	rows, cols int     // of the grid that was zoomed into
	wantsPath  bool
}

// NewViewport looks where the place was last looked at. The screen may change under it.
func NewViewport(p *place.Place, screen *scene.Screen) *Viewport {
	v := &Viewport{place: p, screen: screen}
	p.Remember("view/x", &v.centre.X)
	p.Remember("view/y", &v.centre.Y)
	p.Remember("view/cell", &v.cell)
	p.Remember("view/rows", &v.rows)
	p.Remember("view/columns", &v.cols)
	p.Remember("cursor/row", &v.Cursor.Row)
	p.Remember("cursor/column", &v.Cursor.Col)
	v.Follow()
	return v
}

func (v *Viewport) grid() puzzle.Grid { return v.place.Puzzle().Grid() }

// Follow keeps up with an edit that changes the grid's size, and with a path that was asked for.
func (v *Viewport) Follow() {
	g := v.grid()
	if g.Rows() != v.rows || g.Cols() != v.cols {
		v.rows, v.cols = g.Rows(), g.Cols()
		v.Fit()
	}
	v.Cursor = g.Nearest(v.Cursor)
	if v.wantsPath && !v.Subject.Waiting() {
		v.wantsPath = false
		inView := v.View().Window
		if slices.ContainsFunc(v.Subject.Path(), func(cell grid.Cell) bool { return !inView.Has(cell) }) {
			v.goToPath()
		}
	}
}

// Screen returns the size of the canvas.
func (v *Viewport) Screen() scene.Screen { return *v.screen }

func (v *Viewport) fitted() scene.Camera {
	bounds := v.Subject.Bounds()
	if v.Numbered {
		const room = scene.Unit / 4
		bounds = scene.Rect{X: bounds.X - room, Y: bounds.Y - room, Width: bounds.Width + room, Height: bounds.Height + room}
	}
	return scene.Fit(bounds, *v.screen)
}

func (v *Viewport) zoomed() bool { return v.cell > v.fitted().CellSize() }

// Camera returns from where the canvas is drawn.
func (v *Viewport) Camera() scene.Camera {
	if !v.zoomed() {
		return v.fitted()
	}
	return scene.LookAt(v.centre, v.cell, *v.screen)
}

// View returns the cells in view.
func (v *Viewport) View() scene.View { return v.Camera().View(v.grid().Rows(), v.grid().Cols()) }

// look never lets the board slide out of view.
func (v *Viewport) look(centre scene.Point, cell float64) {
	board := v.Subject.Bounds()
	v.centre.X = min(max(centre.X, board.X), board.X+board.Width)
	v.centre.Y = min(max(centre.Y, board.Y), board.Y+board.Height)
	v.cell = cell
}

// shift zooms by a factor, and brings what was under one point of the screen to another.
func (v *Viewport) shift(from, to scene.Point, factor float64) {
	least := v.fitted().CellSize()
	cell := min(max(max(v.cell, least)*factor, least), closestCell)
	if cell == least {
		v.Fit() // so that it stays fitted when the screen turns
		return
	}
	held := v.Camera().InScene(from)
	scale := scene.Unit / scene.LookAt(held, cell, *v.screen).CellSize()
	v.look(held.Plus(v.screen.Middle().Minus(to).Times(scale)), cell)
}

func (v *Viewport) zoomIn()  { v.shift(v.screen.Middle(), v.screen.Middle(), zoomStep) }
func (v *Viewport) zoomOut() { v.shift(v.screen.Middle(), v.screen.Middle(), 1/zoomStep) }

// Fit shows the whole grid.
func (v *Viewport) Fit() { v.cell = 0 }

func (v *Viewport) wheel(e *ui.Event) {
	// A pinch on a touchpad arrives as a small turn of the wheel with Ctrl down.
	pixelsToDouble := 300.0
	if e.Command {
		pixelsToDouble = 80
	}
	at := scene.Pt(e.X, e.Y)
	v.shift(at, at, math.Exp(-math.Ln2*min(max(e.Wheel/pixelsToDouble, -1), 1)))
	e.Handled = true
}

func (v *Viewport) goToPath() {
	if path := v.Subject.Path(); len(path) > 0 {
		const legibleCell = 72
		area := scene.Enclosing(path...).Grown(scene.Unit)
		v.look(area.Middle(), min(scene.Fit(area, *v.screen).CellSize(), legibleCell))
		v.Cursor = path[0]
	}
}

// RevealPath moves a zoomed view to the path that the visitor has just chosen, once that is known.
func (v *Viewport) RevealPath() { v.wantsPath = true }

// PointAt moves the cursor, and pans as little as keeps it in view.
func (v *Viewport) PointAt(cell grid.Cell) {
	v.Cursor = cell
	camera := v.Camera()
	at, margin := camera.OnScreen(scene.Centre(cell)), camera.CellSize()
	within := scene.Pt(min(max(at.X, margin), camera.Screen.Width-margin), min(max(at.Y, margin), camera.Screen.Height-margin))
	if within != at && v.zoomed() {
		v.shift(at, within, 1)
	}
}

// Shortcut reports whether it used a key.
func (v *Viewport) Shortcut(key string) bool {
	switch key {
	case "+", "=":
		v.zoomIn()
	case "-":
		v.zoomOut()
	case "0":
		v.Fit()
	case "/":
		v.goToPath()
	default:
		return false
	}
	return true
}

// Buttons draws the viewport's controls. While all of the grid can be read, only zooming in is of use.
func (v *Viewport) Buttons(fit text.Key) *ui.Node {
	return ui.El("div.zoom.live", ui.Role("group"), ui.Label(text.Say("editor.view")),
		ui.When(!v.zoomed() && max(v.rows, v.cols) <= legibleSide, ui.Class("resting")),
		ui.When(!v.zoomed() && v.longestSide() <= handDrawnSide, ui.Class("needless")),
		widget.IconButton(text.Say("editor.goToPath"), widget.IconTarget, v.goToPath),
		widget.IconButton(text.Say(fit), widget.IconFit, v.Fit, widget.Unavailable(!v.zoomed())),
		widget.IconButton(text.Say("editor.zoomOut"), widget.IconZoomOut, v.zoomOut, widget.Unavailable(!v.zoomed())),
		widget.IconButton(text.Say("editor.zoomIn"), widget.IconZoomIn, v.zoomIn, widget.Unavailable(v.cell == closestCell)))
}

// longestSide is that of what is shown, in cells, which may be several layers of the grid.
func (v *Viewport) longestSide() int {
	shown := v.Subject.Bounds()
	return int(max(shown.Width, shown.Height) / scene.Unit)
}
