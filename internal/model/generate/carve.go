package generate

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// Each style carves one connected maze out of solid wall, and puts blocks where it is narrow.

// A link joins two neighbouring nodes of a lattice.
type link struct {
	from, to grid.Cell
	loop     bool // the two were already joined by a longer way
}

// links joins all the nodes of a lattice by a random depth-first walk, and adds loops so that there is a choice of routes.
func (d *draft) links(rows, cols, loopPercent int, join func(link)) {
	turns := [4]grid.Cell{{Col: 1}, {Row: 1}, {Col: -1}, {Row: -1}}
	seen := make([]bool, rows*cols)
	walk := []grid.Cell{{Row: d.IntN(rows), Col: d.IntN(cols)}}
	seen[walk[0].Row*cols+walk[0].Col] = true
	for len(walk) > 0 && d.spend(8) {
		from := walk[len(walk)-1]
		ways := make([]grid.Cell, 0, len(turns))
		for _, turn := range turns {
			to := puzzle.Step(from, turn)
			if min(to.Row, to.Col) >= 0 && to.Row < rows && to.Col < cols && !seen[to.Row*cols+to.Col] {
				ways = append(ways, to)
			}
		}
		if len(ways) == 0 {
			walk = walk[:len(walk)-1]
			continue
		}
		next := ways[d.IntN(len(ways))]
		for _, to := range ways {
			if to == next || d.IntN(100) < loopPercent {
				join(link{from, to, to != next})
			}
		}
		seen[next.Row*cols+next.Col] = true
		walk = append(walk, next)
	}
}

func (d *draft) cell(row, col int) *byte { return &d.cells[row*d.cols+col] }

// tunnel turns the walls on a wavering line into corridor, and returns the cell halfway along.
func (d *draft) tunnel(at, to grid.Cell) (middle grid.Cell) {
	for steps := 0; ; steps++ {
		if cell := d.cell(at.Row, at.Col); *cell == island.Wall {
			*cell = island.Corridor
		}
		down, across := max(to.Row-at.Row, at.Row-to.Row), max(to.Col-at.Col, at.Col-to.Col)
		if steps <= down+across {
			middle = at
		}
		switch {
		case at == to:
			return middle
		case d.IntN(down+across) < down:
			at.Row += cmp.Compare(to.Row, at.Row)
		default:
			at.Col += cmp.Compare(to.Col, at.Col)
		}
	}
}

// carveCorridors makes a labyrinth of narrow lanes. Every short cut is blocked.
func (d *draft) carveCorridors() {
	rows, cols := (d.rows-1)/2, (d.cols-1)/2
	place := func(node grid.Cell) grid.Cell { // a side of even length gets one thick wall
		return grid.Cell{Row: 1 + lane(node.Row, rows, d.rows), Col: 1 + lane(node.Col, cols, d.cols)}
	}
	d.links(rows, cols, 25, func(l link) {
		middle := d.tunnel(place(l.from), place(l.to))
		if l.loop || d.IntN(100) < 35 {
			*d.cell(middle.Row, middle.Col) = d.block()
		}
	})
}

func lane(index, lanes, side int) int {
	if side%2 == 0 && 2*index >= lanes {
		return 2*index + 1
	}
	return 2 * index
}

// The squared radii of chambers. A wider pitch takes the larger ones.
var chamberSizes = [...]int{1, 1, 2, 5, 5, 8, 13}

// carveCaves makes round chambers, joined by winding tunnels with heaps of fallen rock.
func (d *draft) carveCaves() {
	pitch := min(4+min(d.rows, d.cols)/10, 8)
	rows, cols := max(1, (d.rows-1+pitch/2)/pitch), max(1, (d.cols-1+pitch/2)/pitch)
	centres := make([]grid.Cell, rows*cols)
	for i := 0; i < len(centres) && d.spend(pitch*pitch); i++ {
		centres[i] = grid.Cell{Row: d.within(i/cols, rows, d.rows), Col: d.within(i%cols, cols, d.cols)}
		d.blob(centres[i], chamberSizes[d.between(pitch-4, pitch-2)], false)
	}
	d.links(rows, cols, 6*pitch, func(l link) {
		middle := d.tunnel(centres[l.from.Row*cols+l.from.Col], centres[l.to.Row*cols+l.to.Col])
		d.blob(middle, d.between(pitch/6, pitch/3), true)
		d.spend(pitch * pitch)
	})
}

// within picks a line near the middle of one of the equal parts of a side's interior.
func (d *draft) within(part, parts, side int) int {
	return 1 + (100*part+d.between(25, 75))*(side-2)/(100*parts)
}

// blob hollows out a disc, or else fills what is hollow in it with blocks.
func (d *draft) blob(centre grid.Cell, radiusSquared int, rubble bool) {
	const reach = 3
	for row := max(centre.Row-reach, 1); row <= min(centre.Row+reach, d.rows-2); row++ {
		for col := max(centre.Col-reach, 1); col <= min(centre.Col+reach, d.cols-2); col++ {
			down, across := row-centre.Row, col-centre.Col
			switch cell := d.cell(row, col); {
			case down*down+across*across > radiusSquared:
			case !rubble:
				*cell = island.Corridor
			case *cell != island.Wall:
				*cell = d.block()
			}
		}
	}
}

// carveRooms makes halls and closets, with a block in each doorway.
func (d *draft) carveRooms() { d.divide(d.cols+1, d.cols-2, d.rows-2, 1, d.cols) }

// divide cuts a rectangle in two across its longer side, again and again.
// From the corner, it is length cells by steps of along, and width cells by steps of across.
func (d *draft) divide(corner, length, width, along, across int) {
	if length < width {
		length, width, along, across = width, length, across, along
	}
	narrowest := min(2+min(d.rows, d.cols)/20, 3)
	if length <= 2*narrowest || length*width <= d.IntN(min(len(d.cells)/8, 90)+1) || d.stopped {
		for i := 0; i < length && d.spend(width); i++ {
			for j := range width {
				d.cells[corner+i*along+j*across] = island.Corridor
			}
		}
		return
	}
	margin := max(narrowest, length/3)
	cut := d.between(margin, length-1-margin)
	wall := corner + cut*along
	d.divide(corner, cut, width, along, across)
	d.divide(wall+along, length-1-cut, width, along, across)

	doors := 1 + width/5
	for i := range doors {
		// Step back from a wall that meets this one. None does at the very start.
		door := wall + d.between(i*width/doors, (i+1)*width/doors-1)*across
		for door > wall && (d.cells[door-along] != island.Corridor || d.cells[door+along] != island.Corridor) {
			door -= across
		}
		d.cells[door] = d.block()
	}
}
