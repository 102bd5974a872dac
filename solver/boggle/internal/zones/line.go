package zones

// Where to divide. The line is drawn where the cheapest walks disagree most, since that is what holds the bound down.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A line parts the cells of one position: those up to a row or column from those beyond it.
type line struct {
	position, axis, last int
	spread               int64 // of the walks, about it
}

func (l line) beyond(at search.Spot) bool { return int(at[l.axis]) > l.last }

// across halves the longer side of a box of starts.
func across(area search.Box) line {
	axis := search.Row
	if area.Size(search.Col) > area.Size(search.Row) {
		axis = search.Col
	}
	return line{axis: axis, last: int(area.Low[axis]+area.High[axis]) / 2}
}

// widestDisagreement finds a position and an axis along which the recent walks are spread out, and draws a line at their mean.
// Of those that come near the widest it takes the middle one: if walks differ in when they leave a place, that halves the doubt.
func (r *region) widestDisagreement(walks []walk) line {
	const nearWidest = 60 // per cent of the widest spread. Less picks middle positions that hardly disagree.
	var lines []line
	var widest int64
	for i := range r.positions() {
		for axis := range 2 {
			l := r.lineAtMean(walks, i, axis)
			lines, widest = append(lines, l), max(widest, l.spread)
		}
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return 100*l.spread < nearWidest*widest })
	return lines[len(lines)/2]
}

func (r *region) lineAtMean(walks []walk, i, axis int) line {
	const walkWeight = 50 // of the walks, against that of the nodes
	var weights, sum, squares int64
	count := func(cell int32, weight int) {
		at, w := int64(r.spots[cell][axis]), int64(weight)
		weights, sum, squares = weights+w, sum+w*at, squares+w*at*at
	}
	for _, w := range walks {
		count(w.cells[i], w.weight)
	}
	// Every node counts a little, so that some lie on either side of the mean.
	for _, n := range r.layer(i) {
		count(n.cell, 1+fullWeight/walkWeight/len(r.layer(i)))
	}
	return line{i, axis, int(sum / weights), (squares*weights - sum*sum + weights - 1) / weights}
}
