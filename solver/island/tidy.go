package island

import (
	"math/bits"
	"slices"
)

// Corridors are free, so a quickest route may wander. Tidying finds one that a person would draw.
//
// After a flood, call a step downhill if it loses nothing at the flood's prices. A breadth-first
// search over those steps finds the shortest of all the cheapest routes, and of those the one with
// the fewest turns. It visits a cell once, however many routes tie.
//
// The price is that of the softest block worth a stick, at which the cheapest routes are usually
// the quickest too; the result is kept only if it is. Otherwise every block off the known route is
// shut and the search runs again. That cannot fail: a route through some of the same blocks takes
// no longer.

type tidying struct {
	marks []mark
	queue []int32
}

// A mark describes the best ways to a cell: the shortest, and of those the straightest.
type mark struct {
	length   int32  // in cells; 0 if not reached
	turns    uint16 // it may wrap round, but only ever breaks ties
	headings uint8  // a bit for each direction in which one of those ways arrives
}

const anyHeading = 1<<4 - 1

// tidy returns a plain route that takes as few days as the given one. It may shut blocks.
func (s *Solver) tidy(quickest route) route {
	price := quickest.softest
	if quickest.days == 0 {
		price = 1 // counts the blasts
	}
	b := s.boundAt(price)
	if plain := s.straightest(s.promising(b, quickest.days), b); plain.cells != nil && plain.days == quickest.days {
		return plain
	}
	s.shutBlocksOff(quickest.cells)
	s.bounds = s.bounds[:0]
	return s.straightest([]start{{quickest.cells[0], quickest.sticks}}, s.addBound(1))
}

// boundAt returns the flood for a price, which is often at hand.
func (s *Solver) boundAt(price int32) bound {
	for _, b := range s.bounds {
		if b.price == price {
			return b
		}
	}
	s.bounds = s.bounds[:0]
	return s.addBound(price)
}

// promising returns the starts from which the bound allows so few days. If dynamite alone will do,
// it returns just those that need the least of it.
func (s *Solver) promising(b bound, days int32) []start {
	var starts []start
	fewestBlasts := int32(never)
	for _, from := range s.starts {
		priced, _ := s.leave(from.cell, b.days, b.price)
		if priced-b.price*from.sticks > days || priced > fewestBlasts {
			continue
		}
		if days == 0 && priced < fewestBlasts {
			starts, fewestBlasts = starts[:0], priced
		}
		starts = append(starts, from)
	}
	return starts
}

func (s *Solver) shutBlocksOff(cells []int32) {
	kept := make([]uint8, len(cells))
	for i, cell := range cells {
		kept[i] = s.hardness[cell]
	}
	for row := range slices.Chunk(s.hardness, int(s.width)) {
		for col, hardness := range row {
			row[col] = min(hardness, 1) * shut
		}
		s.spend(len(row) / 8)
	}
	for i, cell := range cells {
		s.hardness[cell] = kept[i]
	}
}

// straightest returns the shortest, then straightest, downhill route from any of the starts.
// The route has no cells if there is none, or if interrupted.
func (s *Solver) straightest(starts []start, b bound) route {
	t := &s.tidying
	t.marks = reserve(s, t.marks, len(s.hardness))
	for marks := range slices.Chunk(t.marks, sliceWork) {
		clear(marks)
		s.spend(len(marks) / 8)
	}
	t.queue = reserve(s, t.queue, len(s.hardness))[:0]
	for _, from := range starts {
		t.marks[from.cell] = mark{length: 1, headings: anyHeading}
		t.queue = append(t.queue, from.cell)
	}
	var end int32
	for i := 0; i < len(t.queue) && s.spend(1); i++ {
		cell := t.queue[i]
		if end != 0 && t.marks[cell].length > t.marks[end].length {
			break
		}
		if s.hardness[cell] == shut || s.flooding.marks.toward(cell) != 0 {
			s.stepDownhill(cell, b)
		} else if end == 0 || t.marks[cell].turns < t.marks[end].turns {
			end = cell // a treasure
		}
	}
	if end == 0 || s.stopped {
		return route{}
	}
	cells := s.walkBack(end)
	from := slices.IndexFunc(starts, func(from start) bool { return from.cell == cells[0] })
	return s.price(cells, starts[from].sticks)
}

// stepDownhill extends the best ways to a cell by one step.
func (s *Solver) stepDownhill(cell int32, b bound) {
	t := &s.tidying
	here, days := t.marks[cell], b.days[cell]
	if s.hardness[cell] == shut {
		days, _ = s.leave(cell, b.days, b.price)
	}
	for direction, step := range s.steps {
		to := cell + step
		if b.days[to]+min(int32(s.hardness[to]), b.price) != days {
			continue
		}
		way := mark{here.length + 1, here.turns, 1 << direction}
		if here.headings&way.headings == 0 {
			way.turns++
		}
		switch there := &t.marks[to]; {
		case there.length == 0:
			*there = way
			t.queue = append(t.queue, to)
		case there.length == way.length && there.turns > way.turns:
			*there = way
		case there.length == way.length && there.turns == way.turns:
			there.headings |= way.headings
		}
	}
}

// walkBack lists the cells of a best way to end, keeping its heading for as long as it can.
func (s *Solver) walkBack(end int32) []int32 {
	marks := s.tidying.marks
	cells := make([]int32, marks[end].length)
	cell, direction := end, 0
	for i := len(cells) - 1; i >= 0; i-- {
		cells[i] = cell
		if headings := marks[cell].headings; headings&(1<<direction) == 0 {
			direction = bits.TrailingZeros8(headings)
		}
		cell -= s.steps[direction]
		s.spend(1)
	}
	return cells
}
