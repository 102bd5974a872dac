package homework

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// pupilPart tells one pupil's tasks from those of another who uses the same browser.
const pupilPart = "pupil"

// A pupil is one name's work on one assignment.
type pupil struct {
	*Tools
	set
	homework.Paper
	name  string
	marks map[string]homework.Mark // by task and entry, since marking a board takes a search
}

func nameKey(name string) string { return strconv.FormatUint(uint64(homework.NameKey(name)), 36) }

func (s set) stem(name string) place.Address {
	return s.kept.Address(place.Homework).With(pupilPart, nameKey(name))
}

func (s set) pupilID(name string) string { return document.PupilID(s.key(), nameKey(name)) }

// task has the best of any rival games as its try.
func (p *pupil) task(i int) document.Task {
	task := store.Body[document.Pupil](p.Store, p.pupilID(p.name)).Tasks[i]
	cost := func(try document.Try) int {
		played, _ := homework.Replay(p.Tasks[i].Puzzle, try.Numbers)
		return played.Cost()
	}
	for _, rival := range task.Rivals {
		if p.Tasks[i].IsGame() && cost(rival) < cost(task.Try) {
			task.Try = rival
		}
	}
	task.Rivals, task.Try.Numbers = nil, slices.Clone(task.Try.Numbers)
	return task
}

// change makes the pupil's document if need be.
func (t *Tools) change(s set, name string, change func(*document.Pupil)) {
	document.ChangePupil(t.Tab, s.pupilID(name), func(work *document.Pupil) {
		work.Assignment, work.Name = s.kept, name
		change(work)
	})
}

// takeTurn puts a name in use, or else has it left for another.
func (t *Tools) takeTurn(s set, name string, left bool) {
	turn := document.NextTurn(t.Tab, document.PupilID(s.key(), ""))
	t.change(s, name, func(work *document.Pupil) { work.Turn, work.Left = turn, left })
}

func (p *pupil) write(i int, change func(*document.Task)) {
	p.change(p.set, p.name, func(work *document.Pupil) {
		task := p.task(i)
		change(&task)
		work.Set(i, task)
	})
}

func (p *pupil) entry(i int) homework.Entry {
	task := p.task(i)
	return homework.Entry{Hints: task.Hints, SawAnswer: task.Try.SawAnswer, Numbers: task.Try.Numbers}
}

// verdict is what the teacher's table will say of a task.
func (p *pupil) verdict(i int) (v homework.Verdict, done bool) {
	e := p.entry(i)
	key := fmt.Sprint(i, e)
	if _, known := p.marks[key]; !known {
		p.marks[key] = p.Tasks[i].Mark(e, func() bool { return true })
	}
	return p.marks[key].Verdict, p.task(i).Try.Done
}

func (p *pupil) code() string {
	h := homework.HandIn{Assignment: p.ID, Name: p.name}
	for i := range p.Tasks {
		h.Entries = append(h.Entries, p.entry(i))
	}
	return h.Code()
}

// loadPupil gives a name's work, once the worker has made its paper.
func (t *Tools) loadPupil(s set, name string, lane jobs.Lane, done func(p *pupil, refusal string)) {
	if p := t.pupils[s.stem(name)]; p != nil {
		p.name = name
		done(p, "")
		return
	}
	preparing.Ask(t.Jobs, lane, paperOrder{s.Assignment, name}, func(reply outcome[homework.Paper]) {
		if reply.Refusal != "" {
			done(nil, reply.Refusal)
			return
		}
		p := &pupil{t, s, reply.Made, name, map[string]homework.Mark{}}
		t.pupils[s.stem(name)] = p
		if s.Ours == "" {
			done(p, "")
			return
		}
		t.course.Fetch(text.Language(), func(bool) { done(p, "") }) // without it, the lesson is as it was set
	})
}

func (t *Tools) pupilAt(address place.Address) *pupil {
	return t.pupils[place.NewAddress(place.Homework, address.Value(place.Homework)).With(pupilPart, address.Value(pupilPart))]
}

// nameInUse is the one that was last given in this browser, unless it has been left for another.
func (t *Tools) nameInUse(s set) string {
	if latest := document.LatestPupil(t.Tab, document.PupilID(s.key(), "")); !latest.Left {
		return latest.Name
	}
	return ""
}

// Instead gives the homework's first page if a task, which Back or another tab has on show, is not of the name in use.
func (t *Tools) Instead(task *place.Place) place.Address {
	if p := t.pupilAt(task.Address); nameKey(t.nameInUse(p.set)) != nameKey(p.name) {
		return p.kept.Address(place.Homework)
	}
	return ""
}

// Open gives a place for a task, as its pupil left it.
func (t *Tools) Open(address place.Address, done func(*place.Place)) {
	key := address.Value(pupilPart)
	s, refusal := unpack(address.Value(place.Homework))
	name := t.nameInUse(s)
	if refusal != "" || name == "" || nameKey(name) != key {
		t.Overlay.Offer(cmp.Or(refusal, text.Say("homework.notYours")), text.Say("homework.open"),
			func() { t.Visit(s.kept.Address(place.Homework)) })
		done(nil)
		return
	}
	t.loadPupil(s, name, jobs.Opening, func(p *pupil, refusal string) {
		if p == nil {
			t.Overlay.Warn(refusal)
			done(nil)
		} else if p.Lesson.Steps != nil {
			done(p.stepPlace(address))
		} else {
			at := p.gameAt(address).at
			done(place.NewChallenge(p.Tasks[at].Puzzle, p.addressOf(at), p.task(at).Game))
		}
	})
}

func (p *pupil) addressOf(step int) place.Address {
	return p.stem(p.name).With(place.StepPart, strconv.Itoa(step+1))
}

func (p *pupil) Leave() { p.Visit(p.kept.Address(place.Homework)) }
