package island

// Dijkstra's algorithm, blasting every block while the sticks last. This is wrong.
//
// A blast is the cheapest move now, but a stick spent on a 1 is missing at the 9 behind it. The
// search does find the best of the routes that it allows. It never allows Bob to dig with a stick in hand.

import "github.com/hopblast/hopblast/solver/trace"

// BlastEagerly is a teaching algorithm whose route is legal, but may take too long.
// Its only error is [ErrInterrupted], if the hook stops it.
func BlastEagerly(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	l.mustFire = true
	return l.explore()
}
