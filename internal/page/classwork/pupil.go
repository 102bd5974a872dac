package classwork

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// pupilPart tells one pupil's tasks from those of another who uses the same browser.
const pupilPart = "pupil"

// A pupil is one name's work on one assignment. All of it is in one entry of the shelf.
type pupil struct {
	*Room
	set
	homework.Paper
	name string
}

func nameKey(name string) string { return strconv.FormatUint(uint64(homework.NameKey(name)), 36) }

func (s set) stem(name string) place.Address {
	return s.address(place.Homework).With(pupilPart, nameKey(name))
}

func (p *pupil) stored() record.Fields {
	return record.ParseFields(p.Shelf.Get(p.key(nameKey(p.name))))
}

// A sheet is the fields of one task.
type sheet struct {
	record.Fields
	task int
}

func (s sheet) get(name string) string { return s.Fields[name+"/"+strconv.Itoa(s.task)] }

func (s sheet) number(name string) int { return s.Int(name + "/" + strconv.Itoa(s.task)) }

// put leaves out what is false or 0.
func (s sheet) put(name string, value any) {
	written := lean.Sprint(value)
	s.Fields[name+"/"+strconv.Itoa(s.task)] = map[bool]string{true: written}[written != "false" && written != "0"]
}

func (s sheet) entry() homework.Entry {
	e := homework.Entry{Hints: s.number("hints"), SawAnswer: s.get("saw") != ""}
	for word := range strings.FieldsSeq(s.get("numbers")) {
		n, _ := strconv.Atoi(word)
		e.Numbers = append(e.Numbers, n)
	}
	return e
}

func (s sheet) putNumbers(numbers []int) {
	var written string
	for _, n := range numbers {
		written += strconv.Itoa(n) + " "
	}
	s.put("numbers", written)
}

func (p *pupil) write(task int, change func(sheet)) {
	p.change(p.key(nameKey(p.name)), func(f record.Fields) {
		f["name"] = cmp.Or(f["name"], p.name)
		change(sheet{f, task})
	})
}

func (p *pupil) code() string {
	h, stored := homework.HandIn{Assignment: p.ID, Name: p.name}, p.stored()
	for i := range p.Tasks {
		h.Entries = append(h.Entries, sheet{stored, i}.entry())
	}
	return h.Code()
}

// meet gives a name's work, once the worker has made its paper.
func (r *Room) meet(s set, name string, lane jobs.Lane, done func(p *pupil, refusal string)) {
	if p := r.pupils[s.stem(name)]; p != nil {
		p.name = name
		done(p, "")
		return
	}
	preparing.Ask(r.Jobs, lane, paperOrder{s.Assignment, name}, func(reply paperReply) {
		if reply.Refusal == "" {
			r.pupils[s.stem(name)] = &pupil{r, s, reply.Paper, name}
		}
		done(r.pupils[s.stem(name)], reply.Refusal)
	})
}

func (r *Room) pupilAt(address place.Address) *pupil {
	value, _ := address.Get(place.Homework)
	key, _ := address.Get(pupilPart)
	return r.pupils[set{value: value}.address(place.Homework).With(pupilPart, key)]
}

// Open gives a place for a task, as its pupil left it.
func (r *Room) Open(address place.Address, done func(*place.Place)) {
	value, _ := address.Get(place.Homework)
	key, _ := address.Get(pupilPart)
	r.unpack(value, func(s set, refusal string) {
		name := record.ParseFields(r.Shelf.Get(s.key(key)))["name"]
		if refusal != "" || name == "" || nameKey(name) != key {
			r.Overlay.Offer(cmp.Or(refusal, text.Say("homework.notYours")), text.Say("homework.open"),
				func() { r.Visit(s.address(place.Homework)) })
			done(nil)
			return
		}
		r.meet(s, name, jobs.Opening, func(p *pupil, refusal string) {
			if p == nil {
				r.Overlay.Warn(refusal)
				done(nil)
			} else if p.Lesson.Steps != nil {
				done(p.stepPlace(address))
			} else {
				done(p.gameAt(address).place())
			}
		})
	})
}

func (p *pupil) addressOf(step int) place.Address {
	return p.stem(p.name).With(place.StepPart, strconv.Itoa(step+1))
}

func (p *pupil) leave() {
	p.Shelf.Set(p.key("name"), p.name)
	p.Visit(p.address(place.Homework))
}
