// Package lessons lists the lessons, and shows one step of one beside its board.
package lessons

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// A Course is the site's own lessons, which load when first wanted.
type Course struct {
	Files   browser.Files
	Overlay *overlay.Layer
	Kinds   []*kind.Kind
	// Visit goes to an address, and Retry to the one in the address bar.
	Visit         func(place.Address)
	Retry         func()
	OpenWorksheet func()

	Lessons []lesson.Lesson
	loaded  bool
}

// Load fills in Lessons, or else offers to try again.
func (c *Course) Load(retry func(), done func()) {
	if c.loaded {
		done()
		return
	}
	c.Files.Fetch(Asset(text.Language()), func(data []byte, _ bool) {
		if lessons, whole := unpack(data); whole {
			c.Lessons, c.loaded = lessons, true
		} else {
			c.Overlay.OfferRetry(text.Say("lesson.notLoaded"), retry)
		}
		done()
	})
}

// Open shows the list.
func (c *Course) Open() {
	c.Overlay.OpenWide(text.Say("lesson.title"), c.view)
	c.Load(c.Open, func() {})
}

func (c *Course) view() *ui.Node {
	var lists []*ui.Node
	for _, k := range c.Kinds {
		var cards []*ui.Node
		for _, l := range c.Lessons {
			if l.Steps[0].Puzzle.Kind == k.ID {
				cards = append(cards, ui.El("li", widget.Card(l.Title, l.Summary, func() { c.Visit(c.reading(l.ID).AddressOf(0)) })))
			}
		}
		lists = append(lists, ui.If(cards != nil, ui.El("section", ui.El("h3", text.Say(k.Name)), ui.El("ol", cards))))
	}
	return ui.El("div.stack", ui.El("div.row.for-teachers",
		widget.Button(".outlined", func() { c.Visit(place.Write) }, text.Say("lesson.write")),
		widget.Button(".outlined", func() { c.Visit(place.Homework) }, text.Say("lesson.homework")),
		widget.Button(".outlined", c.OpenWorksheet, text.Say("lesson.makeWorksheet"))),
		ui.El("div.syllabus", lists))
}

// reading has no Lesson if there is none with that ID.
func (c *Course) reading(id string) Reading {
	r := Reading{Stem: place.Address("").With(place.ToLesson, id), FinishName: "lesson.more", Finish: c.Open}
	if at := slices.IndexFunc(c.Lessons, func(l lesson.Lesson) bool { return l.ID == id }); at >= 0 {
		r.Lesson = &c.Lessons[at]
	}
	return r
}

// Reading is that of a place that [Course.Step] gave.
func (c *Course) Reading(p *place.Place) Reading {
	id, _ := p.Address.Get(place.ToLesson)
	return c.reading(id)
}

// Step gives a fresh place for the step at an address, or nil once it has said why not.
func (c *Course) Step(address place.Address, done func(*place.Place)) {
	c.Load(c.Retry, func() {
		id, _ := address.Get(place.ToLesson)
		if r := c.reading(id); r.Lesson != nil {
			done(r.Place(address))
			return
		}
		if c.loaded {
			c.Overlay.Warn(text.Say("lesson.unknown"))
		}
		done(nil)
	})
}
