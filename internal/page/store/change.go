package store

import (
	"cmp"
	"slices"
)

// A change is on its way to the database. Making it twice does no more than making it once.
type change struct {
	Action   action   `json:"action"`
	Document Document `json:"document"`
	// Replaces lists the sums of the bodies that the new one grew from.
	Replaces []string `json:"replaces,omitzero"`

	hold      *Hold // or nil
	state     state
	refused   bool     // at some time
	safe      bool     // from a closing tab: it is in the journal, or in the file or the old entry that it came from
	inJournal []string // the keys there of the change, and of those that it has overtaken
}

// An action is stored by its name.
type action string

const (
	save     action = "save"
	rename   action = "rename"
	bin      action = "bin"      // or out of it
	erase    action = "erase"    // if it is in the bin
	withdraw action = "withdraw" // if nobody has changed, named or binned it
)

type state int

const (
	waiting state = iota
	sent
	failed
)

// apply returns what becomes of a document. This is the one rule for two tabs, a backup and a migration alike.
// It does not fit if that would lose a body, and the change must then go to another ID.
func (c *change) apply(old Document, kind Kind) (next Document, fits bool) {
	grewFromIt := slices.Contains(c.Replaces, old.Sum) && !old.Deleted
	next = c.Document
	switch {
	case c.Action == rename:
		old.Title = next.Title
		return old, true
	case c.Action == bin:
		old.Deleted = next.Deleted
		return old, true
	case c.Action == erase && old.Deleted, c.Action == withdraw && grewFromIt && old.Title == "":
		return Document{}, true
	case c.Action != save:
		return old, true

	case old.ID == "":
		return next, true
	case old.Kind != next.Kind, old.Sum == next.Sum && old.Puzzle != next.Puzzle:
		return old, false
	case old.Sum == next.Sum, grewFromIt:
	case kind.Join == nil:
		return old, false
	default:
		next = kind.Joined(next, old)
	}
	next.Title, next.Changed = cmp.Or(old.Title, c.Document.Title), max(old.Changed, next.Changed)
	next.Deleted = old.Deleted && c.Document.Deleted
	return next, true
}

// add makes a change here at once. The caller sends it.
func (s *Store) add(c *change) {
	s.show(c)
	s.overtake(c)
	s.pending = append(s.pending, c)
}

// show makes a change in this tab's copy, beside the document that it was meant for if need be.
func (s *Store) show(c *change) {
	for {
		id := c.Document.ID
		next, fits := c.apply(s.documents[id], s.kinds[c.Document.Kind])
		if fits {
			s.set(id, next)
			return
		}
		// The same clash leads to the same ID, so a second restore adds nothing.
		beside := Sum(id + c.Document.Sum)
		c.Document.ID = beside
		if c.hold == nil {
			continue
		}
		c.Document.Title = cmp.Or(c.Document.Title, s.documents[id].Title)
		if c.hold.ID == id {
			c.hold.ID = beside
		}
		if at := slices.Index(s.pending, c); at >= 0 {
			for _, later := range s.pending[at+1:] {
				if later.hold == c.hold && later.Document.ID == id {
					later.Document.ID = beside
				}
			}
		}
	}
}

// overtake drops the unsent saves that a change makes needless, so that quick edits never pile up, and offers the rest again.
func (s *Store) overtake(c *change) {
	last := true
	for at, earlier := range slices.Backward(s.pending) {
		if earlier.Document.ID != c.Document.ID || earlier.state == sent {
			continue
		}
		earlier.state, c.refused = waiting, c.refused || earlier.refused
		if earlier.Action == save && (c.Action == erase || last && slices.Contains(c.Replaces, earlier.Document.Sum)) {
			c.Replaces, c.inJournal = slices.Concat(earlier.Replaces, c.Replaces), slices.Concat(earlier.inJournal, c.inJournal)
			c.Document.Title = cmp.Or(earlier.Document.Title, c.Document.Title)
			s.pending = slices.Delete(s.pending, at, at+1)
		} else {
			last = false
		}
	}
}
