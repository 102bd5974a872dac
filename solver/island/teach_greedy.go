package island

// Greedy best-first search. This is wrong.
//
// It is A* without the days so far: the way that looks nearest to the treasure goes first, whatever
// it has cost. So it takes few ways, and digs straight through a 9 that it could have walked round.

import "github.com/hopblast/hopblast/solver/trace"

// GreedyBestFirst is a teaching algorithm whose route is legal, but may take too long.
// Its only error is [ErrInterrupted], if the hook stops it.
func GreedyBestFirst(m Map, estimate Estimate, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.estimate = estimate
	l.policy = policy{rank: func(w way, _ int32) int64 { return int64(w.bound) }, beats: cameFirst, keepsQueued: true}
	return l.explore()
}
