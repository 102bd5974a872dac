// Package writing is the editor of lessons, and opens a lesson that came in a link.
package writing

import (
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/papers"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/lessonfile"
	"github.com/hopblast/hopblast/internal/text"
)

// A Room is that of one tab.
type Room struct {
	room.Needs
	editor *editor                   // outlasts its screen, so that its history does
	linked map[string]*lesson.Lesson // by the value in their addresses
	tried  map[string]place.Address  // the drafts that some of them were made from
}

// Open returns the room.
func Open(needs room.Needs) room.Room {
	return &Room{Needs: needs, linked: map[string]*lesson.Lesson{}, tried: map[string]place.Address{}}
}

var checking = jobs.Define("check lesson", func(source string, job jobs.Job[lessonfile.Checked]) {
	job.Reply(lessonfile.Check(source, job.Pause))
})

// Open gives a place for a step of the lesson in a link, once the worker has checked all of it.
func (r *Room) Open(address place.Address, done func(*place.Place)) {
	value, _ := address.Get(place.ToLesson)
	if r.linked[value] != nil {
		done(r.reading(value).Place(address))
		return
	}
	refuse := func(why string) {
		r.Overlay.Warn(why)
		done(nil)
	}
	r.Unpack(value, func(source string, err error) {
		if err != nil {
			refuse(place.Refusal(err))
			return
		}
		checking.Ask(r.Jobs, jobs.Opening, source[:min(len(source), 2*lessonfile.MostBytes)], func(c lessonfile.Checked) {
			if f := c.Refusal(); f != nil {
				refuse(text.Say("writing.refused", "cause", f.Cause, "line", f.Line))
				return
			}
			r.linked[value] = &c.Lesson
			done(r.reading(value).Place(address))
		})
	})
}

// reading leads a writer who is trying their own lesson back to it.
func (r *Room) reading(value string) lessons.Reading {
	reading := lessons.Reading{Lesson: r.linked[value], Stem: place.Address("").With(place.ToLesson, value), Foreign: true, FinishName: "lesson.more", Finish: r.Course.Open}
	for _, draft := range papers.Under(r.Shelf, shelf.Lessons) {
		if draft.Fields[textField] == reading.Source || place.Address(draft.Fields["address"]) == r.tried[value] {
			back := func() { r.Visit(place.Address(draft.Fields["address"])) }
			reading.Foreign, reading.Close, reading.Finish, reading.FinishName = false, back, back, "writing.backToEditor"
			break
		}
	}
	return reading
}

// Reading is that of a place that Open gave.
func (r *Room) Reading(p *place.Place) lessons.Reading {
	value, _ := p.Address.Get(place.ToLesson)
	return r.reading(value)
}

// Challenge is nil, since the room has no games.
func (*Room) Challenge(*place.Place) play.Challenge { return nil }

// Screen is the editor, on the draft that the address names, or else the one that was last written.
func (r *Room) Screen(address place.Address, _ func() bool) room.Screen {
	id, _ := address.Get(place.Write)
	if id == "" {
		id = r.latest()
	}
	if r.editor == nil || r.editor.id != id || !r.editor.saved {
		r.editor = newEditor(r, id)
	}
	r.OfTab.Set(tabKey, id)
	r.editor.show()
	return r.editor
}
