// Package navigate decides which place is on show, and keeps the browser's history and the saved work in step with it.
//
// Each entry of the history is labelled with the ID of its place, so Back, Forward and a reload all do one thing:
// show the place of that label. Only an entry without one is opened by its address.
package navigate

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// spareMark follows the label of an entry that Undo has left behind. The next place takes that entry, and adds none.
const spareMark = " spare"

type Needs struct {
	History browser.History
	Clock   browser.Clock
	Session browser.Store
	Lasting browser.Store
	Store   *store.Store
	Overlay *widget.Overlay
	Kinds   []*kind.Kind
	// Embedded keeps every place inside the frame, and out of the history of the page around it.
	Embedded bool

	IsScreen func(place.Address) bool
	Opener   func(place.Address) Opener // nil for an address that holds its puzzle, or has none
	Offers   func(*place.Place, place.Mode) bool
}

// An Opener gives a fresh place for a level, a step of a lesson or the like, or nil once it has said why not.
type Opener func(address place.Address, done func(*place.Place))

type Navigator struct {
	Needs
	trail  *place.Trail
	place  *place.Place  // nil until the first has opened
	screen place.Address // of what covers the place

	moves   int // counts those begun, so that a slow one cannot land after a later one
	opening bool
}

// New returns a navigator that shows nothing until [Navigator.Arrive].
func New(needs Needs) *Navigator {
	return &Navigator{Needs: needs, trail: place.OpenTrail(needs.Session)}
}

// Place returns the place on show, or under the screen.
func (n *Navigator) Place() *place.Place { return n.place }

// Screen returns the address of what covers the place, or "".
func (n *Navigator) Screen() place.Address { return n.screen }

// Opening reports whether another place is on its way.
func (n *Navigator) Opening() bool { return n.opening }

// begin starts a move. What it returns ends it, unless another has begun since.
func (n *Navigator) begin(land func(*place.Place)) func(*place.Place) {
	n.moves++
	this := n.moves
	n.opening = true
	return func(p *place.Place) {
		if this == n.moves {
			n.opening = false
			land(p)
		}
	}
}

// Arrive shows what the browser's current entry stands for.
func (n *Navigator) Arrive() {
	url, label := n.History.Entry()
	address, id := place.AddressOf(url), strings.TrimSuffix(label, spareMark)
	n.Overlay.Clear()
	n.screen = ""
	if n.Embedded {
		id = ""
	} else if n.IsScreen(address) {
		n.screen, address = address, ""
	}
	refused := false
	land := n.begin(func(p *place.Place) {
		n.show(p)
		if p.ID != id {
			label = p.ID
		}
		if !refused { // a link that does not open stays in the address bar, to be mended or sent back
			n.write(n.History.Replace, label)
		}
	})
	n.find(id, either(land, func() {
		n.open(address, either(land, func() {
			refused = true
			n.home(land)
		}))
	}))
}

// Abandon gives up the move that is under way.
func (n *Navigator) Abandon() {
	if land := n.begin(n.show); n.place == nil {
		n.home(land)
	} else {
		land(n.place)
	}
}

// either goes on with a place if there is one.
func either(found func(*place.Place), otherwise func()) func(*place.Place) {
	return func(p *place.Place) {
		if p == nil {
			otherwise()
			return
		}
		found(p)
	}
}

func (n *Navigator) show(p *place.Place) {
	if old := n.place; old != nil && old != p {
		n.Keep()
		n.trail.Leave(old)
	}
	if p.ID == "" {
		p.ID = browser.NewID(n.Clock)
	}
	if !n.Offers(p, p.Mode) {
		p.Mode = place.Build
	}
	n.place = p
	n.trail.Add(p)
	if p.Sort == place.Work && p.Address == "" {
		n.rememberKind(p.Puzzle().Kind)
	}
}

func (n *Navigator) write(entry func(fragment, label string), label string) {
	if !n.Embedded {
		entry(string(cmp.Or(n.screen, n.place.Address)), label)
	}
}

// goTo shows a place, as a new entry of the history.
func (n *Navigator) goTo(p *place.Place) {
	entry := n.History.Push
	if _, label := n.History.Entry(); strings.HasSuffix(label, spareMark) || p == n.place && n.screen == "" {
		entry = n.History.Replace
	}
	n.move(p, entry, "")
}

