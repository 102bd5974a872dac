package scene

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

const (
	largestCell = 150 // CSS pixels
	margin      = 12  // CSS pixels
	// From this size up a fitted cell is whole CSS pixels, as in the style sheet's rule for the first paint.
	largeCell = 40
	// Below this many device pixels, whole cells would waste too much of the screen.
	smallestWholeCell = 3
)

// A Screen is the size of a canvas in CSS pixels, and the device pixels in each.
type Screen struct{ Width, Height, Ratio float64 }

// Pixels returns the canvas's size in device pixels.
func (s Screen) Pixels() (width, height int) {
	return int(math.Round(s.Width * s.Ratio)), int(math.Round(s.Height * s.Ratio))
}

// A Camera puts a scene on a screen. It counts in whole device pixels,
// so that all cells have one size and lines stay sharp at any pixel ratio.
type Camera struct {
	Screen Screen
	Origin Point   // where the scene's origin is, in device pixels
	Cell   float64 // the side of a cell, in device pixels
}

// Fit returns the camera that shows an area as large as it can, in the middle of the screen.
func Fit(area Rect, screen Screen) Camera {
	cell := min((screen.Width-2*margin)*Unit/area.Width, (screen.Height-2*margin)*Unit/area.Height, largestCell)
	if cell >= largeCell {
		cell = math.Floor(cell)
	}
	c := Camera{Screen: screen, Cell: wholeCell(cell * screen.Ratio)}
	return c.Placing(area.Middle(), Point{screen.Width / 2, screen.Height / 2})
}

func wholeCell(pixels float64) float64 {
	if pixels < smallestWholeCell {
		return max(pixels, 0.01)
	}
	return math.Floor(pixels)
}

// Placing returns the camera moved so that a point of the scene shows at a point of the screen, in CSS pixels.
func (c Camera) Placing(inScene, onScreen Point) Camera {
	origin := onScreen.Times(c.Screen.Ratio).Minus(inScene.Times(c.Cell / Unit))
	c.Origin = Point{math.Round(origin.X), math.Round(origin.Y)}
	return c
}

// InScene returns the point of the scene that shows at a point of the screen.
func (c Camera) InScene(onScreen Point) Point {
	return onScreen.Times(c.Screen.Ratio).Minus(c.Origin).Times(Unit / c.Cell)
}

// OnScreen returns where a point of the scene shows.
func (c Camera) OnScreen(inScene Point) Point {
	return inScene.Times(c.Cell / Unit).Plus(c.Origin).Times(1 / c.Screen.Ratio)
}

// CellAt returns the cell at a point of the screen. It may lie off the board.
func (c Camera) CellAt(onScreen Point) grid.Cell {
	p := c.InScene(onScreen)
	return grid.Cell{Row: int(math.Floor(p.Y / Unit)), Col: int(math.Floor(p.X / Unit))}
}

// View returns what the camera sees of a board.
func (c Camera) View(rows, cols int) View {
	first, last := c.CellAt(Point{}), c.CellAt(Point{c.Screen.Width, c.Screen.Height})
	within := func(n, most int) int { return min(max(n, 0), most) }
	window := Window{within(first.Row, rows), within(first.Col, cols), within(last.Row+1, rows), within(last.Col+1, cols)}
	return View{window, c.Cell / c.Screen.Ratio}
}
