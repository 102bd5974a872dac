package island

import "slices"

// The search closes the gap between the lower bound and the best route known. It is A* over the
// states (cell, sticks left), taken in order of their estimate: days so far plus the bound.
//
// No move lowers the estimate. Digging costs at least what the flood charged for the block, and
// blasting gives up a stick, for which the bound had taken off at least that much. So each state
// is first taken by its quickest way, and the first treasure taken is the answer. States that
// cannot beat the known route are never queued; if the queue runs out, that route is the answer.
//
// On a map made to defeat the bound, nearly every state could be queued. The search therefore has
// a budget, and past it hands over to the layers, whose cost does not depend on luck.

const statesPerCell = 2 // the budget; by then the search has cost about as much as the layers will

type state struct {
	cell   int32
	sticks uint8
	move   move
	below  uint32 // the state queued before it with the same estimate; 0 for none
}

type searching struct {
	states        pile[state]
	queue         []uint32 // the newest state of each estimate, counted from lowest
	budget        int      // states that may still be queued
	lowest, known int32    // the estimates worth queueing are lowest to known-1

	// Few cells are ever visited, so only those get a record.
	visitOf []uint32
	visits  pile[visit]
}

type visit struct {
	moves [MaxSticks + 1]move // by sticks left

	// The state with the most sticks yet. One with no more sticks and no fewer days is useless.
	sticks uint8
	days   int32
}

func (v *visit) covers(sticks uint8, days int32) bool {
	return v.moves[sticks] != 0 || sticks <= v.sticks && days >= v.days
}

// search returns a route of the fewest days, given some route and a lower bound.
func (s *Solver) search(known route, lowest int32) route {
	a := &s.searching
	s.resetSearch(lowest, known.days)
	for _, from := range s.starts {
		s.queueMoves(from.cell, from.sticks, 0)
	}
	for rank := 0; rank < len(a.queue); rank++ {
		for a.queue[rank] != 0 {
			if !s.spend(2) {
				return known
			}
			if a.budget < 0 {
				return s.throughLayers()
			}
			// Newest first: among equal estimates, that heads straight for the treasure.
			at := *a.states.at(a.queue[rank])
			a.queue[rank] = at.below
			days := lowest + int32(rank) - s.atLeast(at.cell, int32(at.sticks))
			if !a.take(at, days) {
				continue
			}
			if s.flooding.marks.toward(at.cell) == 0 { // a treasure
				return s.retrace(at)
			}
			s.queueMoves(at.cell, int32(at.sticks), days)
		}
	}
	return known
}

func (s *Solver) resetSearch(lowest, known int32) {
	a, cells := &s.searching, len(s.hardness)
	a.lowest, a.known, a.budget = lowest, known, statesPerCell*cells
	a.queue, a.visitOf = reserve(s, a.queue, int(known-lowest)), reserve(s, a.visitOf, cells)
	clear(a.queue)
	clear(a.visitOf)
	a.states.size, a.visits.size = 0, 0
	a.states.add(state{})            // so that 0 can mean "none"
	a.visits.add(visit{days: never}) // stands for all unvisited cells
}

// take records how a state was reached, unless one as good has been taken before.
func (a *searching) take(at state, days int32) bool {
	if a.visitOf[at.cell] == 0 {
		a.visitOf[at.cell] = a.visits.add(visit{days: never})
	}
	v := a.visits.at(a.visitOf[at.cell])
	if v.covers(at.sticks, days) {
		return false
	}
	v.moves[at.sticks] = at.move
	if at.sticks >= v.sticks {
		v.sticks, v.days = at.sticks, days
	}
	return true
}

// queueMoves queues all that Bob can do next, having reached a cell in so many days.
func (s *Solver) queueMoves(cell, sticks, days int32) {
	for direction, step := range s.steps {
		to := cell + step
		hardness := int32(s.hardness[to])
		if hardness == shut {
			continue
		}
		s.queueState(state{cell: to, sticks: uint8(sticks), move: moved | move(direction)}, days+hardness)
		if hardness > 0 && sticks > 0 {
			s.queueState(state{cell: to, sticks: uint8(sticks - 1), move: moved | blasted | move(direction)}, days)
		}
	}
}

func (s *Solver) queueState(to state, days int32) {
	a := &s.searching
	estimate := days + s.atLeast(to.cell, int32(to.sticks))
	if estimate < a.known && !a.visits.at(a.visitOf[to.cell]).covers(to.sticks, days) {
		to.below = a.queue[estimate-a.lowest]
		a.queue[estimate-a.lowest] = a.states.add(to)
		a.budget--
	}
}

// retrace undoes the moves that led to a state. The route may cross itself, where that wasted
// only sticks that were to spare; tidy mends that.
func (s *Solver) retrace(at state) route {
	a := &s.searching
	cell, sticks := at.cell, int32(at.sticks)
	cells := []int32{cell}
	for s.hardness[cell] != shut && s.spend(1) {
		how := a.visits.at(a.visitOf[cell]).moves[sticks]
		if how&blasted != 0 {
			sticks++
		}
		cell -= s.steps[how&stepMask]
		cells = append(cells, cell)
	}
	slices.Reverse(cells)
	return s.price(cells, sticks)
}
