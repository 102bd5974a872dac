package watch

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// The frontier is a strip under the board: what was just taken, and then the entries in the order in which they will leave.

var frontierNames = map[methods.Frontier]text.Key{
	methods.Queue:   "watch.frontier.queue",
	methods.Stack:   "watch.frontier.stack",
	methods.HeapByG: "watch.frontier.byG",
	methods.HeapByH: "watch.frontier.byH",
	methods.HeapByF: "watch.frontier.byF",
}

// A pointing is a state of one method that the visitor points at, on its board or in its strip.
type pointing struct {
	run   *run
	state replay.State
}

func (p pointing) covers(r *run, s replay.State) bool { return p.run == r && p.state.Covers(s) }

// Point follows a pointer that hovers over the canvas, and reports whether that changes anything.
func (m *Mode) Point(cell grid.Cell) bool {
	before := m.pointed
	m.pointed, m.pointedInStrip = pointing{}, false
	if r, state := m.runAt(cell); r != nil && r.frontier != nil && r.Mark(state).Queued > 0 {
		m.pointed = pointing{r, state}
	}
	return m.pointed != before
}

// strip has as many entries as there is room for. Those just added or pointed at are there however far back they stand.
func (m *Mode) strip(r *run, room int) picture.Strip {
	s, f := picture.Strip{Title: text.Say(frontierNames[r.method.Frontier])}, r.frontier
	if f == nil {
		return s
	}
	before, lastTake := f.Before, f.LastTake()
	if m.hidesOrder(r) {
		s.Title, before = text.Say("watch.frontier.unsorted"), func(a, b int) bool { return a < b }
	}
	if lastTake > 0 {
		s.Taken = new(r.entry(f.TakenBy(lastTake)))
		s.Taken.Dropped = f.Step(lastTake).Kind == trace.Drop
	}
	notable := f.First((room-1)/3, func(n int) bool { return m.pointed.covers(r, f.State(n)) }, before)
	if notable == nil || m.pointedInStrip { // nothing may move under the pointer
		notable = f.First(max((room-1)/3, 1), func(n int) bool { return n > lastTake }, func(a, b int) bool { return a > b })
		slices.SortFunc(notable, func(a, b int) int { return f.Ahead(a, before) - f.Ahead(b, before) })
	}
	// An entry takes two halves of a place, and a count of those left out takes one.
	for head := f.First(room, func(int) bool { return true }, before); ; head = head[:len(head)-1] {
		behind := slices.DeleteFunc(slices.Clone(notable), func(n int) bool { return slices.Contains(head, n) })
		s.Entries = r.entries(head, behind, before)
		if len(s.Entries)+len(head)+len(behind) <= 2*room || len(head) <= 1 {
			return s
		}
	}
}

// entries lists the head of the frontier and some that stand behind it, with a count for each gap.
func (r *run) entries(head, behind []int, before func(a, b int) bool) (entries []picture.Entry) {
	entries, passed := ui.Each(head, r.entry), len(head)
	skipTo := func(position int) {
		if position > passed {
			entries = append(entries, picture.Entry{Skipped: position - passed})
		}
		passed = position + 1
	}
	for _, n := range behind {
		skipTo(r.frontier.Ahead(n, before))
		entries = append(entries, r.entry(n))
	}
	skipTo(r.frontier.Size())
	return entries
}

// entry has the figure that a heap orders it by, or else its days.
func (r *run) entry(n int) picture.Entry {
	letter, key := "g", r.Step(n).Cost
	switch r.method.Frontier {
	case methods.HeapByH:
		letter, key = "h", r.frontier.Key(n)
	case methods.HeapByF:
		letter, key = "f", r.frontier.Key(n)
	}
	return picture.Entry{State: r.State(n), Letter: letter, Key: strconv.Itoa(key), Added: n > r.frontier.LastTake(), Stocked: r.stocked}
}
