package navigate

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/text"
)

// Each way of finding a place ends by calling done, now or later, with nil if there is none.

const (
	lastKindKey = "hopblast/tab"  // early.js looks for it too
	oldModeKey  = "hopblast/mode" // version 1 kept the tab's mode here
)

// find gives a place that this tab has shown before, as it was left.
func (n *Navigator) find(id string, done func(*place.Place)) {
	for _, p := range n.trail.InMemory() {
		if p.ID == id {
			done(p)
			return
		}
	}
	snapshot, found := n.trail.Snapshot(id)
	if _, _, address := snapshot.Source(); !found || n.awaitsRoom(address) {
		done(nil)
		return
	}
	restore := func(z puzzle.Puzzle, err error) {
		if err != nil || !n.shows(z.Kind) {
			done(nil)
			return
		}
		p := snapshot.Place(id, z)
		if p.Claim.Key != "" && p.MadeHere() {
			n.Library.SaveAgain(p.Claim, z)
		}
		if !p.Address.IsGuided() {
			done(p)
			return
		}
		n.Guided(p.Address, either(func(*place.Place) { done(p) }, func() { done(nil) }))
	}
	switch text, piece, link := snapshot.Source(); {
	case text != "":
		r, err := record.Parse(text)
		restore(r.Puzzle, err)
	case piece != "":
		n.Library.Read(piece, restore)
	default:
		place.OpenLink(n.Files, link, func(r record.Record, err error) { restore(r.Puzzle, err) })
	}
}

func (n *Navigator) shows(id puzzle.Kind) bool { return slices.Contains(n.Kinds, kind.Of(id)) }

// open gives the place for an address. A game or a lesson's step is taken up where it was left.
func (n *Navigator) open(address place.Address, done func(*place.Place)) {
	if address.IsChallenge() && !n.Embedded {
		done(n.Challenge(address))
		return
	}
	begun := n.trail.Latest(func(s place.Stop) bool { return (s.Sort == place.Game || s.Sort == place.Lesson) && s.At(address) })
	n.find(begun, either(done, func() {
		if address.IsGuided() {
			n.Guided(address, done)
			return
		}
		journey := n.journey
		place.OpenLink(n.Files, address, func(r record.Record, err error) {
			switch {
			case journey != n.journey:
			case errors.Is(err, record.ErrNoLink):
				n.home(done)
			case err != nil:
				n.Overlay.Warn(place.Refusal(err))
				done(nil)
			default:
				done(n.linked(address, r))
			}
		})
	}))
}

func (n *Navigator) linked(address place.Address, r record.Record) *place.Place {
	p := place.NewVisit(n.sort(), r.Puzzle)
	p.Address = address
	p.SetMode(r.Mode)
	if p.Mode == place.Play && kind.Of(r.Puzzle.Kind).Offers(place.Play) {
		p.Sort = place.Game
	}
	p.TakeDetails()
	return p
}

func (n *Navigator) sort() place.Sort {
	if n.Embedded {
		return place.Embed
	}
	return place.Work
}

// home gives the visitor's own work: what this tab had on show, or else the newest.
func (n *Navigator) home(done func(*place.Place)) {
	n.find(n.trail.Latest(func(s place.Stop) bool { return s.Sort == place.Work && s.At("") }), either(done, func() {
		id := puzzle.Kind(cmp.Or(n.Storage.OfTab.Get(lastKindKey), n.Storage.Lasting.Get(lastKindKey)))
		if !n.shows(id) {
			id = n.Kinds[0].ID
		}
		n.newest(id, func(p *place.Place) {
			p.SetMode(n.Storage.OfTab.Get(oldModeKey))
			n.Storage.OfTab.Delete(oldModeKey)
			done(p)
		})
	}))
}

func (n *Navigator) rememberKind(id puzzle.Kind) {
	if id != n.Kinds[0].ID || n.Storage.Lasting.Get(lastKindKey) != "" || n.place.Claim.Key != "" {
		n.Storage.Lasting.Set(lastKindKey, string(id))
	}
}

// newest gives the latest saved work of a kind, or else its sample, and never nil.
func (n *Navigator) newest(id puzzle.Kind, done func(*place.Place)) {
	sample := func() {
		p := place.NewVisit(n.sort(), kind.Of(id).Examples[0].Puzzle)
		p.Visit = false
		done(p)
	}
	n.Library.List(func(pieces []library.Piece) {
		at := slices.IndexFunc(pieces, func(piece library.Piece) bool { return piece.Kind == id && !piece.Deleted })
		if at < 0 {
			sample()
			return
		}
		n.read(pieces[at], either(done, sample))
	})
}

func (n *Navigator) read(piece library.Piece, done func(*place.Place)) {
	n.Library.Read(piece.Key, func(z puzzle.Puzzle, err error) {
		if err != nil || !n.shows(z.Kind) {
			n.Overlay.Warn(text.Say("places.unreadable", "count", 1))
			done(nil)
			return
		}
		p := place.New(place.Work, z)
		p.Claim, p.Opened = piece.Claim(), piece.Key
		done(p)
	})
}
