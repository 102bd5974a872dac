package island

// A*: Dijkstra's algorithm, with the queue in order of days so far plus a lower bound on the rest.
//
// The bound, from bound.go, never promises more days than there will be, and is 0 at a treasure. So
// when a treasure leaves the queue, every way still in it is sure to take at least as long. Ways that
// lead away from the treasure have a high bound, and most of them are never taken.

import (
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// AStar is a teaching algorithm that gives the same days as [Solve], by the same lower bounds.
// Its only error is [ErrInterrupted], if the hook stops it.
func AStar(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.narrow()
	l.tell(trace.Flood, way{cell: l.width + 1, days: int32(len(l.bounds))})
	return l.explore()
}

// An Estimate guesses the days from a cell to a treasure, for Bob with so many sticks.
// It gives [Impossible] for a cell that is not worth a visit.
type Estimate func(from grid.Cell, sticks int) (days int)

const mostEstimate = 1<<27 - 1 // so that it fits in a rank

// AStarBy is [AStar] with any estimate. It gives the same days as [Solve] if the estimate is never too high.
func AStarBy(m Map, estimate Estimate, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.estimate = estimate
	return l.explore()
}

// LowerBound returns the estimate of [AStar], which is never too high.
func LowerBound(m Map) Estimate {
	l := newLesson(m, nil)
	l.narrow()
	return func(from grid.Cell, sticks int) int {
		if m.At(from) == Wall {
			return Impossible
		}
		days := l.atLeast(l.index(from), int32(sticks))
		if _, isGate := packOf(m.At(from)); isGate {
			days = l.atLeastFrom(start{l.index(from), int32(sticks)})
		}
		if days > never/2 {
			return Impossible
		}
		return int(days)
	}
}
