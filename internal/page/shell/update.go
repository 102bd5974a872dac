package shell

import (
	"github.com/hopblast/hopblast/internal/page/editor"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// shown is all that is made for one place, and goes with it.
type shown struct {
	generation int // counts how often it has been made
	stale      bool

	place  *place.Place
	bench  *workbench.Workbench
	reader *lessons.Reader // nil outside a lesson

	challenge play.Challenge // nil outside a level, a day's puzzle or homework
	address   place.Address
	screen    room.Screen // nil unless one covers the place

	fullLink fullLink
}

// Generation changes when the handlers of earlier views no longer belong to what is on show.
func (a *App) Generation() int { return a.generation }

// Update saves what the last event changed, and asks the worker for whatever it made unknown. The host calls it after each.
func (a *App) Update() {
	p := a.navigator.Place()
	if p == nil {
		return
	}
	a.navigator.Keep()
	if a.crashes > 0 && a.crashedOn != p.Fingerprint() {
		a.forgiveCrashes()
	}
	if a.bench == nil || a.stale || !a.bench.Shows(p) || a.address != a.navigator.Screen() {
		a.remake(p)
	}
	a.bench.Follow()
	a.loadMissing()
	if a.reader != nil {
		a.reader.Follow()
	}
	if a.screen != nil {
		a.screen.Follow()
	}
	if a.embedded {
		a.fullLink.follow(a.host, p, a.bench.OnScreen())
	}
}

// remake drops whatever the worker was doing, so nothing that was asked for one place can land in another.
func (a *App) remake(p *place.Place) {
	a.jobs.StopAll()
	before := a.shown
	a.shown = shown{generation: before.generation + 1, place: p, address: a.navigator.Screen(), fullLink: before.fullLink}
	if p.Sort == place.Challenge {
		a.challenge = a.challengeOf(p)
	}
	var coding workbench.Coding
	if a.parts[codeScripts] == loaded {
		coding = a.extras.Coding
	}
	a.bench = workbench.New(p, workbench.Needs{
		Navigator: a.navigator, Kinds: a.kinds, Jobs: &a.jobs, Files: a.host, Keyboard: a.host, Clock: a.host,
		Overlay: &a.overlay, Screen: &a.canvas, Projector: &a.projector, Device: &a.device, Challenge: a.challenge, Embedded: a.embedded,
		Watching: a.extras.Watching, Coding: coding, Shelf: a.myWork.Shelf, OfTab: a.ofTab,
	})
	if before.bench != nil {
		a.bench.TakeFocusFrom(before.bench)
	}
	if p.Sort == place.Lesson {
		a.reader = lessons.NewReader(a.reading(p), p, &a.jobs, a.navigator.Visit)
	}
	generation := a.generation
	wanted := func() bool { return generation == a.generation }
	switch {
	case a.address.Has(place.MyWork):
		a.screen = a.myWork.Open(wanted)
	case a.listsPuzzles():
		a.screen = a.puzzles.Screen(a.kind())
	case a.room(a.address) != nil:
		a.screen = a.room(a.address).Screen(a.address, wanted)
	case a.address.Room() != "":
		a.screen = lobby{}
	case a.address != "":
		a.screen = a.handouts.Open(a.address, wanted)
	case a.reader != nil && p != before.place && (!a.embedded || before.place != nil):
		a.host.Focus(lessons.HeadingID)
	case a.reader == nil && before.reader != nil && p.Puzzle().Kind == before.place.Puzzle().Kind:
		a.host.Focus(editor.BoardID)
	}
}

// Receive takes a message from the worker, and reports whether the page has changed.
func (a *App) Receive(message []byte) bool {
	wanted := a.jobs.Receive(message)
	if wanted {
		a.Update()
	}
	return wanted
}

// A puzzle that crashes the worker would do so again without end.
const crashesBeforeGivingUp = 3

func (a *App) post(worker int, message []byte) {
	if a.crashes < crashesBeforeGivingUp {
		a.host.Post(worker, message)
	}
}

// WorkerCrashed makes the next [App.Update] ask a new worker what the old one left unanswered.
func (a *App) WorkerCrashed() {
	a.crashes++
	if a.navigator.Opening() { // it may have been the worker's to open
		a.navigator.Abandon()
	}
	if a.place != nil {
		a.crashedOn, a.stale = a.place.Fingerprint(), true
	}
	if a.crashes < crashesBeforeGivingUp {
		a.overlay.Tell(text.Say("header.crashed"))
		return
	}
	a.overlay.OfferRetry(text.Say("header.keepsCrashing"), a.forgiveCrashes)
}

func (a *App) forgiveCrashes() {
	a.stale, a.crashes = a.stale || a.crashes >= crashesBeforeGivingUp, 0
}
