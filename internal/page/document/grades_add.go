package document

// Which row of a gradebook each hand-in goes to.

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/page/store"
)

// Add takes what is new or has changed, and gives the entries that were there before: a zero one for a new student.
// It leaves out as doubtful what tells of no student and is the same as a row, whose name it then has.
// That is a file dropped again, or else another student's.
func (b *Gradebook) Add(all []submission.Submission, now int) (before map[string]Entry, doubtful []submission.Submission) {
	a, shared := b.startAdding(now), b.sharedNames()
	nameless := func(s submission.Submission) bool {
		return s.Anonymous() || s.ID == "" && shared[submission.Unnumbered(s.Student)]
	}
	unmatched := map[likeness][]string{} // the names of rows. Each stands for only one of the files that come together.
	for _, key := range slices.Sorted(slices.Values(b.Listed())) {
		if s := b.Entries[key].Submission; nameless(s) {
			s.Source = unpack(s.Source)
			like := likenessOf(s)
			unmatched[like] = append(unmatched[like], s.Student)
		}
	}
	for _, s := range all {
		switch like := likenessOf(s); {
		case !nameless(s):
			a.put(EntryKey(s), s)
		case len(unmatched[like]) == 0:
			a.putApart(s)
		default:
			s.Student, unmatched[like] = unmatched[like][0], unmatched[like][1:]
			doubtful = append(doubtful, s)
		}
	}
	return a.before, doubtful
}

// AddApart gives a row of its own to each that [Gradebook.Add] has found doubtful.
func (b *Gradebook) AddApart(doubtful []submission.Submission, now int) (before map[string]Entry) {
	a := b.startAdding(now)
	for _, s := range doubtful {
		s.Student = submission.Unnumbered(s.Student)
		a.putApart(s)
	}
	return a.before
}

// A likeness is all that tells one nameless hand-in from another.
type likeness struct {
	name, source string
	refusal      submission.Refusal
}

func likenessOf(s submission.Submission) likeness {
	return likeness{submission.Unnumbered(s.Student), s.Source, s.Refusal}
}

// sharedNames gives those that the files of several students have had, as with the rows "work" and "work #2". They tell of none.
func (b *Gradebook) sharedNames() map[string]bool {
	names, shared := map[string]bool{}, map[string]bool{}
	for _, key := range b.Listed() {
		if e := b.Entries[key]; e.ID == "" {
			names[e.Student] = true
		}
	}
	for name := range names {
		if plain := submission.Unnumbered(name); names[plain] && strings.HasPrefix(name, plain+" #") {
			shared[plain] = true
		}
	}
	return shared
}

// An adding is one drop on its way into a gradebook.
type adding struct {
	book        *Gradebook
	now         int
	keys, names map[string]bool  // that rows have taken
	before      map[string]Entry // those that it has changed
}

func (b *Gradebook) startAdding(now int) adding {
	a := adding{book: b, now: now, keys: map[string]bool{}, names: map[string]bool{}, before: map[string]Entry{}}
	for _, key := range b.Listed() {
		a.keys[key], a.names[b.Entries[key].Student] = true, true
	}
	return a
}

// put changes a row, unless it has the hand-in already.
func (a adding) put(key string, s submission.Submission) {
	a.keys[key], a.names[s.Student] = true, true
	old, known := a.book.Entries[key]
	old.Removed = old.Removed || !known
	row := gradebook.Row{Submission: s}
	if !old.Removed && old.Language == s.Language && unpack(old.Source) == s.Source {
		row.Source, row.Mark = old.Source, old.Mark // though it may now be late, or have another name
	} else if s.Source != "" {
		row.Source = link.Pack(s.Source)
	}
	if old.Removed || row != old.Row {
		a.before[key] = old
		a.book.Set(key, Entry{Row: row}, a.now)
	}
}

// putApart numbers programs that all have a name such as island.py. They may be different students', so none replaces another.
// The key comes from the text, since another copy of the gradebook may give the number to another program.
func (a adding) putApart(s submission.Submission) {
	plain := s
	plain.Student = submission.Unnumbered(s.Student)
	if a.names[s.Student] {
		s.Student = submission.FreeName(plain.Student, a.names)
	}
	a.put(submission.FreeName("program/"+store.Sum(store.Encode(plain)), a.keys), s)
}
