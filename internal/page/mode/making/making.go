// Package making is Make a puzzle: a small one is made to order, and can be edited without its answer being shown.
package making

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/navigate"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/teach/maker"
)

const typedNote, difficultyNote, seedNote = "make/typed", "make/difficulty", "make/seed"

// An order is what a draft was made from.
type order struct {
	typed            string
	difficulty, seed int
}

func (o order) noteIn(p *place.Place) {
	p.Note(typedNote, o.typed)
	p.Note(difficultyNote, strconv.Itoa(o.difficulty))
	p.Note(seedNote, strconv.Itoa(o.seed))
}

func (o order) puzzle(k *kind.Kind) puzzle.Puzzle {
	word, _ := k.Maker.Word(o.typed)
	return k.Maker.Make(word, min(max(maker.Difficulty(o.difficulty), maker.Easy), maker.Hard), o.seed)
}

func AddressOf(id puzzle.Kind) place.Address { return place.NewAddress(place.Make, string(id)) }

// Game is the address at which anybody can play a puzzle.
func Game(p puzzle.Puzzle) place.Address {
	return place.LinkTo(record.Record{Puzzle: p, Mode: string(place.Play)})
}

// Opener gives a first draft, of the first kind if the address names none.
func Opener(t *page.Tab) navigate.Opener {
	return func(address place.Address, done func(*place.Place)) {
		named := func(k *kind.Kind) bool { return string(k.ID) == address.Value(place.Make) && k.Maker != nil }
		k := t.Kinds[max(slices.IndexFunc(t.Kinds, named), 0)]
		first := order{difficulty: int(maker.Tricky), seed: t.Clock.Random(1 << 30)}
		p := place.NewVisit(place.Draft, first.puzzle(k))
		p.Address, p.Mode = AddressOf(k.ID), place.Maker
		first.noteIn(p)
		done(p)
	}
}

// A Mode is the making of one draft.
type Mode struct {
	bench *workbench.Workbench
	place *place.Place
	kind  *kind.Kind
	pen   *board.Pen
	order

	judged   puzzle.Puzzle
	verdict  maker.Verdict
	sentence string
}

// Open is the mode's entry in the table.
func Open(w *workbench.Workbench) workbench.Activity {
	w.Stage.Pen = board.NewPen(w.Place, w.Stage.View, &w.Overlay.Notices)
	m := &Mode{bench: w, place: w.Place, kind: w.Kind, pen: w.Stage.Pen}
	w.Place.Remember(typedNote, &m.typed)
	w.Place.Remember(difficultyNote, &m.difficulty)
	w.Place.Remember(seedNote, &m.seed)
	return m
}

// Follow judges what is on show, a stroke that is still being drawn too. A draft is too small to need the worker.
func (m *Mode) Follow() {
	m.pen.Follow()
	if p := m.pen.Puzzle(); m.judged.Grids == nil || !p.SameWork(m.judged) {
		m.judged = p
		m.verdict, m.sentence = m.kind.Maker.Judge(p, p.Fingerprint() != m.place.Given)
	}
}

func (m *Mode) fault() string {
	_, fault := m.kind.Maker.Word(m.typed)
	return fault
}

// retype keeps the board for as long as the text gives the same word, or none.
func (m *Mode) retype(typed string) {
	if word, fault := m.kind.Maker.Word(typed); fault != "" || word == m.place.Puzzle().Word() {
		m.typed = typed
		return
	}
	m.remake(order{typed, m.difficulty, m.seed})
}

func (m *Mode) choose(difficulty int) {
	if difficulty != m.difficulty {
		m.remake(order{m.wordOnBoard(), difficulty, m.seed})
	}
}

// Advance makes another.
func (m *Mode) Advance(by int) bool {
	m.remake(order{m.wordOnBoard(), m.difficulty, m.seed + by})
	return true
}

// wordOnBoard is what has been typed, unless that is at fault.
func (m *Mode) wordOnBoard() string {
	if m.fault() != "" {
		return m.place.Puzzle().Word()
	}
	return m.typed
}

func (m *Mode) remake(next order) {
	navigator := m.bench.Navigator
	m.typed = m.wordOnBoard() // for whoever comes back to this draft
	navigator.Redraft(next.puzzle(m.kind))
	if navigator.Place() == m.place {
		m.order = next
	} else {
		next.noteIn(navigator.Place())
	}
}

func (m *Mode) playable() bool { return m.fault() == "" && m.verdict != maker.Unsolvable }

func (m *Mode) play() {
	if m.playable() {
		m.bench.Visit(Game(m.place.Puzzle()).With(place.Make, string(m.kind.ID)))
	}
}

// Leave goes to the list of puzzles.
func (m *Mode) Leave() { m.bench.Visit(place.NewAddress(place.Puzzles, string(m.kind.ID))) }
