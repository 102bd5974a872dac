// Package classwork is homework in the page: setting it, doing it and marking it. Package homework has its formats and rules.
package classwork

import (
	"cmp"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// A Room is that of one tab.
type Room struct {
	room.Needs
	form   *form                    // outlasts its screen, so that a look at a board loses no choice
	pupils map[place.Address]*pupil // by their stems
}

// Open returns the room.
func Open(needs room.Needs) room.Room { return &Room{Needs: needs, pupils: map[place.Address]*pupil{}} }

// A set is an assignment, with the value that stands for it in an address.
type set struct {
	homework.Assignment
	value string
}

func (s set) address(part string) place.Address { return place.Address("").With(part, s.value) }

// key names an entry of the shelf.
func (s set) key(what string) string {
	return shelf.Homework + strconv.FormatUint(uint64(s.ID), 36) + "/" + what
}

func (s set) title() string { return cmp.Or(s.Title, text.Say("lesson.homework")) }

// unpack gives the assignment in an address, or else why there is none.
func (r *Room) unpack(value string, done func(s set, refusal string)) {
	r.Unpack(value, func(written string, err error) {
		s := set{value: value}
		if err == nil {
			s.Assignment, err = homework.Parse(written)
		}
		if err != nil {
			done(s, place.Refusal(err))
			return
		}
		done(s, "")
	})
}

// change rewrites an entry of the shelf as it now is, so that two tabs add to each other.
func (r *Room) change(key string, change func(record.Fields)) {
	f := record.ParseFields(r.Shelf.Get(key))
	before := f.Text()
	if change(f); f.Text() != before {
		f["version"], f["changed"] = cmp.Or(f["version"], "1"), strconv.Itoa(r.Clock.Now())
		r.Shelf.Set(key, f.Text())
	}
}

type paperOrder struct {
	Assignment homework.Assignment
	Name       string
}

type paperReply struct {
	Paper   homework.Paper
	Refusal string
}

var preparing = jobs.Define("paper", func(in paperOrder, job jobs.Job[paperReply]) {
	paper, err := in.Assignment.PaperFor(in.Name, job.Pause)
	if err != nil {
		job.Reply(paperReply{Refusal: err.Error()})
		return
	}
	job.Reply(paperReply{Paper: paper})
})

// Screen is the teacher's form or marks, or the pupil's first page.
func (r *Room) Screen(address place.Address, wanted func() bool) room.Screen {
	marks, isMarks := address.Get(place.Marks)
	value, _ := address.Get(place.Homework)
	if !isMarks && value == "" {
		return r.openForm(wanted)
	}
	w := &waiting{Room: r}
	r.unpack(cmp.Or(marks, value), func(s set, refusal string) {
		switch w.refusal = refusal; {
		case refusal != "" || !wanted():
		case isMarks:
			w.screen = r.openMarks(s, wanted)
		default:
			w.screen = &start{Room: r, set: s}
		}
	})
	return w
}

// waiting is a screen whose assignment has yet to be unpacked.
type waiting struct {
	*Room
	screen  room.Screen
	refusal string
}

func (w *waiting) Follow() {
	if w.screen != nil {
		w.screen.Follow()
	}
}

func (w *waiting) View() *ui.Node {
	if w.screen != nil {
		return w.screen.View()
	}
	return ui.El("main.room.slim", w.Heading(text.Say("lesson.homework"), w.Uncover), widget.Complaint(w.refusal))
}

// TakeFile keeps a file that is dropped here from being imported as a puzzle.
func (w *waiting) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	if m, isMarks := w.screen.(*marks); isMarks {
		m.takeFiles(e)
	}
}

func caution() *ui.Node {
	return ui.El("p.quiet", text.Say("homework.practice"))
}
