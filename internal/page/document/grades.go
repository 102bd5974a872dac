package document

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A Gradebook is one class's programs and their marks. It is saved after each student, so its long texts are packed as in a link.
type Gradebook struct {
	Tests   Tests            `json:"tests"`
	Entries map[string]Entry `json:"entries,omitzero"` // by [EntryKey], or by the program if it is nobody's
	// Inputs are the failing puzzles, by their sums. Every slow program fails on the same large one.
	Inputs map[string]string `json:"inputs,omitzero"`
}

// Tests say which puzzles the programs are given. Every mark is from these.
type Tests struct {
	Kind   puzzle.Kind `json:"kind"`
	Seed   int         `json:"seed"`
	Chosen int         `json:"chosen"` // when
}

// An Entry is a row with its source packed, and with a sum for the input of each failure. [Gradebook.Row] undoes both.
type Entry struct {
	gradebook.Row
	Changed int  `json:"changed"` // by the teacher: a mark leaves it alone
	Removed bool `json:"removed,omitzero"`
}

// Grades are a [Gradebook]. Two copies are joined, with the teacher's latest word on each student.
var Grades = Kind{
	Kind:  store.Kind{ID: "grades", Join: store.Joining(joinGradebooks)},
	Icon:  widget.IconTable,
	Check: checkAs[Gradebook],
	Describe: func(d store.Document) Label {
		b := store.Decode[Gradebook](d.Body)
		return Label{Title: b.Name(), About: text.Say("mywork.grades.about", "count", len(b.Listed()))}
	},
	Open: func(t *page.Tab, d store.Document) {
		t.Session.Delete(MarkingKey) // to open a table is not to ask for its programs to be run
		t.Visit(GradesAddress(d.ID))
	},
}

// MarkingKey is where a tab notes which gradebook it has been asked to mark.
const MarkingKey = "marking"

func GradesAddress(id string) place.Address { return place.NewAddress(place.Grading, id) }

// EntryKey tells one student from another, also in a later download.
func EntryKey(s submission.Submission) string {
	if s.ID != "" {
		return "id/" + s.ID
	}
	return "name/" + s.Student
}

// Waits reports whether the program has yet to be marked.
func (e Entry) Waits() bool { return !e.Removed && e.Mark == nil && e.Refusal == submission.Refusal{} }

// Name is for one that has been given no title.
func (b Gradebook) Name() string {
	return text.Say("grading.untitled", "puzzle", puzzleName(b.Tests.Kind))
}

// Listed gives the keys of the entries that have not been removed, in no order.
func (b Gradebook) Listed() []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(b.Entries)), func(key string) bool { return b.Entries[key].Removed })
}

// Row gives an entry whole.
func (b Gradebook) Row(key string) gradebook.Row {
	row := b.Brief(key, map[string]string{})
	row.Source = unpack(b.Entries[key].Source)
	return row
}

// Brief gives an entry without its source. Each input is unpacked only once, into those that are known by their sums.
func (b Gradebook) Brief(key string, known map[string]string) gradebook.Row {
	row := b.Entries[key].Row
	row.Source, row.Mark = "", withInputs(row.Mark, func(sum string) string {
		if known[sum] == "" {
			known[sum] = unpack(b.Inputs[sum])
		}
		return known[sum]
	})
	return row
}

func unpack(packed string) string {
	whole, _ := link.Text(packed, record.MaxText)
	return whole
}

// withInputs gives a copy of a mark, with the input of each failure changed.
func withInputs(m *gradebook.Mark, change func(string) string) *gradebook.Mark {
	if m == nil {
		return nil
	}
	changed := *m
	changed.Stages = slices.Clone(m.Stages)
	for i, stage := range m.Stages {
		if stage.Failure != nil {
			failure := *stage.Failure
			failure.Input = change(failure.Input)
			changed.Stages[i].Failure = &failure
		}
	}
	return &changed
}

// Set makes an entry the teacher's latest word on a student, even if the clock has gone back.
func (b *Gradebook) Set(key string, e Entry, now int) {
	if b.Entries == nil {
		b.Entries = map[string]Entry{}
	}
	e.Changed = max(now, b.Entries[key].Changed+1)
	b.Entries[key] = e
}

// SetMark keeps what came of an entry's program.
func (b *Gradebook) SetMark(key string, m gradebook.Mark) {
	if b.Inputs == nil {
		b.Inputs = map[string]string{}
	}
	e := b.Entries[key]
	e.Mark = withInputs(&m, func(input string) string {
		sum := store.Sum(input)
		if b.Inputs[sum] == "" {
			b.Inputs[sum] = link.Pack(input)
		}
		return sum
	})
	b.Entries[key] = e
}

// Retest drops the marks, which were from other tests.
func (b *Gradebook) Retest(t Tests) {
	b.Tests, b.Inputs = t, nil
	for key, e := range b.Entries {
		e.Mark = nil
		b.Entries[key] = e
	}
}

func joinGradebooks(newer, older Gradebook) Gradebook {
	if older.Tests.Chosen > newer.Tests.Chosen {
		newer.Retest(older.Tests)
	} else if older.Tests != newer.Tests {
		older.Retest(newer.Tests)
	}
	joined := Gradebook{Tests: newer.Tests, Entries: map[string]Entry{}, Inputs: map[string]string{}}
	for _, b := range []Gradebook{older, newer} {
		maps.Copy(joined.Inputs, b.Inputs)
		for key, e := range b.Entries {
			other := joined.Entries[key]
			if other.Changed == e.Changed && other.Submission == e.Submission {
				e.Mark = cmp.Or(e.Mark, other.Mark)
			}
			if e.Changed >= other.Changed {
				joined.Entries[key] = e
			}
		}
	}
	return joined
}
