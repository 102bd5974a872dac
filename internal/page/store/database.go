package store

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
)

// Each document has an entry, and a large body has another.
const documentKey, bodyKey = "document/", "body/"

// A transaction takes about so much, which keeps a restore quick and the page awake.
const (
	BatchCount = 200
	BatchBytes = 500_000
)

func (s *Store) Reload() {
	s.stale = []string{""}
	s.send()
}

// Hear takes the IDs that another tab has announced.
func (s *Store) Hear(message string) {
	s.stale = append(s.stale, strings.Fields(message)...)
	s.send()
}

// Unread reports whether reading has failed, so that documents may be missing or out of date.
func (s *Store) Unread() bool { return s.unread }

// Unsaved lists the documents that the database does not yet have as they are here.
func (s *Store) Unsaved() []Document {
	return slices.DeleteFunc(slices.Clone(s.All()), func(d Document) bool {
		return !slices.ContainsFunc(s.pending, func(c *change) bool { return c.Action == save && c.Document.ID == d.ID })
	})
}

// Failing reports whether the browser has refused some work, which is then only in this tab.
func (s *Store) Failing() bool {
	return slices.ContainsFunc(s.pending, func(c *change) bool { return c.refused && c.Action != withdraw })
}

// Refused is Failing for one document.
func (s *Store) Refused(id string) bool {
	return slices.ContainsFunc(s.pending, func(c *change) bool { return c.refused && c.Document.ID == id })
}

// Retry offers the browser what it refused.
func (s *Store) Retry() {
	for _, c := range s.pending {
		if c.state == failed {
			c.state = waiting
		}
	}
	s.send()
}

// OnceIdle calls back when the database has answered everything so far.
func (s *Store) OnceIdle(do func()) {
	s.onceIdle = append(s.onceIdle, do)
	s.send()
}

// send asks one thing of the database at a time, so that no answer can undo a later one.
func (s *Store) send() {
	for !s.busy {
		if len(s.stale) > 0 {
			s.readStale()
		} else if batch := s.nextBatch(); batch != nil {
			s.write(batch)
		} else if len(s.onceIdle) > 0 {
			do := s.onceIdle[0]
			s.onceIdle = s.onceIdle[1:]
			do()
		} else {
			return
		}
	}
}

func (s *Store) keys(key string, ids []string) (keys []string) {
	for _, id := range ids {
		keys = append(keys, s.prefix+key+id)
	}
	return keys
}

// parse leaves out what is damaged.
func (s *Store) parse(read browser.Entries) map[string]Document {
	documents := map[string]Document{}
	for key, entry := range read {
		if d := Decode[Document](entry); d.ID != "" && key == s.prefix+documentKey+d.ID {
			documents[d.ID] = d
		}
	}
	return documents
}

func (s *Store) readStale() {
	ids := s.stale
	s.stale, s.busy = nil, true
	s.database.Read(s.keys(documentKey, ids), func(read browser.Entries, ok bool) {
		stored := s.parse(read)
		if ok && slices.Contains(ids, "") {
			s.unread, ids = false, slices.Concat(slices.Collect(maps.Keys(s.documents)), slices.Collect(maps.Keys(stored)))
		}
		if ok {
			s.take(stored, ids)
		} else {
			s.unread = true
		}
		s.busy = false
		s.send()
	})
}

// take replaces some documents by what the database has, and makes the pending changes to them again.
func (s *Store) take(stored map[string]Document, ids []string) {
	taken := map[string]bool{}
	for _, id := range ids {
		s.set(id, stored[id])
		taken[id] = true
	}
	for _, c := range slices.DeleteFunc(slices.Clone(s.pending), func(c *change) bool { return !taken[c.Document.ID] }) {
		s.show(c)
	}
}

// nextBatch has a document that was refused go alone, since it may be the one that there is no room for.
func (s *Store) nextBatch() (batch []*change) {
	for _, c := range s.pending {
		if c.state == waiting && (batch == nil || c.Document.ID == batch[0].Document.ID || !c.refused && !batch[0].refused) {
			batch = append(batch, c)
		}
	}
	return batch
}

