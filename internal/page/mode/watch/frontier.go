package watch

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// The frontier is a strip under the board: what was just taken, and then the entries in the order in which they will leave.

// In CSS pixels, as watch.css has them.
const entryWidth, stripMargin, roomyStrip, titleWidth = 58, 100, 560, 150

var frontierNames = map[methods.Frontier]text.Key{
	methods.Queue:   "watch.frontier.queue",
	methods.Stack:   "watch.frontier.stack",
	methods.HeapByG: "watch.frontier.byG",
	methods.HeapByH: "watch.frontier.byH",
	methods.HeapByF: "watch.frontier.byF",
}

// A pointing is a cell of one method's board that the visitor points at, there or in its strip.
type pointing struct {
	reel *reel
	cell grid.Cell
}

// Point follows a pointer that hovers over the canvas, and reports whether that changes anything.
func (m *Mode) Point(cell grid.Cell) bool {
	before := m.pointed
	m.pointed, m.pointedInStrip = pointing{}, false
	if r, cell := m.reelAt(cell); r != nil && r.frontier != nil && r.Mark(cell).Queued > 0 {
		m.pointed = pointing{r, cell}
	}
	return m.pointed != before
}

// Frontiers draws the strips of so many of the methods.
func (m *Mode) Frontiers(most int) *ui.Node {
	var strips []*ui.Node
	for _, r := range m.reels[:min(most, len(m.reels))] {
		if r.method.Frontier != methods.NoFrontier {
			strips = append(strips, m.strip(r))
		}
	}
	return ui.If(strips != nil, ui.El("div.frontiers", strips))
}

func (m *Mode) strip(r *reel) *ui.Node {
	var taken *ui.Node
	var entries []*ui.Node
	if f := r.frontier; f != nil {
		entries = m.entries(r)
		if n := f.LastTake(); n > 0 {
			taken = m.entry(r, f.TakenBy(n), "taken", ui.When(f.Step(n).Kind == trace.Drop, ui.Class("dropped")))
		}
	}
	title := text.Say(frontierNames[r.method.Frontier])
	if m.hidesOrder(r) {
		title = text.Say("watch.frontier.unsorted")
	}
	shape := cmp.Or(map[methods.Frontier]string{methods.Queue: "queue", methods.Stack: "stack-of"}[r.method.Frontier], "heap")
	return ui.El("div.strip", ui.Role("group"), ui.Label(text.Say("watch.frontier", "method", r.name())),
		ui.El("p", widget.Stressed(title)), ui.El("div.out", taken), widget.Icon(widget.IconBack), ui.El("ol."+shape, entries))
}

// entries lists as many as there is room for. Those just added or pointed at are there however far back they stand.
func (m *Mode) entries(r *reel) (items []*ui.Node) {
	f, width := r.frontier, int(m.view.Screen().Width)-stripMargin
	if width >= roomyStrip-stripMargin {
		width -= titleWidth
	}
	before, lastTake, room := f.Before, f.LastTake(), max(width/entryWidth, 3)
	if m.hidesOrder(r) {
		before = func(a, b int) bool { return a < b }
	}
	shown := f.First(room, func(int) bool { return true }, before)
	if f.Size() > room {
		notable := f.First((room-1)/2, func(n int) bool { return m.pointed == pointing{r, f.Step(n).Cell} }, before)
		if notable == nil || m.pointedInStrip { // nothing may move under the pointer
			notable = f.First((room-1)/2, func(n int) bool { return n > lastTake }, before)
		}
		head := shown[:room-1-len(notable)]
		shown = append(head, slices.DeleteFunc(notable, func(n int) bool { return slices.Contains(head, n) })...)
	}
	passed := 0
	skipTo := func(position int) {
		if position > passed {
			more := text.Say("watch.frontier.more", "count", position-passed)
			items = append(items, ui.El("li.gap", ui.Attr("title", more), "+"+text.Number(position-passed)))
		}
		passed = position + 1
	}
	for _, n := range shown {
		skipTo(f.Ahead(n, before))
		state := "waiting"
		if n > lastTake {
			state = "added"
		}
		items = append(items, ui.El("li", m.entry(r, n, state, nil)))
	}
	skipTo(f.Size())
	return items
}

func (m *Mode) entry(r *reel, n int, state string, look any) *ui.Node {
	s := r.Step(n)
	here := pointing{r, s.Cell}
	point := func(at pointing) func(*ui.Event) {
		return func(e *ui.Event) {
			m.pointed, m.pointedInStrip, e.Handled = at, at == here, e.Pointer != 0 && m.pointed != at
		}
	}
	choose := func() {
		m.view.PointAt(s.Cell)
		if m.pointed, m.pointedInStrip = here, true; m.predicts(r) {
			m.predict(s.Cell)
		}
	}
	key := r.keyOf(n)
	name := text.Say("watch.entry", "cell", prose.Place(s.Cell), "key", key, "sticks", s.Layer, "state", state)
	return widget.Button(".entry."+state, choose, look, ui.Label(name), ui.Attr("title", name),
		ui.When(m.pointed == here, ui.Class("pointed")),
		ui.On("pointermove", point(here)), ui.On("focusin", point(here)),
		ui.On("pointerleave", m.leave), ui.On("focusout", point(pointing{})),
		ui.El("b", fmt.Sprintf("%d,%d", s.Cell.Row+1, s.Cell.Col+1)),
		ui.El("span", key, ui.If(s.Layer > 0, ui.El("i", text.Number(s.Layer)))))
}

// leave is for a mouse. A finger leaves as soon as it has tapped.
func (m *Mode) leave(e *ui.Event) {
	if e.Direct && !e.Touch {
		m.pointed, m.pointedInStrip = pointing{}, false
	}
}

// keyOf gives the figure that a heap orders an entry by, or else its days.
func (r *reel) keyOf(entry int) string {
	letter := cmp.Or(map[methods.Frontier]string{methods.HeapByH: "h", methods.HeapByF: "f"}[r.method.Frontier], "g")
	if letter == "g" {
		return fmt.Sprintf("g %d", r.Step(entry).Cost)
	}
	return fmt.Sprintf("%s %d", letter, r.frontier.Key(entry))
}
