// Package shelf keeps small things in localStorage that belong in a backup: stars, programs, lessons and homework.
package shelf

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/page/browser"
)

// The keys do not start with "hopblast/", which tells early.js that there is saved work to wait for.
const (
	Progress = "hopblast-progress/"
	Programs = "hopblast-program/"
	Lessons  = "hopblast-lesson/"
	Homework = "hopblast-homework/"
)

// Prefixes are all of those.
var Prefixes = []string{Progress, Programs, Lessons, Homework}

// A Shelf is one tab's hold on them. It reads nothing ahead, so it always has what another tab has written.
type Shelf struct {
	store   browser.Store
	refused browser.Entries // by the browser, and so only in this tab
}

// On returns the shelf in a store.
func On(store browser.Store) *Shelf { return &Shelf{store, browser.Entries{}} }

// Get returns "" for a key that is not there.
func (s *Shelf) Get(key string) string { return cmp.Or(s.refused[key], s.store.Get(key)) }

// Set keeps a value in this tab if the browser will not.
func (s *Shelf) Set(key, value string) {
	delete(s.refused, key)
	if !s.store.Set(key, value) {
		s.refused[key] = value
	}
}

// Delete removes a key.
func (s *Shelf) Delete(key string) {
	delete(s.refused, key)
	s.store.Delete(key)
}

// All gives the entries under some prefixes.
func (s *Shelf) All(prefixes ...string) browser.Entries {
	all := browser.Entries{}
	for _, key := range slices.AppendSeq(s.store.Keys(), maps.Keys(s.refused)) {
		if slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			all[key] = s.Get(key)
		}
	}
	return all
}

// Refused gives what the browser has not taken.
func (s *Shelf) Refused() browser.Entries { return s.refused }

// Retry offers the browser what it refused.
func (s *Shelf) Retry() {
	for key, value := range maps.Clone(s.refused) {
		s.Set(key, value)
	}
}

// Restore adds the entries of a backup, all but the stars. One that has since been changed here is kept beside the other.
func (s *Shelf) Restore(entries browser.Entries) {
	for key, value := range On(browser.Memory(entries)).All(Programs, Lessons, Homework) {
		for s.Get(key) != "" && s.Get(key) != value {
			key += "+"
		}
		s.Set(key, value)
	}
}
