package search

import "github.com/hopblast/hopblast/solver/grid"

// A Spot is a cell's row and column. It is an array so that one sweep can serve either axis.
type Spot [2]int16

// The axes.
const (
	Row = 0
	Col = 1
)

// Cell returns the spot as callers of the solver know it.
func (at Spot) Cell() grid.Cell { return grid.Cell{Row: int(at[Row]), Col: int(at[Col])} }

// Jump returns the cost of going from a to b.
func Jump(a, b Spot) int {
	down, across := int(a[Row]-b[Row]), int(a[Col]-b[Col])
	return max(down, -down, across, -across)
}

// A Box is a rectangle of tiles, with both corners in it.
type Box struct{ Low, High Spot }

// BoxOf returns the least box that holds some spots.
func BoxOf(spots []Spot) Box {
	b := Box{spots[0], spots[0]}
	for _, at := range spots {
		b = b.with(Box{at, at})
	}
	return b
}

func (b Box) with(other Box) Box {
	return Box{
		Spot{min(b.Low[Row], other.Low[Row]), min(b.Low[Col], other.Low[Col])},
		Spot{max(b.High[Row], other.High[Row]), max(b.High[Col], other.High[Col])},
	}
}

// Grown adds every tile within reach, on the board or off it.
func (b Box) Grown(reach int) Box {
	by := int16(min(max(reach, 0), grid.MaxSide))
	return Box{Spot{b.Low[Row] - by, b.Low[Col] - by}, Spot{b.High[Row] + by, b.High[Col] + by}}
}

// Has reports whether a spot is in the box.
func (b Box) Has(at Spot) bool { return b.with(Box{at, at}) == b }

// Size counts the box's rows or columns.
func (b Box) Size(axis int) int { return int(b.High[axis]-b.Low[axis]) + 1 }

// Side is the length of the box's longer side.
func (b Box) Side() int { return max(b.Size(Row), b.Size(Col)) }
