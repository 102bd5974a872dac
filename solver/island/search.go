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
}

type searching struct {
	queue         [][]state // by estimate, counted from lowest
	budget        int       // states that may still be queued
	lowest, known int32     // the estimates worth queueing are lowest to known-1

	// Few cells are ever visited, so only those get a record.
	visitOf []int32
	visits  []visit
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
	a.reset(len(s.hardness), lowest, known.days)
	for _, from := range s.starts {
		s.queueMoves(from.cell, from.sticks, 0)
	}
	for rank := 0; rank < len(a.queue); rank++ {
		for len(a.queue[rank]) > 0 {
			if !s.spend(2) {
				return known
			}
			if a.budget < 0 {
				return s.throughLayers()
			}
			// Newest first: among equal estimates, that heads straight for the treasure.
			last := len(a.queue[rank]) - 1
			at := a.queue[rank][last]
			a.queue[rank] = a.queue[rank][:last]
			days := lowest + int32(rank) - s.atLeast(at.cell, int32(at.sticks))
			if !a.take(at, days) {
				continue
			}
			if s.flooding.toward[at.cell] == 0 { // a treasure
				return s.retrace(at)
			}
			s.queueMoves(at.cell, int32(at.sticks), days)
		}
	}
	return known
}

func (a *searching) reset(cells int, lowest, known int32) {
	a.lowest, a.known, a.budget = lowest, known, statesPerCell*cells
	a.queue = resized(a.queue, int(known-lowest))
	for rank := range a.queue {
		a.queue[rank] = a.queue[rank][:0]
	}
	a.visitOf = resized(a.visitOf, cells)
	clear(a.visitOf)
	a.visits = append(a.visits[:0], visit{days: never}) // stands for all unvisited cells
}

// take records how a state was reached, unless one as good has been taken before.
func (a *searching) take(at state, days int32) bool {
	if a.visitOf[at.cell] == 0 {
		a.visitOf[at.cell] = int32(len(a.visits))
		a.visits = append(a.visits, a.visits[0])
	}
	v := &a.visits[a.visitOf[at.cell]]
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
		s.queueState(state{to, uint8(sticks), moved | move(direction)}, days+hardness)
		if hardness > 0 && sticks > 0 {
			s.queueState(state{to, uint8(sticks - 1), moved | blasted | move(direction)}, days)
		}
	}
}

func (s *Solver) queueState(to state, days int32) {
	a := &s.searching
	estimate := days + s.atLeast(to.cell, int32(to.sticks))
	if estimate < a.known && !a.visits[a.visitOf[to.cell]].covers(to.sticks, days) {
		a.queue[estimate-a.lowest] = append(a.queue[estimate-a.lowest], to)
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
		how := a.visits[a.visitOf[cell]].moves[sticks]
		if how&blasted != 0 {
			sticks++
		}
		cell -= s.steps[how&stepMask]
		cells = append(cells, cell)
	}
	slices.Reverse(cells)
	return s.price(cells, sticks)
}
