package place

import (
	"encoding/json"
	"maps"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/text"
)

// A tab has about 5 MB for the snapshots of all its places.
const (
	largestCopied = 500_000 // bytes of a puzzle that can also be had from the store or the address
	mostStepBytes = 700_000 // of the history, in each direction
)

// A Snapshot is a place as it is written down, to outlast a reload. docs/link-format.md describes it.
type Snapshot struct {
	Version int `json:"version"`
	State
	Language string `json:"language"` // of the origin

	// The puzzle is in the record, or else in the held document, or else in the address.
	Record   string            `json:"record,omitzero"`
	Question int               `json:"question"`
	Edits    edits             `json:"edits"`
	Notes    map[string]string `json:"notes"`

	released record.Fields // if it is of version 1
}

const snapshotVersion = 2

func (p *Place) snapshot() Snapshot {
	s := Snapshot{
		Version: snapshotVersion, State: p.State, Language: text.Language(), Question: p.Puzzle().Question(), Notes: p.all(),
		Edits: edits{Undo: nearest(p.history.Undo, mostStepBytes), Redo: nearest(p.history.Redo, mostStepBytes)},
	}
	if len(s.Edits.Undo) < len(p.history.Undo) {
		s.Before = ""
	}
	elsewhere := p.Hold.ID != "" || p.Address != "" && p.Sort != Lesson
	if whole := recordOf(p.Puzzle()); !elsewhere || len(whole) <= largestCopied {
		s.Record = string(whole)
	}
	return s
}

func parseSnapshot(written string) (s Snapshot, found bool) {
	if !strings.HasPrefix(written, "{") {
		return parseReleased(record.ParseFields(written))
	}
	return s, json.Unmarshal([]byte(written), &s) == nil && s.Version == snapshotVersion && s.Hold != nil
}

// Place makes the place again, given its puzzle.
func (s Snapshot) Place(id string, now puzzle.Puzzle) *Place {
	p := &Place{ID: id, State: s.State, history: s.Edits, notes: newNotes()}
	p.history.now = showing(now, s.Question)
	maps.Copy(p.written, s.Notes)
	if s.released != nil {
		p.takeReleased(s.released)
	}
	if p.Start != nil && !p.Puzzle().Grid().Has(*p.Start) {
		p.Start = nil
	}
	if s.Language != text.Language() {
		p.Origin.Text = ""
	}
	if s.Record == "" && s.Hold.ID != "" && s.Hold.Sum != p.Fingerprint() { // another tab has gone on with the document
		p.history, p.Hold.Sum, p.Opened = edits{now: p.Puzzle()}, p.Fingerprint(), p.Fingerprint()
	}
	return p
}
