package navigate

import (
	"slices"

	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/text"
)

// Keep saves the place on show, if it is the visitor's own and has changed.
func (n *Navigator) Keep() {
	p := n.place
	switch {
	case p == nil || p.Sort != place.Work || p.Claim.Key == p.Fingerprint():
	case !p.Untouched():
		p.Claim = n.Library.Save(p.Claim, p.Puzzle(), p.Fingerprint())
		n.own(p)
	case p.Claim.Key != "":
		p.Claim = n.Library.Release(p.Claim, p.Puzzle(), p.Fingerprint())
	}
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

// Write stores what a reload needs and the library does not have.
func (n *Navigator) Write() {
	n.Library.Stash()
	if n.place != nil {
		n.trail.Write(n.place)
	}
}

// WriteTo is Write into one other store.
func (n *Navigator) WriteTo(store browser.Store) {
	n.Library.StashIn(store)
	n.trail.WriteTo(store)
}

// Hear takes what another tab announced. A piece that was edited away there is still work here, if it was made here.
func (n *Navigator) Hear(message string) {
	gone := n.Library.Hear(message)
	for _, p := range n.trail.InMemory() {
		if slices.Contains(gone, p.Claim.Key) && p.MadeHere() {
			n.Library.SaveAgain(p.Claim, p.Puzzle())
		}
	}
}

// MarkDeleted says under the board, wherever a piece is open, whether its owner has deleted it.
func (n *Navigator) MarkDeleted(key string, deleted bool) {
	for _, p := range n.trail.InMemory() {
		if p.Claim.Key != key {
			continue
		}
		p.Origin = place.Origin{}
		if deleted {
			p.Origin.Text = text.Say("places.deleted")
		}
		n.trail.Write(p)
	}
}
