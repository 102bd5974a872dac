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
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
)

// spareMark follows the label of an entry that Undo has left behind. The next place takes that entry, and adds none.
const spareMark = " spare"

// Needs are what a navigator is given.
type Needs struct {
	History browser.History
	Files   browser.Files
	Clock   browser.Clock
	Storage browser.Storage
	Library *library.Library
	Overlay *overlay.Layer
	Kinds   []*kind.Kind
	// Guided gives a fresh place for a step of a lesson or of homework, or nil once it has said why not.
	Guided func(address place.Address, done func(*place.Place))
	// Challenge does the same for a level or a day's puzzle.
	Challenge func(place.Address) *place.Place
	// Embedded keeps every place inside the frame, and out of the history of the page around it.
	Embedded bool
	HasCode  bool
	// HasRooms is false in a program that must hand over before it can open a room's address.
	HasRooms bool
	// Resume is the place that the program before had on show, which a frame has no entry of the history to name.
	Resume string
}

// A Navigator is that of one tab.
type Navigator struct {
	Needs
	trail  *place.Trail
	place  *place.Place  // nil until the first has opened
	screen place.Address // of what covers the place

	journey int // counts the moves begun, so that a slow one cannot land after a later one
	opening bool
}

// New returns a navigator that shows nothing until [Navigator.Arrive].
func New(needs Needs) *Navigator {
	return &Navigator{Needs: needs, trail: place.OpenTrail(needs.Storage.OfTab)}
}

// Place returns the place on show, or under the screen.
func (n *Navigator) Place() *place.Place { return n.place }

// Screen returns the address of what covers the place, or "".
func (n *Navigator) Screen() place.Address { return n.screen }

// Opening reports whether another place is on its way.
func (n *Navigator) Opening() bool { return n.opening }

// begin starts a move. What it returns ends it, unless another has begun since.
func (n *Navigator) begin(land func(*place.Place)) func(*place.Place) {
	n.journey++
	journey := n.journey
	n.opening = true
	return func(p *place.Place) {
		if journey == n.journey {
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
		id, n.Resume = n.Resume, ""
	}
	refused := n.awaitsRoom(address) && address.IsGuided() // its entry is left as it is, for the program that has the room
	if refused || !n.Embedded && address.IsScreen() {
		n.screen, address = address, ""
	}
	if refused {
		id = ""
	}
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

func (n *Navigator) awaitsRoom(address place.Address) bool {
	return !n.HasRooms && address.Room() != ""
}

// Abandon gives up the move that is under way.
func (n *Navigator) Abandon() {
	if land := n.begin(n.show); n.place == nil {
		n.home(land)
	} else {
		land(n.place)
	}
}

// Reopen goes to an address as a link to it would.
func (n *Navigator) Reopen(address place.Address) {
	if !n.Embedded {
		n.History.Push(string(address), "")
	}
	n.Arrive()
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

// OffersCode reports whether a place has that mode. A lesson and a frame have no room for it.
func (n *Navigator) OffersCode(p *place.Place) bool {
	return n.HasCode && !n.Embedded && p.Sort != place.Lesson && kind.Of(p.Puzzle().Kind).Judged
}

func (n *Navigator) show(p *place.Place) {
	if old := n.place; old != nil && old != p {
		n.Keep()
		n.trail.Leave(old)
	}
	if p.ID == "" {
		p.ID = browser.NewID(n.Clock)
	}
	if !kind.Of(p.Puzzle().Kind).Offers(p.Mode) && (p.Mode != place.Code || !n.OffersCode(p)) {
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
	n.journey++
	n.Overlay.Clear()
	n.show(p)
	n.screen, n.opening = "", false
	n.write(entry, p.ID+mark)
}

// travel returns what ends a move to a new entry. Given no place, it stays where it is.
func (n *Navigator) travel() func(*place.Place) { return n.begin(either(n.goTo, func() {})) }

// Visit goes to an address.
func (n *Navigator) Visit(address place.Address) {
	if address.IsScreen() {
		n.cover(address)
	} else {
		n.open(address, n.travel())
	}
}

func (n *Navigator) cover(screen place.Address) {
	n.journey++
	n.Overlay.Clear()
	if screen != n.screen {
		n.screen, n.opening = screen, false
		n.write(n.History.Push, n.place.ID)
	}
}

// Uncover goes from a screen to the place under it, but not from the editor to an older copy of its lesson.
func (n *Navigator) Uncover() {
	if n.screen.Has(place.Write) && n.place.Address.Room() == place.Write {
		n.CloseLesson()
	} else {
		n.goTo(n.place)
	}
}

// ShowKind goes to the latest place that had such a puzzle.
func (n *Navigator) ShowKind(id puzzle.Kind) {
	land := n.travel()
	n.find(n.trail.Latest(func(s place.Stop) bool { return s.Kind == id && !s.Closed && s.Sort != place.Challenge }), either(land, func() { n.newest(id, land) }))
}

// CloseLesson goes back to where the reader was before the lessons.
func (n *Navigator) CloseLesson() {
	land, id := n.travel(), n.place.Puzzle().Kind
	n.trail.CloseLessons()
	n.find(n.trail.Latest(func(s place.Stop) bool { return s.Sort != place.Lesson }), either(land, func() { n.newest(id, land) }))
}

// OpenPiece goes on with a piece of saved work, in the place that has it open if there is one.
func (n *Navigator) OpenPiece(piece library.Piece) {
	land := n.travel()
	for _, p := range n.trail.InMemory() {
		if p.Claim.Key == piece.Key {
			land(p)
			return
		}
	}
	n.read(piece, land)
}
