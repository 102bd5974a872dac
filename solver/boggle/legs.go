package boggle

import "slices"

// What it costs to go on from one position to the next.
//
// In a word that is the jump. In a skeleton a leg stands for several jumps, and costs more.
// It never costs less than the jump, which is all that windows and clusters rely on.

type legs struct {
	least []int      // that the leg to each position costs
	exact [][]uint16 // for each position, if known: the cost from each cell before to each of its own, row after row
}

func plainLegs(positions int) legs {
	return legs{slices.Repeat([]int{1}, positions), make([][]uint16, positions)}
}

// plain reports whether the leg to a position is just the jump.
func (l legs) plain(i int) bool { return l.least[i] == 1 && l.exact[i] == nil }

// A departure gives the costs from one cell to those of the next position.
type departure struct {
	from  spot
	least int
	exact []uint16
}

// depart leaves a cell of position i-1.
func (s *search) depart(i int, from spot) departure {
	d := departure{from: from, least: s.legs.least[i]}
	if s.legs.exact[i] != nil {
		d.exact = s.legs.exact[i][s.letters[i-1].numberOf(from)*len(s.letters[i].spots):]
	}
	return d
}

// to takes a cell's number, and the cell.
func (d departure) to(n int, at spot) int {
	if d.exact != nil {
		return int(d.exact[n])
	}
	return max(jump(d.from, at), d.least)
}

// leg is the cost from a cell at position i-1 to one at i.
func (s *search) leg(i int, from, to spot) int {
	if s.legs.exact[i] == nil {
		return max(jump(from, to), s.legs.least[i])
	}
	return s.depart(i, from).to(s.letters[i].numberOf(to), to)
}

// length adds up the legs of a path.
func (s *search) length(path []spot) int {
	total := 0
	for i := 1; i < len(path); i++ {
		total += s.leg(i, path[i-1], path[i])
	}
	return total
}
