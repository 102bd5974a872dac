// Package place holds where a visitor can be: a puzzle with its address, undo history, mode and selection.
//
// Nothing is swapped in or out of a place and nothing is shared between two. The page shows one at a time,
// and builds all that it draws from that one value, so coming back to a place needs no step of its own.
package place

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Sort says what becomes of an edit.
type Sort string

const (
	Work      Sort = "work"      // it is saved. Until the first edit, a place that was given its puzzle is only a visit.
	Draft     Sort = "draft"     // the same, in Make a puzzle, which it does not leave
	Game      Sort = "game"      // there is none: the puzzle is fixed
	Challenge Sort = "challenge" // the same, for a level or a day's puzzle
	Lesson    Sort = "lesson"    // it stays in that step
	Embed     Sort = "embed"     // it stays in the frame
)

// A Mode is what the visitor does with the board, as links name it.
type Mode string

const (
	Build Mode = ""
	Play  Mode = "play"
	Watch Mode = "watch"
	Code  Mode = "code"
	Maker Mode = "make" // a draft's only one
)

type Place struct {
	ID string
	State
	Deleted bool // its document is in the bin
	// Withholds is true while the place asks a question that counts, and that its puzzle's answer would give away.
	Withholds bool
	// Hides is true while a lesson asks for a result that Watch or Play would show.
	Hides bool
	// Replaced counts the calls of Replace, after each of which the parts that show the place must start afresh.
	Replaced int

	history     edits
	fingerprint string // of the current puzzle, once it has been asked for
	notes
}

// State is what a [Snapshot] keeps of a place as it is.
type State struct {
	Sort    Sort       `json:"sort"`
	Address Address    `json:"address"`
	Mode    Mode       `json:"mode"`
	Methods []string   `json:"methods"` // that Watch replays
	Start   *grid.Cell `json:"start"`   // from which the path on show must start, or nil for the best

	Given  string      `json:"given"`  // the fingerprint of a puzzle that the visitor did not make, or ""
	Visit  bool        `json:"visit"`  // the puzzle was sent or offered, so the page says when it becomes the visitor's own
	Opened string      `json:"opened"` // the fingerprint of the document that it started from, or ""
	Origin Origin      `json:"origin"`
	Hold   *store.Hold `json:"hold"` // on the document that it is saved as
	// Unsaved is true while the browser refuses that document.
	Unsaved bool `json:"unsaved"`

	// Before is the place that Shuffle, Clear, Import or the like left for this one, and After is the reverse.
	Before string `json:"before"`
	After  string `json:"after"`
}

// An Origin says where a puzzle came from, until it is edited.
type Origin struct {
	Text  string `json:"text,omitzero"`
	Trial bool   `json:"trial,omitzero"` // the next trial takes its place, so that one step back leaves them all
}

// New returns a place that has only its puzzle. It gets an ID when it is first shown.
func New(sort Sort, p puzzle.Puzzle) *Place {
	return &Place{State: State{Sort: sort, Hold: &store.Hold{}}, history: edits{now: p}, notes: newNotes()}
}

// NewVisit returns a place whose puzzle is not the visitor's own until they edit it.
func NewVisit(sort Sort, given puzzle.Puzzle) *Place {
	p := New(sort, given)
	p.Given, p.Visit = p.Fingerprint(), true
	return p
}

func (p *Place) Puzzle() puzzle.Puzzle { return p.history.now }

func (p *Place) Fingerprint() string {
	if p.fingerprint == "" {
		p.fingerprint = p.Puzzle().Fingerprint()
	}
	return p.fingerprint
}

// QuestionKey tells the question on show from any other.
func (p *Place) QuestionKey() string {
	now := p.Puzzle()
	if now.Questions() == 0 {
		return p.Fingerprint()
	}
	return now.Only(now.Question()).Fingerprint()
}

// Untouched reports whether the puzzle is still the one that was given.
func (p *Place) Untouched() bool { return p.Given == p.Fingerprint() }

// MadeHere reports whether the puzzle is work that was drawn or imported in this place.
func (p *Place) MadeHere() bool { return !p.Untouched() && p.Opened != p.Fingerprint() }

// SetMode takes a mode as a link names it, where Watch may be followed by one method or two.
func (p *Place) SetMode(name string) {
	mode, methods, _ := strings.Cut(name, " ")
	p.Mode = Mode(mode)
	if ids := strings.Fields(methods); len(ids) > 0 {
		p.Methods = ids
	}
}

// Edit makes a step of the history. To put another word or map on show is no step.
func (p *Place) Edit(next puzzle.Puzzle) {
	now := p.Puzzle()
	switch {
	case next.SameWork(now):
		p.history.now = next
		p.dropStart(now)
	case p.Sort != Game && p.Sort != Challenge:
		if forgot := p.history.do(next); forgot {
			p.Before = "" // or Undo would leap over the lost steps
		}
		p.After = ""
		p.changedFrom(now)
	}
}

// Show puts a word or map on show, if the puzzle has it. A list may have shrunk since it was drawn.
func (p *Place) Show(question int) {
	if 0 <= question && question < p.Puzzle().Questions() {
		p.Edit(p.Puzzle().Showing(question))
	}
}

// Replace is an edit after which nothing that was noted of the puzzle holds.
func (p *Place) Replace(next puzzle.Puzzle, origin Origin) {
	if origin.Trial && p.Origin.Trial {
		p.Undo()
	}
	p.Edit(next)
	p.Origin = origin
	p.Replaced++
	p.notes = p.settings()
}

// Regive puts another given puzzle in the place of one that has never been edited.
func (p *Place) Regive(next puzzle.Puzzle) {
	before := p.Puzzle()
	p.history, p.After = edits{now: next}, ""
	p.changedFrom(before)
	p.Given = p.Fingerprint()
}

// Follow makes this the place that comes after another, in the same mode and with the same tools.
func (p *Place) Follow(before *Place) {
	if before.Puzzle().Kind == p.Puzzle().Kind {
		p.Methods, p.notes = before.Methods, before.settings()
	}
	if before.Sort != Challenge {
		p.Mode = before.Mode
	}
	if before.Sort == p.Sort {
		before.history.Redo = nil
		p.Before = before.ID
	}
}

func (p *Place) CanUndo() bool { return len(p.history.Undo) > 0 }

func (p *Place) CanRedo() bool { return len(p.history.Redo) > 0 }

func (p *Place) Undo() { p.step(&p.history.Undo, &p.history.Redo) }

func (p *Place) Redo() { p.step(&p.history.Redo, &p.history.Undo) }

func (p *Place) step(from, onto *[]step) {
	before := p.Puzzle()
	p.history.move(from, onto)
	p.changedFrom(before)
}

func (p *Place) changedFrom(before puzzle.Puzzle) {
	p.fingerprint, p.Origin = "", Origin{}
	p.dropStart(before)
}

// dropStart goes back to the best start on another grid, where that may well be another one.
func (p *Place) dropStart(before puzzle.Puzzle) {
	if !before.Grid().Equal(p.Puzzle().Grid()) {
		p.Start = nil
	}
}
