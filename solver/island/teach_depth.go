package island

// Depth-first search. This is wrong.
//
// The newest way leaves first, so the search follows one passage to its end before it tries another.
// A cell counts as visited only once it is taken: until then a newer way to it may go on top.
// It finds a route whenever there is one, and nothing makes that a short one.

import "github.com/hopblast/hopblast/solver/trace"

// DepthFirst is a teaching algorithm whose route is legal, but may take too long.
// Its only error is [ErrInterrupted], if the hook stops it.
func DepthFirst(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.policy = policy{rank: func(_ way, n int32) int64 { return -int64(n) }, beats: func(old, _ way) bool { return old.taken }}
	return l.explore()
}
