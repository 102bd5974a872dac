package generate

import (
	"errors"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/island"
)

// Some maps are too cramped for their style to make a good puzzle. So what is asked gives way as the tries go by.
const (
	plainTries = 100 // after these, gates may huddle and ever more cells are blocks
	pickyTries = 500 // after these, any route will do
)

// island carves maps until one makes Bob both blast and dig.
func (d *draft) island(carve func()) (puzzle.Puzzle, error) {
	if !d.sidesFrom(3) {
		return puzzle.Puzzle{}, errors.New("a map has 3 to 1,024 cells a side")
	}
	d.cells = make([]byte, d.rows*d.cols)
	solver := &island.Solver{Interrupt: func(int) bool { return !d.spend(workPerPause) }}
	for try := 0; d.spend(4 * d.rows * d.cols); try++ {
		for at := range d.cells {
			d.cells[at] = island.Wall
		}
		carve()
		count := min(3+(d.rows+d.cols)/30, 8)
		if try >= plainTries {
			d.scatterBlocks(try - plainTries)
			count = d.between(2, count)
		}
		gates := d.openGates(count, try < plainTries)
		if gates == nil || !d.buryTreasure(gates) {
			continue
		}
		if (d.handOutPacks(gates, solver) || try >= pickyTries) && !d.stopped {
			return puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{d.grid()}}, nil
		}
	}
	return puzzle.Puzzle{}, ErrStopped
}

func (d *draft) block() byte { return byte('1' + d.IntN(9)) }

func (d *draft) scatterBlocks(percent int) {
	for row := 1; row < d.rows-1 && d.spend(d.cols); row++ {
		for col := 1; col < d.cols-1; col++ {
			if d.IntN(100) < percent {
				d.cells[row*d.cols+col] = d.block()
			}
		}
	}
}

// openGates makes gates where the maze touches the border, and returns them, or nil if there are too few such places.
func (d *draft) openGates(count int, spread bool) []int {
	var places []int
	at := 0
	sides := [4]int{1, d.cols, -1, -d.cols} // clockwise, so that the next side's direction points inward
	for side, along := range sides {
		for range [2]int{d.cols, d.rows}[side%2] - 2 {
			at += along
			if d.cells[at+sides[(side+1)%4]] != island.Wall {
				places = append(places, at)
			}
		}
		at += along
	}
	if len(places) < count {
		return nil
	}
	gates := d.order(len(places))[:count]
	first := gates[0]
	for i, place := range gates {
		if spread { // evenly, but for one gap that leaves room for a distant treasure
			place = (first + i*len(places)/(count+1)) % len(places)
		}
		gates[i] = places[place]
		if d.cells[gates[i]] != island.Wall {
			return nil
		}
		d.cells[gates[i]] = island.EmptyGate
	}
	return gates
}

// buryTreasure puts the treasure as many steps from the gates as can be, and reports whether every gate leads there.
func (d *draft) buryTreasure(gates []int) bool {
	reached := d.flood(gates)
	treasure := reached[len(reached)-1]
	d.cells[treasure] = island.Treasure
	return len(d.flood([]int{treasure})) == len(reached)-len(gates)
}

// flood lists the starts and then the inner cells that they lead to, nearest first.
func (d *draft) flood(starts []int) []int {
	seen := make([]bool, len(d.cells))
	queue := append(make([]int, 0, len(d.cells)), starts...)
	seen[starts[0]] = true
	for i := 0; i < len(queue) && d.spend(1); i++ {
		for _, step := range [4]int{1, d.cols, -1, -d.cols} {
			next := queue[i] + step
			if next >= 0 && next < len(seen) && !seen[next] && d.cells[next] != island.Wall && d.cells[next] != island.EmptyGate {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return queue
}

// handOutPacks gives each gate a different pack, and reports whether every best route now blasts and digs.
// It must dig if it takes any days, and blast if it takes fewer than the best route with no dynamite.
func (d *draft) handOutPacks(gates []int, solver *island.Solver) bool {
	unaided := d.days(solver)
	// A cheap route's blocks take about four days each, so the largest pack clears about half of them.
	packs := d.order(max(len(gates), min(unaided/8, island.MaxSticks)+1))
	for i, gate := range gates {
		d.cells[gate] = puzzle.GateChars[packs[i]]
	}
	days := d.days(solver)
	return 0 < days && days < unaided
}

func (d *draft) days(solver *island.Solver) int {
	if d.stopped {
		return island.Impossible
	}
	days, _ := solver.Days(d.grid().Map()) // the only error is a stop, which d.stopped records
	return days
}
