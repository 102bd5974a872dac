package navigate

import (
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

// Keep saves the place on show, if it is the visitor's own and has changed.
func (n *Navigator) Keep() {
	switch p := n.place; {
	case p == nil || p.Sort != place.Work && p.Sort != place.Draft || p.Hold.Sum == p.Fingerprint():
	case !p.Untouched():
		n.Store.Save(p.Hold, store.OfPuzzle(p.Puzzle()))
		if p.Sort == place.Work {
			n.own(p)
		}
	case n.Store.Get(p.Hold.ID).Title != "": // every edit has been undone, but its owner has named it
		n.Store.Save(p.Hold, store.OfPuzzle(p.Puzzle()))
	case p.Hold.ID != "":
		n.Store.Withdraw(p.Hold)
		p.Hold = &store.Hold{}
	}
	for _, p := range n.trail.InMemory() {
		n.follow(p)
	}
}

// follow keeps work that was made in a place and has since been edited away elsewhere, and says if it is in the bin.
func (n *Navigator) follow(p *place.Place) {
	if p.Hold.ID == "" {
		return
	}
	if n.Store.Overtaken(p.Hold) && p.MadeHere() {
		n.Store.SaveAgain(p.Hold, store.OfPuzzle(p.Puzzle()))
		n.trail.Write(p)
	}
	d := n.Store.Get(p.Hold.ID)
	p.Unsaved = n.Store.Refused(d.ID)
	p.Deleted = d.Deleted || d.ID == "" && p.Deleted
}

// own makes a visit the visitor's own work, which has no address.
func (n *Navigator) own(p *place.Place) {
	if p.Visit {
		n.Overlay.Tell(text.Say("places.yours"))
	}
	p.Visit, p.Address = false, ""
	n.trail.Add(p)
	n.rememberKind(p.Puzzle().Kind)
	if url, label := n.History.Entry(); n.screen == "" && !n.opening && (place.AddressOf(url) != "" || label != p.ID) {
		n.write(n.History.Replace, p.ID)
	}
}

// Write stores what a reload needs and the database does not have.
// The host calls it when the visitor pauses, and before the page goes.
func (n *Navigator) Write() {
	n.Store.WriteJournal()
	if n.place != nil {
		n.trail.Write(n.place)
	}
}
