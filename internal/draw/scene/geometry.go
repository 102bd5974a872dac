package scene

import (
	"math"
	"strconv"

	"github.com/hopblast/hopblast/solver/grid"
)

// A Point is a place, or the step from one place to another.
type Point struct{ X, Y float64 }

func Pt(x, y float64) Point { return Point{x, y} }

func Centre(c grid.Cell) Point {
	return Point{(float64(c.Col) + 0.5) * Unit, (float64(c.Row) + 0.5) * Unit}
}

// Corner returns a cell's top left one.
func Corner(c grid.Cell) Point { return Point{float64(c.Col) * Unit, float64(c.Row) * Unit} }

// CellAt returns the cell that holds a point.
func CellAt(p Point) grid.Cell {
	return grid.Cell{Row: int(math.Floor(p.Y / Unit)), Col: int(math.Floor(p.X / Unit))}
}

func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns the step from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns the step made k times as long.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Sized returns a step in the same direction, of the given length.
func (p Point) Sized(length float64) Point { return p.Times(length / p.Length()) }

// Turned returns the step turned by a right angle.
func (p Point) Turned() Point { return Point{-p.Y, p.X} }

// A Rect is a rectangle by its top left corner and its size.
type Rect struct{ X, Y, Width, Height float64 }

// Around returns the rectangle of the given size with its middle at p.
func Around(p Point, width, height float64) Rect {
	return Rect{p.X - width/2, p.Y - height/2, width, height}
}

// Grown returns the rectangle with a margin on every side.
func (r Rect) Grown(margin float64) Rect {
	return Rect{r.X - margin, r.Y - margin, r.Width + 2*margin, r.Height + 2*margin}
}

func (r Rect) Middle() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

func (r Rect) Right() float64 { return r.X + r.Width }

func (r Rect) Bottom() float64 { return r.Y + r.Height }

func (r Rect) Has(p Point) bool {
	return r.X <= p.X && p.X <= r.Right() && r.Y <= p.Y && p.Y <= r.Bottom()
}

func (r Rect) Moved(by Point) Rect { return Rect{r.X + by.X, r.Y + by.Y, r.Width, r.Height} }

// Joined returns the smallest rectangle that holds both.
func (r Rect) Joined(other Rect) Rect {
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// Enclosing returns the smallest rectangle that holds the cells, of which there must be one at least.
func Enclosing(cells ...grid.Cell) Rect {
	low, high := cells[0], cells[0]
	for _, c := range cells {
		low = grid.Cell{Row: min(low.Row, c.Row), Col: min(low.Col, c.Col)}
		high = grid.Cell{Row: max(high.Row, c.Row), Col: max(high.Col, c.Col)}
	}
	return Rect{float64(low.Col) * Unit, float64(low.Row) * Unit, float64(high.Col-low.Col+1) * Unit, float64(high.Row-low.Row+1) * Unit}
}

// Rounded returns the path data of the rectangle with round corners.
func (r Rect) Rounded(radius float64) string {
	across, down := r.Width-2*radius, r.Height-2*radius
	var p Pen
	corner := func(x, y float64) *Pen { return p.Do('a', radius, radius, 0, 0, 1, x*radius, y*radius) }
	p.Do('M', r.X+radius, r.Y).Do('h', across)
	corner(1, 1).Do('v', down)
	corner(-1, 1).Do('h', -across)
	corner(-1, -1).Do('v', -down)
	return corner(1, -1).Do('z').String()
}

// Circle returns the path data of a circle.
func Circle(centre Point, radius float64) string {
	return Around(centre, 2*radius, 2*radius).Rounded(radius)
}

// Polyline returns the path data of straight lines through the points.
func Polyline(points ...Point) string {
	var p Pen
	command := byte('M')
	for _, point := range points {
		p.Do(command, point.X, point.Y)
		command = 'L'
	}
	return p.String()
}

// A Pen writes path data.
type Pen struct{ data []byte }

// Do adds one command of SVG's path language.
func (p *Pen) Do(command byte, numbers ...float64) *Pen {
	p.data = append(p.data, command)
	for i, n := range numbers {
		if i > 0 {
			p.data = append(p.data, ' ')
		}
		p.data = appendNumber(p.data, n)
	}
	return p
}

func (p *Pen) String() string { return string(p.data) }

// appendNumber keeps a thousandth of a cell, which is finer than any screen shows.
// Adding 0 takes the sign from a negative zero.
func appendNumber(text []byte, n float64) []byte {
	return strconv.AppendFloat(text, math.Round(n*10)/10+0, 'f', -1, 64)
}
