package search

import "slices"

// A Leg says what it costs to come to one position from the one before.
//
// In a word that is the jump. In a skeleton a leg stands for several jumps, and costs more.
// It never costs less than the jump, which is all that windows and clusters rely on.
type Leg struct {
	Least int      // that it costs
	Exact []uint16 // if known: the cost from each cell before to each of its own, row after row
}

// PlainLegs returns the legs of a word.
func PlainLegs(positions int) []Leg { return slices.Repeat([]Leg{{Least: 1}}, positions) }

// Plain reports whether the leg is just the jump.
func (l Leg) Plain() bool { return l.Least == 1 && l.Exact == nil }

// A Departure gives the costs from one cell to those of the next position.
type Departure struct {
	From  Spot
	least int
	exact []uint16
}

// Depart leaves a cell of position i-1.
func (t *Task) Depart(i int, from Spot) Departure {
	d := Departure{From: from, least: t.Legs[i].Least}
	if exact := t.Legs[i].Exact; exact != nil {
		d.exact = exact[t.Letters[i-1].NumberOf(from)*len(t.Letters[i].Spots):]
	}
	return d
}

// To takes a cell's number, and the cell.
func (d Departure) To(n int, at Spot) int {
	if d.exact != nil {
		return int(d.exact[n])
	}
	return max(Jump(d.From, at), d.least)
}

// Cost is that of the leg from a cell at position i-1 to one at i.
func (t *Task) Cost(i int, from, to Spot) int {
	if t.Legs[i].Exact == nil {
		return max(Jump(from, to), t.Legs[i].Least)
	}
	return t.Depart(i, from).To(t.Letters[i].NumberOf(to), to)
}

// Length adds up the legs of a path.
func (t *Task) Length(path []Spot) int {
	total := 0
	for i := 1; i < len(path); i++ {
		total += t.Cost(i, path[i-1], path[i])
	}
	return total
}
