package store

import (
	"fmt"
	"slices"

	"github.com/hopblast/hopblast/internal/page/browser"
)

// WriteJournal puts what is pending where the next visit will find it. Unlike the database, localStorage can be written as a tab closes.
func (s *Store) WriteJournal() {
	for i, c := range s.pending {
		if c.safe {
			continue
		}
		key := fmt.Sprintf("%015d-%05d-%s", s.clock.Now(), i, browser.NewID(s.clock)) // in order, and apart from other tabs'
		if c.safe = s.journal.Set(key, Encode(c)); c.safe {
			s.leaveJournal(c)
			c.inJournal = []string{key}
		}
	}
}

// AtRisk reports whether closing the tab now might lose work.
func (s *Store) AtRisk() bool {
	return s.Failing() || slices.ContainsFunc(s.pending, func(c *change) bool { return !c.safe && c.Action != withdraw })
}

func (s *Store) leaveJournal(c *change) {
	for _, key := range c.inJournal {
		s.journal.Delete(key)
	}
}

// readJournal takes over what is there. Each entry stays until the database has its change.
func (s *Store) readJournal() {
	for _, key := range slices.Sorted(slices.Values(s.journal.Keys())) {
		if c := Decode[change](s.journal.Get(key)); c.Document.ID != "" && !c.Document.Newer() {
			c.safe, c.inJournal = true, []string{key}
			s.add(&c)
		}
	}
}
