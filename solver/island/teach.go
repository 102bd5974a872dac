package island

// What the teaching algorithms share: a best-first search that reports each step.
// They differ in the moves that they allow, in the order of the queue, and in which ways they drop.
//
// A way is one manner of reaching a cell. It is beaten by another to the same cell with as many
// sticks and no more days, because whatever Bob can do after the one he can do after the other.
// Beaten ways are dropped, so no route comes back to a cell.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

type way struct {
	cell, sticks, days int32
	bound              int32 // on the days still to come
	parent             int32 // the way that this one extends; 0 at a gate
	rival              int32 // the way to the same cell that was queued before it
	step               int32 // that queued it
	taken              bool
}

type lesson struct {
	Solver
	m        Map
	mustFire bool     // a block is dug only when no stick is left
	estimate Estimate // in place of the lower bound, unless it is nil
	policy

	hook  trace.Hook
	told  int32 // steps so far
	ways  []way // way 0 stands for none
	last  []int32
	queue wayQueue
}

// A policy is how a search keeps its queue.
type policy struct {
	// rank orders the queue, the least first. It is given a way with its number.
	rank func(w way, n int32) int64
	// beats reports whether a way makes another to the same cell needless. The first has at least as many sticks.
	beats func(old, w way) bool
	// keepsQueued is for a search that asks this only as it queues a way, and not again as it takes it.
	keepsQueued bool
}

// soonestFirst ranks a way by its days plus its bound. Of equals, the one with the least still to come goes first,
// and then the one with the most sticks, which may beat the others.
var soonestFirst = policy{
	rank: func(w way, _ int32) int64 {
		return int64(w.days+w.bound)<<32 | int64(w.bound)<<5 | int64(MaxSticks-w.sticks)
	},
	beats: func(old, w way) bool { return old.days <= w.days },
}

func newLesson(m Map, hook trace.Hook) *lesson {
	l := &lesson{m: m, policy: soonestFirst, hook: hook, ways: make([]way, 1, 64)}
	l.load(m, m.Gates())
	l.last = make([]int32, len(l.hardness))
	return l
}

func (l *lesson) tell(kind trace.Kind, w way) {
	if l.hook != nil && !l.stopped {
		l.told++
		l.stopped = !l.hook(trace.Step{
			Kind: kind, Cell: l.place(w.cell), Layer: int(w.sticks),
			Cost: int(w.days), Bound: int(w.bound), From: int(l.ways[w.parent].step),
		})
	}
}

// bestFirst returns the first way to a treasure that leaves the queue, or 0.
func (l *lesson) bestFirst() int32 {
	for _, from := range l.starts {
		l.offer(trace.Enter, way{cell: from.cell, sticks: from.sticks, bound: l.atLeastFrom(from)})
	}
	for len(l.queue) > 0 && !l.stopped {
		n := l.queue.pop()
		w := l.ways[n]
		if !l.keepsQueued && l.beaten(w, n) {
			l.tell(trace.Drop, w)
			continue
		}
		l.ways[n].taken = true
		l.tell(trace.Settle, w)
		if l.m.At(l.place(w.cell)) == Treasure {
			return n
		}
		for _, step := range l.steps {
			l.extend(n, w.cell+step)
		}
	}
	return 0
}

func (l *lesson) extend(parent, to int32) {
	w, hardness := l.ways[parent], int32(l.hardness[to])
	next := func(kind trace.Kind, sticks, days int32) {
		l.offer(kind, way{cell: to, sticks: sticks, days: days, bound: l.atLeast(to, sticks), parent: parent})
	}
	switch {
	case hardness == shut:
	case hardness == 0:
		next(trace.Walk, w.sticks, w.days)
	case w.sticks == 0:
		next(trace.Dig, 0, w.days+hardness)
	default:
		next(trace.Blast, w.sticks-1, w.days)
		if !l.mustFire {
			next(trace.Dig, w.sticks, w.days+hardness)
		}
	}
}

// offer queues a way, unless it is beaten or the bound says that it leads nowhere.
func (l *lesson) offer(kind trace.Kind, w way) {
	if l.estimate != nil {
		w.bound = never
		if days := l.estimate(l.place(w.cell), int(w.sticks)); days != Impossible {
			w.bound = int32(min(max(days, 0), mostEstimate))
		}
	}
	if w.bound > never/2 || l.beaten(w, 0) {
		return
	}
	l.tell(kind, w)
	n := int32(len(l.ways))
	w.step, w.rival, l.last[w.cell] = l.told, l.last[w.cell], n
	l.ways = append(l.ways, w)
	l.queue.push(queued{l.rank(w, n), n})
}

func (l *lesson) beaten(w way, itself int32) bool {
	for n := l.last[w.cell]; n != 0; n = l.ways[n].rival {
		if n != itself && l.ways[n].sticks >= w.sticks && l.beats(l.ways[n], w) {
			return true
		}
	}
	return false
}

// explore searches, and tells the last step.
func (l *lesson) explore() (Result, error) {
	end := l.bestFirst()
	return l.conclude(end, l.retell(end))
}

// retell spells out a way just as it was taken.
func (l *lesson) retell(end int32) Result {
	if end == 0 {
		return Result{Days: Impossible}
	}
	var taken []int32
	for n := end; n != 0; n = l.ways[n].parent {
		taken = append(taken, n)
	}
	slices.Reverse(taken)
	before := l.ways[taken[0]]
	r := Result{
		Possible: true, Days: int(l.ways[end].days),
		Gate:  Gate{l.place(before.cell), int(before.sticks)},
		Route: make([]grid.Cell, len(taken)),
	}
	for i, n := range taken {
		w := l.ways[n]
		r.Route[i] = l.place(w.cell)
		if w.sticks < before.sticks {
			r.Blasts = append(r.Blasts, r.Route[i])
		} else if w.days > before.days {
			r.Digs = append(r.Digs, r.Route[i])
		}
		before = w
	}
	return r
}

// conclude tells the last step.
func (l *lesson) conclude(end int32, r Result) (Result, error) {
	if w := l.ways[end]; end != 0 {
		w.days = int32(r.Days)
		l.tell(trace.Found, w)
	}
	if l.stopped {
		r = Result{Days: Impossible}
	}
	return r, l.err()
}
