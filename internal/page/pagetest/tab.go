package pagetest

import (
	"maps"
	"slices"

	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/shell"
)

// A Tab has the page open.
type Tab struct {
	*Browser
	App         *shell.App
	Hold        bool              // neither the worker nor the browser answers until Settle
	Saved       map[string]string // downloads, by name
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

func (tab *Tab) load() {
	tab.start()
	tab.Settle()
}

func (tab *Tab) start() {
	tab.host = &host{tab: tab}
	site := shell.Site{Kinds: tab.Kinds, Languages: tab.languages}
	if tab.Sandbox != nil {
		site.Sandbox = tab.Sandbox(tab)
	}
	tab.App = shell.New(tab.host, site)
	tab.App.Device = tab.Device
}

// Settle lets the browser and the workers answer everything, in every tab.
func (tab *Tab) Settle() {
	tab.App.Update()
	for slices.ContainsFunc(tab.tabs, func(each *Tab) bool { return (each == tab || !each.Hold) && each.Step() }) {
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
	tab.App.Navigator.Write()
	tab.load()
}

// Close ends the tab at once. Whatever the browser still owes it never comes.
func (tab *Tab) Close() {
	tab.App.Navigator.Write()
	tab.tabs = slices.DeleteFunc(tab.tabs, func(other *Tab) bool { return other == tab })
}

// Session returns all that a reload would find.
func (tab *Tab) Session() browser.Memory {
	tab.App.Navigator.Write()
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
