package island

// Breadth-first search. This is wrong, unless every step costs the same.
//
// The oldest way leaves the queue first, so cells are reached in order of their steps from a gate,
// and the first way to a cell is kept. The route has the fewest steps, but it is days that count.

import "github.com/hopblast/hopblast/solver/trace"

// BreadthFirst is a teaching algorithm whose route is legal and has the fewest steps, but may take too long.
// Its only error is [ErrInterrupted], if the hook stops it.
func BreadthFirst(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.policy = policy{rank: func(_ way, n int32) int64 { return int64(n) }, beats: cameFirst, keepsQueued: true}
	return l.explore()
}

func cameFirst(_, _ way) bool { return true }
