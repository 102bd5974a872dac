// Package lessons lists the lessons, and shows one step of one beside its board.
package lessons

import (
	"slices"

	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// A Course is the site's own lessons, which load when first wanted.
type Course struct {
	*page.Tab
	openWorksheet func()
	loaded        map[string][]lesson.Lesson // by language
}

func NewCourse(t *page.Tab, openWorksheet func()) *Course {
	return &Course{t, openWorksheet, map[string][]lesson.Lesson{}}
}

// Lessons are those of the course, in the page's language, and nil until they have loaded.
func (c *Course) Lessons() []lesson.Lesson {
	return slices.DeleteFunc(slices.Clone(c.loaded[text.Language()]), func(l lesson.Lesson) bool { return !l.InCourse() })
}

// Find also knows the statements and the editorials. It gives nil for an ID that none has.
func (c *Course) Find(id string) *lesson.Lesson {
	all := c.loaded[text.Language()]
	if at := slices.IndexFunc(all, func(l lesson.Lesson) bool { return l.ID == id }); at >= 0 {
		return &all[at]
	}
	return nil
}

func (c *Course) Fetch(language string, done func(ok bool)) {
	if c.loaded[language] != nil {
		done(true)
		return
	}
	c.Files.Fetch(Asset(language), func(data []byte, _ bool) {
		lessons, whole := unpack(data)
		if whole {
			c.loaded[language] = lessons
		}
		done(whole)
	})
}

// Load fetches the lessons, or else offers to try again.
func (c *Course) Load(retry func(), done func()) {
	c.Fetch(text.Language(), func(ok bool) {
		if !ok {
			c.Overlay.OfferRetry(text.Say("lesson.notLoaded"), retry)
		}
		done()
	})
}

// Want is Load for a screen, which draws the lessons whenever they come.
func (c *Course) Want() { c.Load(c.Want, func() {}) }

func (c *Course) Open() { c.Visit(place.Lessons) }

// reading has no Lesson if there is none with that ID.
func (c *Course) reading(id string) Reading {
	r := Reading{Stem: place.NewAddress(place.ToLesson, id), FinishName: "lesson.more", Finish: c.Open}
	r.Done = func(step int) { document.FinishStep(c.Tab, id, step) }
	if l := c.Find(id); l != nil && !l.IsStatement() {
		r.Lesson = l
	}
	return r
}

// Reading is that of a place that [Course.Step] gave.
func (c *Course) Reading(p *place.Place) Reading { return c.reading(p.Address.Value(place.ToLesson)) }

// Step gives a fresh place for the step at an address, or nil once it has said why not.
func (c *Course) Step(address place.Address, done func(*place.Place)) {
	c.Load(c.Navigator.Arrive, func() {
		if r := c.reading(address.Value(place.ToLesson)); r.Lesson != nil {
			done(r.Place(address))
			return
		}
		if c.Lessons() != nil {
			c.Overlay.Warn(text.Say("lesson.unknown"))
		}
		done(nil)
	})
}
