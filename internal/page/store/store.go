// Package store keeps the visitor's documents in the browser's database, and one tab's copy of them in step with it.
//
// A change shows in the copy at once, and goes to the database as soon as that is free. It names the body that it grew from,
// so it never writes over another: where two have grown apart, their [Kind] joins them or both are kept.
package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
)

type Store struct {
	database browser.Database
	prefix   string        // of every key there
	journal  browser.Store // holds what is pending when a tab closes
	clock    browser.Clock
	kinds    map[string]Kind

	documents map[string]Document // as stored, and then as changed by what is pending
	revision  int
	listed    []Document
	decoded   map[string]any // bodies by ID

	pending   []*change
	stale     []string // IDs to read again; "" for all
	unread    bool
	busy      bool
	onceIdle  []func()
	persisted bool
}

// Open starts reading the documents, and takes up what any tab had not finished saving.
// The prefix keeps them apart from those of other copies of the site on one origin.
func Open(storage browser.Storage, prefix string, clock browser.Clock, kinds []Kind) *Store {
	s := &Store{
		database: storage.Database, prefix: prefix, journal: browser.Prefixed{Store: storage.Lasting, Prefix: prefix + "unsaved/"},
		clock: clock, kinds: map[string]Kind{}, documents: map[string]Document{}, decoded: map[string]any{},
	}
	for _, k := range kinds {
		s.kinds[k.ID] = k
	}
	s.readJournal()
	s.Reload()
	return s
}

// Revision changes whenever a document may have.
func (s *Store) Revision() int { return s.revision }

// Get returns a document, in the bin or not.
func (s *Store) Get(id string) Document { return s.documents[id] }

// All lists every document, the newest first. The caller must not change the list.
func (s *Store) All() []Document {
	if s.listed == nil {
		s.listed = slices.SortedFunc(maps.Values(s.documents), func(a, b Document) int {
			return cmp.Or(cmp.Compare(b.Changed, a.Changed), cmp.Compare(a.ID, b.ID))
		})
	}
	return s.listed
}

// List gives those of a kind that are not in the bin, the newest first.
func (s *Store) List(kind Kind) (list []Document) {
	for _, d := range s.All() {
		if d.Kind == kind.ID && !d.Deleted {
			list = append(list, d)
		}
	}
	return list
}

// Body returns that of a document that is not in the bin, or else the zero value. The caller must not change it.
func Body[T any](s *Store, id string) T {
	body, known := s.decoded[id].(T)
	if d := s.Get(id); !known && d.ID != "" && !d.Deleted {
		body = Decode[T](d.Body)
		s.decoded[id] = body
	}
	return body
}

func (s *Store) set(id string, d Document) {
	s.documents[id] = d
	if d.ID == "" {
		delete(s.documents, id)
	}
	delete(s.decoded, id)
	s.revision, s.listed = s.revision+1, nil
}

// Save gives an editor's document another body. If somebody else has changed it meanwhile, the hold moves to a new one.
func (s *Store) Save(h *Hold, d Document) {
	h.Changed = s.clock.Now()
	s.save(h, d)
}

// SaveAgain keeps an editor's body as a document of its own, under its old date. It is for one that has been [Store.Overtaken].
func (s *Store) SaveAgain(h *Hold, d Document) { s.save(h, d) }

func (s *Store) save(h *Hold, d Document) {
	if h.ID == "" {
		h.ID = browser.NewID(s.clock)
	}
	d.ID, d.Changed = h.ID, h.Changed
	c := &change{Action: save, Document: d, Replaces: strings.Fields(h.Sum), hold: h}
	h.Sum = d.Sum
	s.make(c)
}

// Overtaken reports whether somebody else has given a held document another body.
func (s *Store) Overtaken(h *Hold) bool {
	d := s.Get(h.ID)
	return d.ID != "" && d.Sum != h.Sum
}

// Update changes the body of a document whose kind joins. One that is in the bin starts afresh, and is joined by what it had.
func Update[T any](s *Store, kind Kind, id string, about puzzle.Kind, update func(*T)) {
	old := s.Get(id)
	if old.Deleted {
		old = Document{}
	}
	body := Decode[T](old.Body)
	update(&body)
	if d := kind.New(id, Encode(body)); d.Sum != old.Sum {
		d.Puzzle = about
		s.Save(&Hold{ID: id, Sum: old.Sum}, d)
	}
}

// Withdraw takes away a document whose every edit has been undone, unless anything else has been done to it.
func (s *Store) Withdraw(h *Hold) {
	s.make(&change{Action: withdraw, Document: Document{ID: h.ID}, Replaces: []string{h.Sum}})
}

// Rename gives a document a title, or with "" leaves that to its kind.
func (s *Store) Rename(id, title string) {
	s.make(&change{Action: rename, Document: Document{ID: id, Title: title}})
}

// SetDeleted puts a document in the bin, or brings it back.
func (s *Store) SetDeleted(id string, deleted bool) {
	s.make(&change{Action: bin, Document: Document{ID: id, Deleted: deleted}})
}

// Erase removes a document from the bin for good, and puts the room to use.
func (s *Store) Erase(id string) {
	s.make(&change{Action: erase, Document: Document{ID: id}})
	s.OnceIdle(s.Retry)
}

func (s *Store) make(c *change) {
	s.add(c)
	s.send()
}

// An Incoming document is from a backup or an earlier release.
type Incoming struct {
	Document
	Replaces string // the sum of the body that it grew from, if known
}

// Bring merges documents in, and takes nothing away. A text that is here already under another ID is not added again.
func (s *Store) Bring(incoming []Incoming) {
	twins := map[[3]string]Document{}
	for _, d := range s.documents {
		twins[[3]string{d.Kind, string(d.Puzzle), d.Sum}] = d
	}
	for _, d := range incoming {
		twin, found := twins[[3]string{d.Kind, string(d.Puzzle), d.Sum}]
		alike := twin.Title == d.Title || twin.Title == "" || d.Title == ""
		if found && alike && s.kinds[d.Kind].Join == nil && s.Get(d.ID).Sum != d.Sum && d.Replaces == "" {
			d.ID = twin.ID
		}
		s.add(&change{Action: save, Document: d.Document, Replaces: strings.Fields(d.Replaces), safe: true})
	}
	s.send()
}
