package scene

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

const (
	largestCell = 150 // CSS pixels, unless the screen is a projector's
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

func (s Screen) Middle() Point { return Point{s.Width / 2, s.Height / 2} }

// A Camera puts a scene on a screen. It counts in whole device pixels,
// so that all cells have one size and lines stay sharp at any pixel ratio.
type Camera struct {
	Screen Screen
	Origin Point   // where the scene's origin is, in device pixels
	Cell   float64 // the side of a cell, in device pixels
}

// Fit returns the camera that shows an area as large as it can, in the middle of the screen.
func Fit(area Rect, screen Screen) Camera {
	cell := min((screen.Width-2*margin)*Unit/area.Width, (screen.Height-2*margin)*Unit/area.Height, max(largestCell, screen.Height/4))
	if cell >= largeCell {
		cell = math.Floor(cell)
	}
	return LookAt(area.Middle(), cell, screen)
}

// LookAt returns the camera that has a point of the scene in the middle of the screen, with cells of about so many CSS pixels.
func LookAt(centre Point, cell float64, screen Screen) Camera {
	c := Camera{Screen: screen, Cell: wholeCell(cell * screen.Ratio)}
	origin := screen.Middle().Times(screen.Ratio).Minus(centre.Times(c.Cell / Unit))
	c.Origin = Point{math.Round(origin.X), math.Round(origin.Y)}
	return c
}

// CellSize returns the side of a cell in CSS pixels.
func (c Camera) CellSize() float64 { return c.Cell / c.Screen.Ratio }

func wholeCell(pixels float64) float64 {
	if pixels < smallestWholeCell {
		return max(pixels, 0.01)
	}
	return math.Floor(pixels)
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
func (c Camera) CellAt(onScreen Point) grid.Cell { return CellAt(c.InScene(onScreen)) }

// Within returns the camera for the shapes of a group.
func (c Camera) Within(g Group) Camera {
	c.Origin, c.Cell = c.Origin.Plus(g.At.Times(c.Cell/Unit)), c.Cell*g.Scale
	return c
}

// View returns what the camera sees of a board.
func (c Camera) View(rows, cols int) View {
	first, last := c.CellAt(Point{}), c.CellAt(Point{c.Screen.Width, c.Screen.Height})
	within := func(n, most int) int { return min(max(n, 0), most) }
	window := Window{within(first.Row, rows), within(first.Col, cols), within(last.Row+1, rows), within(last.Col+1, cols)}
	return View{window, c.CellSize()}
}