func (s *Store) write(batch []*change) {
	if !s.persisted {
		s.persisted = true
		s.database.Persist()
	}
	var ids []string
	for _, c := range batch {
		c.state, ids = sent, append(ids, c.Document.ID)
	}
	var stored map[string]Document
	var writes browser.Entries
	s.busy = true
	s.database.Change(s.keys(documentKey, ids), func(read browser.Entries) browser.Entries {
		stored = s.parse(read)
		writes = s.decide(batch, stored)
		return writes
	}, func(ok bool) {
		switch {
		case !ok || slices.ContainsFunc(ids, func(id string) bool { return stored[id].Newer() }):
			s.refuse(batch)
		case writes == nil: // this tab's copy was out of date
			for _, c := range batch {
				c.state = waiting
			}
			s.take(stored, ids)
		default:
			s.finish(batch)
			s.take(stored, ids)
			s.database.Announce(strings.Join(ids, " "))
		}
		s.busy = false
		s.send()
	})
}

// decide makes the changes to the stored documents, and returns the entries to write. If one does not fit, it does neither.
func (s *Store) decide(batch []*change, stored map[string]Document) browser.Entries {
	changed, writes := maps.Clone(stored), browser.Entries{}
	for _, c := range batch {
		id := c.Document.ID
		next, fits := c.apply(changed[id], s.kinds[c.Document.Kind])
		if !fits || changed[id].Newer() {
			return nil
		}
		if s.kinds[next.Kind].Large && next.Body != "" {
			writes[s.prefix+bodyKey+id], next.Body = next.Body, ""
		}
		changed[id], writes[s.prefix+documentKey+id] = next, Encode(next)
		if next.ID == "" {
			writes[s.prefix+documentKey+id], writes[s.prefix+bodyKey+id] = "", ""
		}
	}
	maps.Copy(stored, changed)
	return writes
}

// refuse holds back the later changes to the same documents too, which must not get ahead.
func (s *Store) refuse(batch []*change) {
	for _, c := range s.pending {
		if slices.ContainsFunc(batch, func(refused *change) bool { return refused.Document.ID == c.Document.ID }) {
			c.state, c.refused = failed, true
		}
	}
}

func (s *Store) finish(batch []*change) {
	for _, c := range batch {
		s.leaveJournal(c)
	}
	s.pending = slices.DeleteFunc(s.pending, func(c *change) bool { return c.state == sent })
	if s.unread { // the database is back
		s.stale = []string{""}
	}
}

// Read gives documents with their bodies. It leaves out any that another tab has erased.
func (s *Store) Read(documents []Document, done func(whole []Document, ok bool)) {
	var missing []string
	var whole []Document
	for _, d := range documents {
		if d.Body == "" && d.Size > 0 {
			missing = append(missing, d.ID)
		} else {
			whole = append(whole, d)
		}
	}
	if missing == nil {
		done(whole, true)
		return
	}
	s.database.Read(slices.Concat(s.keys(documentKey, missing), s.keys(bodyKey, missing)), func(read browser.Entries, ok bool) {
		for _, id := range missing {
			if d := Decode[Document](read[s.prefix+documentKey+id]); d.ID != "" {
				d.Body = read[s.prefix+bodyKey+id]
				whole = append(whole, d)
			}
		}
		done(whole, ok)
	})
}

// ReadPuzzle gives the puzzle in a document, or reports that it could not be read.
func (s *Store) ReadPuzzle(d Document, done func(p puzzle.Puzzle, ok bool)) {
	s.Read([]Document{d}, func(whole []Document, _ bool) {
		if len(whole) == 0 {
			done(puzzle.Puzzle{}, false)
			return
		}
		r, err := record.Parse(whole[0].Body)
		done(r.Puzzle, err == nil)
	})
}