func (n *Navigator) move(p *place.Place, entry func(fragment, label string), mark string) {
	n.moves++
	n.Overlay.Clear()
	n.show(p)
	n.screen, n.opening = "", false
	n.write(entry, p.ID+mark)
}

// travel returns what ends a move to a new entry. Given no place, it stays where it is.
func (n *Navigator) travel() func(*place.Place) { return n.begin(either(n.goTo, func() {})) }

func (n *Navigator) Visit(address place.Address) {
	if n.IsScreen(address) {
		n.cover(address)
	} else {
		n.open(address, n.travel())
	}
}

func (n *Navigator) cover(screen place.Address) {
	n.moves++
	n.Overlay.Clear()
	if screen != n.screen {
		n.screen, n.opening = screen, false
		n.write(n.History.Push, n.place.ID)
	}
}

// Uncover goes from a screen to the place under it, but not from the editor to an older copy of its lesson.
func (n *Navigator) Uncover() {
	if n.screen.Has(place.Write) && n.place.Address.HoldsLesson() {
		n.CloseLesson()
	} else {
		n.goTo(n.place)
	}
}

// ShowKind goes to the latest place that had such a puzzle.
func (n *Navigator) ShowKind(id puzzle.Kind) {
	land := n.travel()
	latest := n.trail.Latest(func(s place.Stop) bool {
		return s.Kind == id && !s.Closed && s.Sort != place.Challenge && s.Sort != place.Draft
	})
	n.find(latest, either(land, func() { n.newest(id, land) }))
}

// CloseLesson goes back to where the reader was before the lessons.
func (n *Navigator) CloseLesson() {
	land, id := n.travel(), n.place.Puzzle().Kind
	n.trail.CloseLessons()
	n.find(n.trail.Latest(func(s place.Stop) bool { return s.Sort != place.Lesson }), either(land, func() { n.newest(id, land) }))
}

// OpenPuzzle goes on with a saved one, in the place that has it open if there is one.
func (n *Navigator) OpenPuzzle(d store.Document) {
	land := n.travel()
	for _, p := range n.trail.InMemory() {
		if p.Sort == place.Work && p.Hold.ID == d.ID && p.Hold.Sum == d.Sum {
			land(p)
			return
		}
	}
	n.read(d, land)
}

// OpenIn has a mode open a document, beside the visitor's latest puzzle of the kind that it is about.
func (n *Navigator) OpenIn(mode place.Mode, d store.Document) {
	travel := n.travel()
	land := func(p *place.Place) {
		if p == nil || !n.Offers(p, mode) {
			n.Overlay.Warn(text.Say("places.noMode"))
			travel(nil)
			return
		}
		p.Mode = mode
		p.Note(place.DocumentNote, d.ID)
		travel(p)
	}
	if !n.shows(d.Puzzle) {
		land(nil)
		return
	}
	n.ownWork(d.Puzzle, land)
}

// Build goes to the visitor's latest puzzle of a kind, ready to be drawn on.
func (n *Navigator) Build(id puzzle.Kind) {
	travel := n.travel()
	n.ownWork(id, func(p *place.Place) {
		p.Mode = place.Build
		travel(p)
	})
}

func (n *Navigator) ownWork(id puzzle.Kind, done func(*place.Place)) {
	latest := n.trail.Latest(func(s place.Stop) bool { return s.Kind == id && s.Sort == place.Work })
	n.find(latest, either(done, func() { n.newest(id, done) }))
}

// Evict puts a screen in the place of the current entry, with the visitor's own work under it.
func (n *Navigator) Evict(screen place.Address) {
	n.Readdress(screen)
	n.home(n.begin(func(p *place.Place) {
		n.show(p)
		n.Readdress(screen)
	}))
}

// Readdress gives the screen on show another address, without a new entry of the history.
func (n *Navigator) Readdress(screen place.Address) {
	n.screen = screen
	n.write(n.History.Replace, n.place.ID)
}

// ChangeLanguage drops the sentences that the places hold, and starts again on a move that the worker was helping with.
func (n *Navigator) ChangeLanguage() {
	for _, p := range n.trail.InMemory() {
		p.Origin.Text = ""
	}
	if n.opening {
		n.Arrive()
	}
}
