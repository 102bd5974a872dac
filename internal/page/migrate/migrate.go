// Package migrate makes documents of what earlier releases stored.
//
//	database        piece/FINGERPRINT    a puzzle's date and name, as [record.Fields]
//	                record/FINGERPRINT   its record
//	localStorage    hopblast/KIND/N      a record
//	                hopblast/unsaved/…   fields with one
//	                hopblast-progress/…, hopblast-program/…, hopblast-lesson/…, hopblast-homework/…: fields
//	sessionStorage  hopblast/…, hopblast-…: the tab's places and what it had on show, as fields
//	a file          "hopblast backup 1", then `piece DATE "NAME"` and a record for each puzzle, and `entry KEY "VALUE"` for the rest
//
// It runs at a visit and again when My work opens, so what an old tab saves later arrives too.
//
// It copies, and leaves the old entries where they are: a tab of that release may still be working on them, and another
// site on this origin may have its work nowhere else. A ledger says what has been copied, and is written only after the
// documents, so a migration can be cut off anywhere.
package migrate

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/store"
)

// The database's two entries for a puzzle, under its fingerprint.
const cardKey, recordKey = "piece/", "record/"

// A copied source is a line of the ledger.
type copied struct {
	Sum       string            `json:"sum"`       // of the old entries
	Documents map[string]string `json:"documents"` // the sum of each, by ID
}

// A Migration is that of one copy of the site.
type Migration struct {
	Storage browser.Storage
	Prefix  string
	Store   *store.Store
	Clock   browser.Clock
}

// Run copies what is new since it last ran, and counts the puzzles among that which cannot be read.
func (m Migration) Run(wait browser.Wait) (unreadable int) {
	wait(m.Store.OnceIdle)
	if m.Store.Unread() {
		return 0
	}
	ledger := m.Prefix + "migrated/"
	read, ok := m.read(wait, cardKey, ledger)
	if !ok {
		return 0
	}
	sources := sourcesIn(m.Storage.Lasting)
	for key, card := range read {
		if strings.HasPrefix(key, cardKey) {
			sources[key] = browser.Entries{key: card}
		}
	}

	var batch []store.Incoming
	lines, bytes := browser.Entries{}, 0
	flush := func() {
		m.Store.Bring(batch)
		wait(m.Store.OnceIdle)
		if !m.Store.Failing() {
			m.write(wait, lines)
		}
		batch, lines, bytes = nil, browser.Entries{}, 0
	}
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		before := store.Decode[copied](read[ledger+name])
		now := copied{store.Sum(store.Encode(sources[name])), map[string]string{}}
		if now.Sum == before.Sum {
			continue
		}
		documents, ok := m.convert(wait, name, sources[name])
		if !ok {
			continue
		}
		if documents == nil && strings.HasPrefix(name, "hopblast/") {
			unreadable++
		}
		for _, d := range documents {
			now.Documents[d.ID] = d.Sum
			if d.Sum != before.Documents[d.ID] || d.Title != "" && m.Store.Get(d.ID).Sum == d.Sum {
				batch = append(batch, store.Incoming{Document: d, Replaces: before.Documents[d.ID]})
				bytes += d.Size
			}
		}
		lines[ledger+name] = store.Encode(now)
		if len(lines) >= store.BatchCount || bytes >= store.BatchBytes {
			flush()
		}
	}
	if len(lines) > 0 {
		flush()
	}
	return unreadable
}

func (m Migration) read(wait browser.Wait, keys ...string) (browser.Entries, bool) {
	return browser.Await(wait, func(done func(browser.Entries, bool)) { m.Storage.Database.Read(keys, done) })
}

// write may fail, and the next run then does the same again.
func (m Migration) write(wait browser.Wait, entries browser.Entries) {
	wait(func(done func()) {
		m.Storage.Database.Change(nil, func(browser.Entries) browser.Entries { return entries }, func(bool) { done() })
	})
}

// convert is not ok if the database could not be read.
func (m Migration) convert(wait browser.Wait, name string, entries browser.Entries) (documents []store.Document, ok bool) {
	fingerprint, isPiece := strings.CutPrefix(name, cardKey)
	if !isPiece {
		return fromLocal(name, entries, m.Clock.Now(), m.Storage.OfTab), true
	}
	read, ok := m.read(wait, recordKey+fingerprint)
	return fromPiece(fingerprint, record.ParseFields(entries[name]), read[recordKey+fingerprint]), ok
}

// Settings moves what a tab kept under an earlier release to where this one looks, and copies the kind of puzzle last worked on.
func Settings(storage browser.Storage, prefix string) {
	for _, key := range storage.OfTab.Keys() {
		moves := strings.HasPrefix(key, "hopblast/") || key == "hopblast-draft" || key == "hopblast-homework-form"
		if moves && !strings.Contains(key, "#") && !strings.HasSuffix(key, "/own") {
			value := storage.OfTab.Get(key)
			storage.OfTab.Delete(key)
			storage.OfTab.Set(prefix+key[len("hopblast/"):], value)
		}
	}
	if last := storage.Lasting.Get("hopblast/tab"); last != "" && storage.Lasting.Get(prefix+"tab") == "" {
		storage.Lasting.Set(prefix+"tab", last)
	}
}
