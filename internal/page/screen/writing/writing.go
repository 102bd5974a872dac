// Package writing is the editor of lessons, and opens a lesson that came in a link.
package writing

import (
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

type Tools struct {
	*page.Tab
	course *lessons.Course
	editor *editor                   // outlasts its screen, so that its history does
	linked map[string]*lesson.Lesson // by the value in their addresses
	tried  map[string]string         // the IDs of the drafts that some of them were made from
}

func New(t *page.Tab, course *lessons.Course) *Tools {
	return &Tools{Tab: t, course: course, linked: map[string]*lesson.Lesson{}, tried: map[string]string{}}
}

var checking = jobs.Define("check lesson", func(source string, job jobs.Job[lesson.Checked]) {
	job.Reply(lesson.Check(source, job.Pause))
})

// Open gives a place for a step of the lesson in a link, once the worker has checked all of it.
func (t *Tools) Open(address place.Address, done func(*place.Place)) {
	value := address.Value(place.ToLesson)
	if t.linked[value] != nil {
		done(t.reading(value).Place(address))
		return
	}
	source, err := link.Text(value, record.MaxText)
	if err != nil {
		t.Overlay.Warn(place.Refusal(err))
		done(nil)
		return
	}
	checking.Ask(t.Jobs, jobs.Opening, lesson.Marked(lesson.Stored(source[:min(len(source), 2*lesson.MostBytes)])), func(c lesson.Checked) {
		if f := c.Refusal(); f != nil {
			t.Overlay.Warn(text.Say("writing.refused", "cause", f.Cause, "line", f.Line))
			done(nil)
			return
		}
		t.linked[value] = &c.Lesson
		done(t.reading(value).Place(address))
	})
}

// reading leads a writer who is trying their own lesson back to it.
func (t *Tools) reading(value string) lessons.Reading {
	reading := lessons.Reading{
		Lesson: t.linked[value], Stem: place.NewAddress(place.ToLesson, value),
		Foreign: true, FinishName: "lesson.more", Finish: t.course.Open,
	}
	for _, draft := range t.drafts() {
		if draft.Body == reading.Source || draft.Body == lesson.Marked(reading.Source) || draft.ID == t.tried[value] {
			back := func() { t.Visit(document.DraftAddress(draft.ID)) }
			reading.Foreign, reading.Close, reading.Finish, reading.FinishName = false, back, back, "writing.backToEditor"
			break
		}
	}
	return reading
}

// Reading is that of a place that Open gave.
func (t *Tools) Reading(p *place.Place) lessons.Reading {
	return t.reading(p.Address.Value(place.ToLesson))
}

// Screen is the editor, on the draft that the address names, or else the one that was last written.
func (t *Tools) Screen(address place.Address) page.Screen {
	id := address.Value(place.Write)
	d := t.draft(id)
	if id == "" {
		d = t.latest()
	}
	if e := t.editor; e == nil || d.ID == "" || e.hold.ID != d.ID || e.hold.Sum != d.Sum {
		t.editor = newEditor(t, d)
	}
	t.editor.asked, t.editor.selection = "\x00", "" // a new screen has lost what the last one asked the worker
	return t.editor
}
