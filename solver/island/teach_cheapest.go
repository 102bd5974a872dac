package island

// Cheapest route first, dynamite afterward. This is wrong.
//
// For a given route, the hardest blocks are indeed the ones to blast. But the route was chosen as
// if every block had to be dug. With one stick, a 9 costs nothing and two 2s cost two days, yet this
// takes the 2s, because 4 is less than 9. It chooses the gate without a look at the packs, too.

import "github.com/hopblast/hopblast/solver/trace"

// CheapestThenBlast is a teaching algorithm whose route is legal, but may take too long.
// Its only error is [ErrInterrupted], if the hook stops it.
func CheapestThenBlast(m Map, hook trace.Hook) (Result, error) {
	l := newLesson(m, hook)
	for i := range l.starts {
		l.starts[i].sticks = 0
	}
	end := l.bestFirst()
	r := l.retell(end)
	if r.Possible {
		cells := make([]int32, len(r.Route))
		for i, cell := range r.Route {
			cells[i] = l.index(cell)
		}
		sticks, _ := packOf(m.At(r.Gate.Cell))
		r = l.describe(l.price(cells, int32(sticks)))
	}
	return l.conclude(end, r)
}
