package pagetest

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/classwork"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/language"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/page/shell/extras"
	"github.com/hopblast/hopblast/internal/page/writing"
	"github.com/hopblast/hopblast/internal/text"
)

// A Tab has the page open.
type Tab struct {
	*Browser
	App         *shell.App
	Hold        bool              // neither the worker nor the browser answers until Settle
	Saved       map[string]string // downloads, by name
	Program     string            // that is running; "" for the first
	Frames      []browser.Frame   // of the latest animation
	Focused     string
	UsedStorage bool
	Workers     int // that have been started

	host    *host
	ofTab   browser.Memory
	entries []entry
	at      int
}

type entry struct{ url, label string }

var watching = extras.Watching()

func (tab *Tab) load() { tab.start("", "") }

func (tab *Tab) start(program, handedOver string) {
	if tag, isLanguage := strings.CutPrefix(program, language.PartPrefix); isLanguage {
		text.Use(tab.messages[tag])
		program = tab.Program
	}
	tab.host, tab.Program = &host{tab: tab}, program
	has := shell.Extras{SiteHasCode: tab.Coding != nil, HandedOver: handedOver, Languages: tab.languages, Load: func(_ string, done browser.Done) { tab.host.later(done, nil, !tab.Offline) }}
	if program != "" {
		has.Watching = watching
	}
	if program == shell.StudioProgram {
		has.Rooms = map[string]func(room.Needs) room.Room{place.Write: writing.Open, place.Homework: classwork.Open}
		if tab.Coding != nil {
			has.Coding = tab.Coding(tab)
		}
	}
	tab.App = shell.New(tab.host, tab.Kinds, has)
	tab.App.SetDevice(tab.Device)
	tab.Settle()
}

// Settle lets the browser and the workers answer everything, in every tab.
func (tab *Tab) Settle() {
	tab.App.Update()
	for slices.ContainsFunc(tab.tabs, func(each *Tab) bool { return (each == tab || !each.Hold) && each.Step() }) {
	}
	if program, message := tab.App.HandOver(); program != "" {
		tab.start(program, message)
	}
}

// Step gives one answer, or does one slice of the worker's work. It reports whether there was anything to do.
func (tab *Tab) Step() bool {
	switch h := tab.host; {
	case len(h.owed) > 0:
		answer := h.owed[0]
		h.owed = h.owed[1:]
		answer()
		tab.App.Update()
	case len(h.replies) > 0:
		reply := h.replies[0]
		h.replies = h.replies[1:]
		tab.App.Receive(reply)
	default:
		return h.worker.Step()
	}
	return true
}

// RunWorker lets the worker finish, but keeps its replies on their way.
func (tab *Tab) RunWorker() (replies int) {
	for tab.host.worker.Step() {
	}
	return len(tab.host.replies)
}

// Crash ends the worker.
func (tab *Tab) Crash() {
	tab.host.worker, tab.host.replies = jobs.Worker{}, nil
	tab.App.WorkerCrashed()
	tab.changed()
}

// Posts counts the messages to the worker.
func (tab *Tab) Posts() int { return tab.host.posts }

func (tab *Tab) changed() {
	tab.App.Update()
	if !tab.Hold {
		tab.Settle()
	}
}

// Reload starts the page again.
func (tab *Tab) Reload() {
	tab.App.Write()
	tab.load()
}

// Session returns all that a reload would find.
func (tab *Tab) Session() browser.Memory {
	tab.App.Write()
	return maps.Clone(tab.ofTab)
}

// URL is what the address bar shows.
func (tab *Tab) URL() string { return tab.entries[tab.at].url }

func (tab *Tab) push(url string) {
	tab.entries = append(tab.entries[:tab.at+1], entry{url: url})
	tab.at++
}

// Follow opens a link to the site in this tab.
func (tab *Tab) Follow(url string) {
	tab.push(url)
	tab.arrive()
}

// Go is Back, with -1, or Forward. It reports false if there is no entry of this site there.
func (tab *Tab) Go(by int) bool {
	if to := tab.at + by; to < 0 || to >= len(tab.entries) {
		return false
	}
	tab.at += by
	tab.arrive()
	return true
}

func (tab *Tab) arrive() {
	tab.App.Arrive()
	tab.changed()
}

// Later has the browser do something in its own time.
func (tab *Tab) Later(do func()) { tab.host.owed = append(tab.host.owed, do) }
