package grading

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A request is the teacher's, to mark a gradebook. It is in the tab's storage, so that a reload carries on.
type request struct {
	ID string `json:"id"`
	// Running is the key of a program that has been started so many times, and has neither finished nor been stopped.
	Running string `json:"running,omitzero"`
	Starts  int    `json:"starts,omitzero"`
}

// A program that fills the memory can end the tab, and would do so after every reload.
const mostStarts = 3

// A turn is one program's in the sandbox.
type turn struct {
	key   string
	entry document.Entry
	tests document.Tests
	stage string // of the checker
}

func (t *Tools) ask(r request) { t.Session.Set(document.MarkingKey, store.Encode(r)) }

func (t *Tools) request() request { return store.Decode[request](t.Session.Get(document.MarkingKey)) }

func (c *class) asked() bool { return c.request().ID == c.id }

func (c *class) carryOn() {
	c.unloaded = nil
	c.ask(request{ID: c.id})
}

func (c *class) cancel() {
	c.Leave()
	c.Session.Delete(document.MarkingKey)
}

// Leave frees the sandbox for Code. The marking goes on when the table is back.
func (c *class) Leave() {
	if c.turn != nil {
		c.endTurn()
		c.marker.Stop()
	}
}

func (c *class) endTurn() {
	c.turn, c.results = nil, nil
	if c.asked() {
		c.ask(request{ID: c.id})
	}
}

// wanted reports whether a turn's program still waits for those tests. The teacher or another tab may have changed either.
func (c *class) wanted(t *turn) bool {
	b := c.book()
	return b.Tests == t.tests && b.Entries[t.key] == t.entry
}

// markNext starts on the first program that waits, unless one is under way.
func (c *class) markNext() {
	if c.turn != nil && !c.wanted(c.turn) {
		c.Leave()
	}
	if c.turn != nil || c.sandbox == nil || !c.asked() {
		return
	}
	b := c.book()
	at := slices.IndexFunc(c.keys, func(key string) bool {
		return b.Entries[key].Waits() && !slices.Contains(c.unloaded, b.Entries[key].Language)
	})
	if at < 0 {
		c.cancel()
		if c.waiting > 0 {
			c.Overlay.OfferRetry(text.Say("code.end.unloaded"), c.carryOn)
		}
		return
	}
	t, r := &turn{key: c.keys[at], entry: b.Entries[c.keys[at]], tests: b.Tests}, c.request()
	c.turn, c.results = t, nil
	if r.Running != t.key {
		r.Running, r.Starts = t.key, 0
	}
	r.Starts++
	if r.Starts > mostStarts {
		c.finish(t, gradebook.Mark{Trouble: gradebook.Trouble{Cause: "grading.endsTab"}})
		c.Follow()
		return
	}
	c.ask(r)
	row := b.Row(t.key)
	progress := func(stage string, _, _ int) { t.stage = stage }
	c.marker.Mark(b.Tests.Kind, b.Tests.Seed, row.Language, row.Source, progress, func(m gradebook.Mark, ok bool) {
		if ok {
			c.finish(t, m)
		} else if t == c.turn {
			c.unloaded = append(c.unloaded, row.Language)
			c.endTurn()
		}
	})
}

func (c *class) finish(t *turn, m gradebook.Mark) {
	if t != c.turn {
		return
	}
	c.endTurn()
	if c.wanted(t) {
		c.change(func(b *document.Gradebook) { b.SetMark(t.key, m) })
	}
}

// progress says how far the marking has come, and has the button that stops or starts it.
func (c *class) progress() *ui.Node {
	total := c.marked + c.waiting
	refused := len(c.keys) - total
	count := text.Say("grading.marked", "done", c.marked, "total", total, "all", c.waiting == 0)
	said := ui.El("p", ui.Role("status"), ui.El("b", count), " ",
		ui.If(c.undecided > 0, ui.El("span", text.Say("grading.undecided", "count", c.undecided), " ")),
		ui.If(refused > 0, ui.El("span", text.Say("grading.refused", "count", refused))))
	if c.waiting == 0 {
		return ui.El("div.marking", said)
	}
	var running *ui.Node
	button, now := widget.Button(".primary", c.carryOn, text.Say("grading.carryOn")), text.Say("grading.paused")
	if c.sandbox == nil {
		button, now = nil, text.Say("grading.noCode")
	} else if t := c.turn; t != nil {
		button, now = widget.Outlined("common.cancel", c.cancel), text.Say("grading.keepOpen")
		stage := gradebook.StageName(cmp.Or(t.stage, check.Stages[0]))
		running = ui.El("p.running", text.Say("gradebook.detail", "said", t.entry.Student, "detail", stage))
	}
	return ui.El("div.marking", said, button,
		ui.El("progress", ui.Label(text.Say("grading.title")), ui.Attr("max", total), ui.Attr("value", c.marked)),
		running, ui.El("p.quiet", now))
}
