// Package library keeps the visitor's work in the browser's database.
//
// A piece is filed under its own fingerprint, so the same puzzle is stored once and nothing is ever written over.
// Editing is a line of work that moves from piece to piece, and a piece goes only when the last line has left it.
// So two tabs that edit one piece each end with their own, and a drawing that passes through an older one leaves it be.
package library

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// A Library is one tab's hold on the saved work.
type Library struct {
	storage browser.Storage
	clock   browser.Clock

	unsaved   []*move  // on their way to the database, or refused by it
	underWay  int      // how many moves the database has yet to answer
	onceIdle  []func() // to call when there are none
	stashed   []string // the keys that hold the unsaved moves in localStorage
	visit     string   // keeps them apart from other tabs' keys
	revision  int
	persisted bool
}

// Open takes up what the tab had not finished saving, and what earlier releases saved.
// It also counts the pieces of those that cannot be read, which stay where they are.
func Open(storage browser.Storage, clock browser.Clock) (l *Library, unreadable int) {
	l = &Library{storage: storage, clock: clock, visit: browser.NewID(clock)}
	l.resume()
	return l, l.migrate()
}

// Revision changes whenever the list of pieces may have.
func (l *Library) Revision() int { return l.revision }

// List gives every piece, the newest first. Those that could not be saved are among them.
func (l *Library) List(done func([]Piece)) {
	unsaved := slices.Clone(l.unsaved)
	l.read([]string{cardPrefix}, func(cards browser.Entries) {
		for _, m := range unsaved {
			maps.Copy(cards, m.changes(cards))
		}
		var pieces []Piece
		for entry, card := range cards {
			key, isCard := strings.CutPrefix(entry, cardPrefix)
			if p := readCard(key, card); isCard && p.exists() {
				pieces = append(pieces, p)
			}
		}
		lean.Sort(pieces, func(a, b Piece) bool { return a.Changed > b.Changed || a.Changed == b.Changed && a.Key < b.Key })
		done(pieces)
	})
}

// Read gives a piece's puzzle. Any error is one of package record's.
func (l *Library) Read(key string, done func(puzzle.Puzzle, error)) {
	if at := slices.IndexFunc(l.unsaved, func(m *move) bool { return m.Key == key }); at >= 0 {
		done(l.unsaved[at].puzzle, nil)
		return
	}
	l.read([]string{recordPrefix + key}, func(read browser.Entries) {
		r, err := record.Parse(read[recordPrefix+key])
		done(r.Puzzle, err)
	})
}

// read takes a database that is blocked for an empty one.
func (l *Library) read(prefixes []string, done func(browser.Entries)) {
	found := browser.Entries{}
	l.storage.Database.Change(prefixes, func(read browser.Entries) browser.Entries {
		found = read
		return nil
	}, func(bool) { done(found) })
}

// Rename gives a piece a name, or with "" takes it away. The name follows the piece through later edits.
func (l *Library) Rename(key, name string, done func(ok bool)) {
	l.amend(key, done, func(p *Piece) {
		for line := range p.names {
			p.names[line] = name
		}
	})
}

// SetDeleted puts a piece among the deleted ones, which are still stored, or brings it back.
func (l *Library) SetDeleted(key string, deleted bool, done func(ok bool)) {
	l.amend(key, done, func(p *Piece) { p.Deleted = deleted })
}

func (l *Library) amend(key string, done func(ok bool), change func(*Piece)) {
	found := false
	l.storage.Database.Change([]string{cardPrefix + key}, func(read browser.Entries) browser.Entries {
		p := readCard(key, read[cardPrefix+key])
		found = p.exists()
		if !found {
			return nil
		}
		change(&p)
		return browser.Entries{cardPrefix + key: p.card()}
	}, func(ok bool) {
		l.changed(nil)
		done(ok && found)
	})
}

// Erase removes a piece for good, and puts the room to use. A bare card stays, so that no open tab brings it back.
func (l *Library) Erase(key string, done func(ok bool)) {
	l.unsaved = slices.DeleteFunc(l.unsaved, func(m *move) bool { return m.Key == key })
	l.storage.Database.Change(nil, func(browser.Entries) browser.Entries {
		return browser.Entries{cardPrefix + key: Piece{Deleted: true}.card(), recordPrefix + key: ""}
	}, func(ok bool) {
		l.changed(nil)
		l.Retry()
		done(ok)
	})
}

// changed tells the other tabs, and names the pieces that an edit here has taken away.
func (l *Library) changed(gone []string) {
	l.revision++
	l.storage.Database.Announce(strings.Join(gone, " "))
}

// Hear takes what another tab announced, and returns the keys of the pieces that an edit there has taken away.
func (l *Library) Hear(message string) (gone []string) {
	l.revision++
	return strings.Fields(message)
}
