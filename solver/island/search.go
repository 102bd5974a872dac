package island

import "slices"

// The search closes the gap between the lower bound and the best route known. It is A* over the
// states (cell, sticks left), taken in order of their estimate: days so far plus the bound.
//
// No move lowers the estimate. Digging costs at least what the flood charged for the block, and
// blasting gives up a stick, for which the bound had taken off at least that much. So each state
// is first taken by its quickest way, and the first treasure taken is the answer. States that
// cannot beat the known route are never queued; if the queue runs out, that route is the answer.

// A move says how a state was reached: an index into terrain.steps, and these flags.
type move uint8

const (
	stepMask move = 3
	taken    move = 4 // set on every move, so that 0 means "not yet"
	blasted  move = 8
)

type state struct {
	cell   int32
	sticks uint8
	move   move
}

type searching struct {
	queue         [][]state // by estimate, counted from lowest
	lowest, known int32     // the estimates worth queueing are lowest to known-1

	// Few cells are ever visited, so only those get a row of moves, one for each number of sticks.
	rowOf []int32
	moves [][MaxSticks + 1]move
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
			// Newest first: among equal estimates, that heads straight for the treasure.
			last := len(a.queue[rank]) - 1
			at := a.queue[rank][last]
			a.queue[rank] = a.queue[rank][:last]
			if !a.take(at) {
				continue
			}
			if s.flooding.toward[at.cell] == 0 { // a treasure
				return s.retrace(at)
			}
			sticks := int32(at.sticks)
			s.queueMoves(at.cell, sticks, lowest+int32(rank)-s.atLeast(at.cell, sticks))
		}
	}
	return known
}

func (a *searching) reset(cells int, lowest, known int32) {
	a.lowest, a.known = lowest, known
	a.queue = resized(a.queue, int(known-lowest))
	for rank := range a.queue {
		a.queue[rank] = a.queue[rank][:0]
	}
	a.rowOf = resized(a.rowOf, cells)
	clear(a.rowOf)
	a.moves = append(a.moves[:0], [MaxSticks + 1]move{}) // row 0 stands for all unvisited cells
}

// take records how a state was reached, unless it has been taken before.
func (a *searching) take(at state) bool {
	if a.rowOf[at.cell] == 0 {
		a.rowOf[at.cell] = int32(len(a.moves))
		a.moves = append(a.moves, [MaxSticks + 1]move{})
	}
	recorded := &a.moves[a.rowOf[at.cell]][at.sticks]
	if *recorded != 0 {
		return false
	}
	*recorded = at.move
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
		s.queueState(state{to, uint8(sticks), taken | move(direction)}, days+hardness)
		if hardness > 0 && sticks > 0 {
			s.queueState(state{to, uint8(sticks - 1), taken | blasted | move(direction)}, days)
		}
	}
}

func (s *Solver) queueState(to state, days int32) {
	a := &s.searching
	estimate := days + s.atLeast(to.cell, int32(to.sticks))
	if estimate < a.known && a.moves[a.rowOf[to.cell]][to.sticks] == 0 {
		a.queue[estimate-a.lowest] = append(a.queue[estimate-a.lowest], to)
	}
}

// retrace undoes the moves that led to a state. The route may cross itself, where that wasted
// only sticks that were to spare; tidy mends that.
func (s *Solver) retrace(at state) route {
	a := &s.searching
	cell, sticks := at.cell, int32(at.sticks)
	cells := []int32{cell}
	for s.hardness[cell] != shut && s.spend(1) {
		how := a.moves[a.rowOf[cell]][sticks]
		if how&blasted != 0 {
			sticks++
		}
		cell -= s.steps[how&stepMask]
		cells = append(cells, cell)
	}
	slices.Reverse(cells)
	return s.price(cells, sticks)
}
