package replay

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/trace"
)

// A Frontier knows which entries wait in a search's queue, stack or heap after any step. An entry is the step that added it.
type Frontier struct {
	*Recording
	kind    methods.Frontier
	partner []int32 // of an entry, the step that takes it, or 0; and the reverse
	waiting []int32 // in no order
	slot    []int32 // where each entry is in waiting
	at      int
}

// adds reports whether a step puts an entry on the frontier.
func adds(s trace.Step) bool { return trace.Enter <= s.Kind && s.Kind <= trace.Blast }

// takes reports whether a step takes one off, to go on from it or to skip it.
func takes(s trace.Step) bool { return s.Kind == trace.Settle || s.Kind == trace.Drop }

// NewFrontier stands before the first step.
func NewFrontier(kind methods.Frontier, r *Recording) *Frontier {
	f := &Frontier{Recording: r, kind: kind, partner: make([]int32, r.Len()+1), slot: make([]int32, r.Len()+1)}
	for n := 1; n <= r.Len(); n++ {
		taken := r.Step(n)
		if !takes(taken) {
			continue
		}
		// Its entry was added just after its parent was taken, or at the start.
		for entry := int(f.partner[taken.From]) + 1; f.partner[n] == 0; entry++ {
			if added := r.Step(entry); adds(added) && added.Cell == taken.Cell && added.Layer == taken.Layer {
				f.partner[n], f.partner[entry] = int32(entry), int32(n)
			}
		}
	}
	return f
}

// Seek goes to just after a step, or as near as it can.
func (f *Frontier) Seek(step int) {
	for step = min(max(step, 0), f.Len()); f.at < step; f.at++ {
		f.apply(f.at+1, true)
	}
	for ; f.at > step; f.at-- {
		f.apply(f.at, false)
	}
}

func (f *Frontier) apply(n int, forward bool) {
	s, entry := f.Step(n), int32(n)
	if takes(s) {
		entry = f.partner[n]
	} else if !adds(s) {
		return
	}
	if adds(s) == forward {
		f.slot[entry] = int32(len(f.waiting))
		f.waiting = append(f.waiting, entry)
		return
	}
	last := f.waiting[len(f.waiting)-1]
	f.waiting[f.slot[entry]], f.slot[last] = last, f.slot[entry]
	f.waiting = f.waiting[:len(f.waiting)-1]
}

func (f *Frontier) Size() int { return len(f.waiting) }

// Key is what an entry is taken by, the least first. Entries with one key tie.
func (f *Frontier) Key(entry int) int {
	switch s := f.Step(entry); f.kind {
	case methods.Queue:
		return entry
	case methods.Stack:
		return -entry
	case methods.HeapByH:
		return s.Bound
	default:
		return s.Cost + s.Bound
	}
}

// Before reports whether one entry would be taken before another. It breaks ties as the searches do.
func (f *Frontier) Before(a, b int) bool {
	order := f.Key(a) - f.Key(b)
	if order == 0 && f.kind != methods.HeapByH {
		order = cmp.Or(f.Step(a).Bound-f.Step(b).Bound, f.Step(b).Layer-f.Step(a).Layer)
	}
	return cmp.Or(order, a-b) < 0
}

// First returns so many of the wanted entries, in an order.
func (f *Frontier) First(count int, wanted func(entry int) bool, before func(a, b int) bool) (first []int) {
	for _, entry := range f.waiting {
		if !wanted(int(entry)) {
			continue
		}
		first = append(first, int(entry))
		for i := len(first) - 1; i > 0 && before(first[i], first[i-1]); i-- {
			first[i], first[i-1] = first[i-1], first[i]
		}
		first = first[:min(len(first), count)]
	}
	return first
}

// Ahead counts the entries that come before one in an order.
func (f *Frontier) Ahead(entry int, before func(a, b int) bool) (count int) {
	for _, other := range f.waiting {
		if before(int(other), entry) {
			count++
		}
	}
	return count
}

// LastTake returns the latest step that took an entry, or 0. All entries after it have just been added.
func (f *Frontier) LastTake() int {
	n := f.at
	for n > 0 && !takes(f.Step(n)) {
		n--
	}
	return n
}

// NextSettle returns the first step after one that goes on from an entry, or 0.
func (f *Frontier) NextSettle(after int) int {
	for n := after + 1; n <= f.Len(); n++ {
		if f.Step(n).Kind == trace.Settle {
			return n
		}
	}
	return 0
}

// TakenBy returns the entry that a step takes.
func (f *Frontier) TakenBy(step int) int { return int(f.partner[step]) }
