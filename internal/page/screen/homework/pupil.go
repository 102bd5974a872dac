package homework

import (
	"cmp"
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
	name string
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

func (p *pupil) code() string {
	h := homework.HandIn{Assignment: p.ID, Name: p.name}
	for i := range p.Tasks {
		task := p.task(i)
		h.Entries = append(h.Entries, homework.Entry{Hints: task.Hints, SawAnswer: task.Try.SawAnswer, Numbers: task.Try.Numbers})
	}
	return h.Code()
}

// meet gives a name's work, once the worker has made its paper.
func (t *Tools) meet(s set, name string, lane jobs.Lane, done func(p *pupil, refusal string)) {
	if p := t.pupils[s.stem(name)]; p != nil {
		p.name = name
		done(p, "")
		return
	}
	preparing.Ask(t.Jobs, lane, paperOrder{s.Assignment, name}, func(reply outcome[homework.Paper]) {
		if reply.Refusal == "" {
			t.pupils[s.stem(name)] = &pupil{t, s, reply.Made, name}
		}
		done(t.pupils[s.stem(name)], reply.Refusal)
	})
}

func (t *Tools) pupilAt(address place.Address) *pupil {
	return t.pupils[place.Address("").With(place.Homework, address.Value(place.Homework)).With(pupilPart, address.Value(pupilPart))]
}

// Open gives a place for a task, as its pupil left it.
func (t *Tools) Open(address place.Address, done func(*place.Place)) {
	key := address.Value(pupilPart)
	s, refusal := unpack(address.Value(place.Homework))
	name := store.Decode[document.Pupil](t.Store.Get(document.PupilID(s.key(), key)).Body).Name
	if refusal != "" || name == "" || nameKey(name) != key {
		t.Overlay.Offer(cmp.Or(refusal, text.Say("homework.notYours")), text.Say("homework.open"),
			func() { t.Visit(s.kept.Address(place.Homework)) })
		done(nil)
		return
	}
	t.meet(s, name, jobs.Opening, func(p *pupil, refusal string) {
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

func (p *pupil) Leave() {
	p.takeTurn(p.set, p.name, false)
	p.Visit(p.kept.Address(place.Homework))
}
