package island

// A*: Dijkstra's algorithm, with the queue in order of days so far plus a lower bound on the rest.
//
// The bound, from bound.go, never promises more days than there will be, and is 0 at a treasure. So
// when a treasure leaves the queue, every way still in it is sure to take at least as long. Ways that
// lead away from the treasure have a high bound, and most of them are never taken.

import "github.com/hopblast/hopblast/solver/trace"

// AStar is a teaching algorithm that gives the same days as [Solve], by the same lower bounds.
// Its only error is [ErrInterrupted], if the hook stops it.
func AStar(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.narrow()
	l.tell(trace.Flood, way{cell: l.width + 1, days: int32(len(l.bounds))})
	end := l.bestFirst()
	return l.conclude(end, l.retell(end))
}
