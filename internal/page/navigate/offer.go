package navigate

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

// Offer shows a puzzle that the visitor did not make, and that is theirs only once they edit it.
// What it replaces stays whole in its own place, which Undo returns to.
func (n *Navigator) Offer(z puzzle.Puzzle, origin place.Origin) {
	n.offer(place.NewVisit(place.Work, z), origin)
}

// Clear is Offer for an empty grid, whose first edit needs no remark.
func (n *Navigator) Clear(z puzzle.Puzzle) {
	p := place.NewVisit(place.Work, z)
	p.Visit = false
	n.offer(p, place.Origin{})
}

func (n *Navigator) offer(next *place.Place, origin place.Origin) {
	n.Overlay.Close()
	switch now := n.place; {
	case now.Fingerprint() == next.Fingerprint():
	case now.Sort == place.Lesson || now.Sort == place.Embed:
		now.Replace(next.Puzzle(), origin)
	case origin.Trial && now.Origin.Trial:
		next.Follow(now)
		next.Origin, next.Before = origin, now.Before
		n.move(next, n.History.Replace, "")
	default:
		next.Follow(now)
		next.Origin = origin
		n.goTo(next)
	}
}

// Redraft shows another puzzle in Make a puzzle. A draft that has been edited stays whole in its own place, which Undo returns to.
func (n *Navigator) Redraft(z puzzle.Puzzle) {
	now := n.place
	if !now.CanUndo() && !now.CanRedo() && now.Hold.ID == "" {
		now.Regive(z)
		return
	}
	next := place.NewVisit(place.Draft, z)
	next.Address = now.Address
	next.Follow(now)
	n.goTo(next)
}

// Adopt shows a puzzle that the visitor could not get again by a click, and so saves it at once.
func (n *Navigator) Adopt(z puzzle.Puzzle) {
	now, next := n.place, place.New(place.Work, z)
	switch {
	case n.Embedded:
		n.offer(next, place.Origin{})
	case now.Sort != place.Lesson && now.Sort != place.Challenge && now.Fingerprint() == next.Fingerprint():
		if !n.isSaved(now) {
			now.Given, now.Visit = "", false
		}
		n.goTo(now)
	default:
		if n.isSaved(next) {
			next.Given = next.Fingerprint() // so an edit leaves the saved one be
		}
		next.Follow(now)
		if now.Sort == place.Game { // its sender chose Play, and the visitor did not
			next.Mode = place.Build
		}
		n.goTo(next)
	}
}

// isSaved reports whether My work has a place's puzzle already, and if so makes that the newest.
func (n *Navigator) isSaved(p *place.Place) bool {
	for _, d := range n.Store.List(store.Puzzles) {
		if d.Sum == p.Fingerprint() {
			n.Store.Save(d.Hold(), store.OfPuzzle(p.Puzzle()))
			return true
		}
	}
	return false
}

// SetMode changes what the visitor does with the board. A game has only Play until it is over.
func (n *Navigator) SetMode(mode place.Mode) {
	p := n.place
	open := func() {
		visit := place.NewVisit(n.sort(), p.Puzzle())
		visit.Mode, visit.Methods = mode, p.Methods
		n.goTo(visit)
	}
	switch {
	case p.Sort != place.Game:
		p.Mode, p.Origin.Text = mode, "" // the mode's own hint needs the line
	case mode == place.Play:
	case p.GameIsOver():
		open()
	default:
		n.Overlay.Offer(text.Say("places.locked", "count", p.Puzzle().Questions()), text.Say("places.giveUp"), open)
	}
}

// CanUndo reports whether there is an edit to take back, or a place that this one replaced.
func (n *Navigator) CanUndo() bool { return n.place.CanUndo() || n.trail.Has(n.place.Before) }

func (n *Navigator) CanRedo() bool { return n.place.CanRedo() || n.trail.Has(n.place.After) }

// Undo takes back an edit, or else the Shuffle, Clear or Import that led here.
func (n *Navigator) Undo() {
	switch from := n.place; {
	case from.CanUndo():
		from.Undo()
	case n.CanUndo():
		n.find(from.Before, n.begin(either(func(before *place.Place) {
			before.After = from.ID
			n.move(before, n.History.Replace, spareMark)
		}, func() { from.Before = "" })))
	}
}

func (n *Navigator) Redo() {
	switch from := n.place; {
	case from.CanRedo():
		from.Redo()
	case n.CanRedo():
		n.find(from.After, n.begin(either(n.goTo, func() { from.After = "" })))
	}
}
