// Package homework is homework in the page: setting it, doing it and marking it. Its formats and rules are in teach/homework.
package homework

import (
	"cmp"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

type Tools struct {
	*page.Tab
	course *lessons.Course
	form   *form                    // outlasts its screen, so that a look at a board loses no choice
	pupils map[place.Address]*pupil // by their stems
}

func New(t *page.Tab, course *lessons.Course) *Tools {
	return &Tools{Tab: t, course: course, pupils: map[place.Address]*pupil{}}
}

// A set is an assignment, with what stands for it in an address and in a document.
type set struct {
	homework.Assignment
	kept document.Assignment
}

// key is the assignment's in the IDs of documents.
func (s set) key() string { return strconv.FormatUint(uint64(s.ID), 36) }

// unpack gives the assignment in an address, or else why there is none.
func unpack(value string) (s set, refusal string) {
	written, err := link.Text(value, record.MaxText)
	if err == nil {
		s.Assignment, err = homework.Parse(written)
	}
	s.kept = document.Assignment{Title: s.Title, Link: value}
	if err != nil {
		return s, place.Refusal(err)
	}
	return s, ""
}

type paperOrder struct {
	Assignment homework.Assignment
	Name       string
}

// An outcome is what the worker made, or else why it could not.
type outcome[T any] struct {
	Made    T
	Refusal string
}

func outcomeOf[T any](made T, err error) outcome[T] {
	if err != nil {
		return outcome[T]{Refusal: err.Error()}
	}
	return outcome[T]{Made: made}
}

var preparing = jobs.Define("paper", func(in paperOrder, job jobs.Job[outcome[homework.Paper]]) {
	job.Reply(outcomeOf(in.Assignment.PaperFor(in.Name, job.Pause)))
})

// Screen is the teacher's form or marks, or the pupil's first page.
func (t *Tools) Screen(address place.Address) page.Screen {
	marked, isMarks := address.Get(place.Marks)
	value := address.Value(place.Homework)
	if !isMarks && value == "" {
		return t.openForm()
	}
	switch s, refusal := unpack(cmp.Or(marked, value)); {
	case refusal != "":
		return refused{t, refusal}
	case isMarks:
		return &marks{Tools: t, set: s}
	default:
		if s.Ours != "" {
			t.course.Fetch(text.Language(), func(bool) {}) // for its title
		}
		return &start{Tools: t, set: s}
	}
}

// refused is the screen of a link that does not open.
type refused struct {
	*Tools
	why string
}

func (refused) Follow() {}

func (r refused) View() *ui.Node {
	return ui.El("main.screen.slim", r.Heading(text.Say("lesson.homework"), r.Navigator.Uncover), widget.Complaint(r.why))
}

func caution() *ui.Node { return ui.El("p.quiet", text.Say("homework.practice")) }
