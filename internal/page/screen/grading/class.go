package grading

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A class is the screen of one gradebook.
type class struct {
	*Tools
	id       string
	dropZone dropZone
	turn     *turn // nil unless a program is being marked

	question widget.Dialog           // of whose some files are
	doubtful []submission.Submission // those files

	unloaded []string // the languages that did not load, whose programs wait while the others are marked

	revision        int      // of the store, when the entries were last listed
	keys            []string // of the entries, in the order of their names
	marked, waiting int
	undecided       int               // of those that are marked
	inputs          map[string]string // that have been unpacked
	results         *ui.Node          // made once for each change, since the page is drawn after every run of a program
	returning       string            // the ID of the button that led away
}

func (t *Tools) openClass(id string) *class {
	c := &class{Tools: t, id: id, revision: -1, inputs: map[string]string{}, returning: t.opened}
	if t.Projector.On() { // Back has come from a mistake that was being presented
		t.Projector.Set(false)
	}
	if t.opened != "" {
		t.Keyboard.Focus(t.opened)
		t.opened = ""
	}
	return c
}

// book is the zero one if the document is missing or in the bin.
func (c *class) book() document.Gradebook {
	if document.KindOf(c.Store.Get(c.id)) != &document.Grades {
		return document.Gradebook{}
	}
	return store.Body[document.Gradebook](c.Store, c.id)
}

func (c *class) found() bool { return kind.Of(c.book().Tests.Kind) != nil }

// change leaves a gradebook that another tab has deleted in the bin.
func (c *class) change(change func(*document.Gradebook)) {
	if c.found() {
		store.Update(c.Store, document.Grades.Kind, c.id, "", change)
	}
}

func (c *class) Follow() {
	if c.revision != c.Store.Revision() {
		c.list()
	}
	c.markNext()
	if c.results == nil && c.found() {
		rows := c.rows()
		c.results = ui.El("div.stack", c.commonest(rows), c.table(rows))
	}
}

func (c *class) list() {
	b := c.book()
	c.revision = c.Store.Revision()
	c.keys, c.results = nil, nil
	c.marked, c.waiting, c.undecided = 0, 0, 0
	if !c.found() {
		return
	}
	c.keys = slices.SortedFunc(slices.Values(b.Listed()), func(one, other string) int {
		return cmp.Or(c.Locale.Compare(b.Entries[one].Student, b.Entries[other].Student), cmp.Compare(one, other))
	})
	for _, key := range c.keys {
		if e := b.Entries[key]; e.Waits() {
			c.waiting++
		} else if e.Mark != nil {
			c.marked++
			if !e.Judged() {
				c.undecided++
			}
		}
	}
}

// rows are in the order of the keys, and have no sources.
func (c *class) rows() []gradebook.Row {
	b := c.book()
	return ui.Each(c.keys, func(key string) gradebook.Row { return b.Brief(key, c.inputs) })
}

// TakeFile adds the students who are new, and the programs that have changed.
func (c *class) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	if e.Files == nil || !c.found() {
		return
	}
	c.dropZone.take(e, c.book().Tests.Kind, func(all []submission.Submission) {
		var before map[string]document.Entry
		var doubtful []submission.Submission
		c.change(func(b *document.Gradebook) { before, doubtful = b.Add(all, c.Clock.Now()) })
		if len(doubtful) < len(all) {
			c.tellAdded(before, len(all)-len(doubtful))
		}
		if doubtful != nil {
			c.askWhose(doubtful)
		}
	})
}

// tellAdded says what came of so many hand-ins, and marks those that need it.
func (c *class) tellAdded(before map[string]document.Entry, count int) {
	added := 0
	for _, old := range before {
		if old.Removed {
			added++
		}
	}
	said := text.Say("grading.added", "added", added, "changed", len(before)-added, "same", count-len(before))
	if len(before) == 0 {
		c.Overlay.Tell(said)
		return
	}
	c.offerUndo(said, before)
	c.carryOn()
}

// askWhose leaves it to the teacher whether files that tell of no student have been dropped before.
func (c *class) askWhose(doubtful []submission.Submission) {
	if c.question != nil && c.Overlay.Shows(c.question) { // the files of the drop before still wait for an answer
		doubtful = append(doubtful, c.doubtful...)
	}
	slices.SortStableFunc(doubtful, func(a, b submission.Submission) int { return c.Locale.Compare(a.Student, b.Student) })
	c.doubtful = doubtful
	add := func() {
		c.Overlay.Close()
		var before map[string]document.Entry
		c.change(func(b *document.Gradebook) { before = b.AddApart(doubtful, c.Clock.Now()) })
		c.tellAdded(before, len(before))
	}
	count, rows := len(doubtful), text.And(ui.Each(doubtful, func(s submission.Submission) string { return s.Student }))
	c.question = c.Overlay.Open(text.Say("grading.whose"), func() *ui.Node {
		return ui.El("div.stack", ui.El("p", text.Say("grading.whose.about", "count", count, "rows", rows)),
			ui.El("div.row.end", widget.Outlined("grading.whose.same", c.Overlay.Close),
				widget.Button(".primary", add, text.Say("grading.whose.other", "count", count))))
	})
}

// offerUndo offers to put some entries back as they were.
func (c *class) offerUndo(said string, before map[string]document.Entry) {
	tests := c.book().Tests
	c.Overlay.Offer(said, text.Say("workbench.undo"), func() {
		c.change(func(b *document.Gradebook) {
			for key, old := range before {
				if b.Tests != tests {
					old.Mark = nil
				}
				b.Set(key, old, c.Clock.Now())
			}
		})
	})
}

func (c *class) title() string { return cmp.Or(c.Store.Get(c.id).Title, c.book().Name()) }

func (c *class) View() *ui.Node {
	back := func() { c.Visit(place.Grading) }
	if !c.found() {
		return ui.El("main.screen.slim", c.Heading(text.Say("grading.title"), back), widget.Complaint(text.Say("grading.missing")))
	}
	tests := c.book().Tests
	return ui.El("main.screen.grading",
		c.Heading(c.title(), back, widget.Outlined("grading.feedback", c.saveFeedback),
			widget.Button(".primary", c.saveCSV, text.Say("homework.csv"))),
		ui.El("div.row",
			ui.El("p.quiet", text.Say("grading.tests", "puzzle", text.Say(kind.Of(tests.Kind).Name), "seed", strconv.Itoa(tests.Seed))),
			widget.Button(".aside", c.openTests, text.Say("grading.markAll")),
			widget.Button(".aside", func() { c.shareAssignment(tests.Kind) }, text.Say("grading.link"))),
		c.progress(), c.results, c.dropZone.view("grading.dropMore", c.TakeFile))
}
