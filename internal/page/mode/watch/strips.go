package watch

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
)

// Two strips stand side by side from the first of these widths on. All are in CSS pixels.
const besideWidth, entryWidth, stripMargin = 620, 62, 30

// Frontiers draws each method's strip.
func (m *Mode) Frontiers() *ui.Node {
	width, most := int(m.view.Screen().Width), 12
	if m.onSlide() {
		most = 7 // its entries grow with the screen
	}
	beside := len(m.runs) == 2 && width >= besideWidth
	if beside {
		width, most = width/2, most*3/4
	}
	var strips []*ui.Node
	for _, r := range m.runs {
		if r.method.Frontier != methods.NoFrontier {
			strips = append(strips, m.stripView(r, m.strip(r, min(max((width-stripMargin)/entryWidth-1, 3), most)), beside))
		}
	}
	return ui.If(strips != nil, ui.El("div.frontiers", ui.When(beside, ui.Class("side-by-side")), strips))
}

func (m *Mode) stripView(r *run, s picture.Strip, beside bool) *ui.Node {
	var taken *ui.Node
	if s.Taken != nil {
		taken = m.entryView(r, *s.Taken, "taken")
	}
	entries := ui.Each(s.Entries, func(e picture.Entry) *ui.Node {
		switch {
		case e.Skipped > 0:
			return ui.El("li.gap", ui.Attr("title", text.Say("watch.frontier.more", "count", e.Skipped)), "+"+text.Number(e.Skipped))
		case e.Added:
			return ui.El("li", m.entryView(r, e, "added"))
		}
		return ui.El("li", m.entryView(r, e, "waiting"))
	})
	shape := "heap"
	switch r.method.Frontier {
	case methods.Queue:
		shape = "queue"
	case methods.Stack:
		shape = "stack-of"
	}
	return ui.El("div.strip", ui.Role("group"), ui.Label(text.Say("watch.frontier", "method", r.name())),
		ui.El("p", text.Say("watch.taken")),
		ui.El("p", widget.Stressed(s.Title), ui.If(len(m.runs) == 2 && !beside, ui.El("span", " · ", r.name()))),
		ui.El("div.out", taken), ui.El("ol."+shape, entries))
}

func (m *Mode) entryView(r *run, e picture.Entry, status string) *ui.Node {
	here := pointing{r, e.State}
	point := func(at pointing) func(*ui.Event) {
		return func(event *ui.Event) {
			event.Handled = event.Pointer != 0 && m.pointed != at
			m.pointed, m.pointedInStrip = at, at == here
		}
	}
	choose := func() {
		if m.shown() == replay.Flat {
			m.view.PointAt(e.State.Cell)
		}
		m.pointed, m.pointedInStrip = here, true
		if m.predicts(r) {
			m.predict(e.State)
		}
	}
	name := text.Say("watch.entry", "cell", prose.Place(e.State.Cell), "key", e.Letter+" "+e.Key, "sticks", e.State.Layer, "state", status)
	return widget.Button(".entry."+status, choose, ui.Label(name), ui.Attr("title", name),
		ui.When(e.Dropped, ui.Class("dropped")), ui.When(m.pointed.covers(r, e.State), ui.Class("pointed")),
		ui.On("pointermove", point(here)), ui.On("focusin", point(here)),
		ui.On("pointerleave", m.leave), ui.On("focusout", point(pointing{})),
		ui.El("b", ui.El("small", e.Letter), e.Key),
		ui.El("span", e.Place(), ui.If(e.Stocked, ui.El("i", text.Number(e.State.Layer)))))
}

// leave is for a mouse. A finger leaves as soon as it has tapped.
func (m *Mode) leave(e *ui.Event) {
	if e.Direct && !e.Touch {
		m.pointed, m.pointedInStrip = pointing{}, false
	}
}
