//go:build js

// Command page joins the shell to the browser. The same program runs in the page and in its Web Workers.
package main

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/wasm/dom"
)

func main() {
	text.Use(dom.Translation())
	if dom.InWorker() {
		worker := &jobs.Worker{Send: dom.Reply}
		dom.Serve(worker.Receive, worker.Step)
	} else {
		startPage()
	}
	select {}
}

// In milliseconds.
const (
	patience      = 40   // how long the picture waits for an answer before it shows that there is none yet
	firstPatience = 1500 // the worker has yet to start, and the first paint is on show
	pause         = 400  // after which a place is written down for a reload
)

// A page joins the shell to the browser.
type page struct {
	*dom.Workers
	dom.History
	dom.Clock
	dom.Locale
	dom.Calls
	app    *shell.App
	tree   *dom.Tree
	canvas *dom.Canvas

	frame, impatience, rest, midnight *dom.Alarm

	moving     bool
	drawnAt    float64
	generation int    // of what was last drawn
	toFocus    string // an element that the next drawing will make
}

func startPage() {
	p := &page{tree: dom.NewTree("app")}
	p.Changed = p.changed
	p.Workers = dom.NewWorkers(p.receive, func() {
		p.app.WorkerCrashed()
		p.changed()
	})
	site := shell.Site{Kinds: shell.Kinds}
	site.Languages, site.UnloadedLanguage = dom.Languages()
	if dom.SiteHasCode() {
		site.Sandbox = dom.Sandbox{Changed: p.changed}
	}
	p.app = shell.New(p, site)
	p.frame, p.impatience, p.rest = dom.NewAlarm(p.draw), dom.NewAlarm(p.draw), dom.NewAlarm(p.app.Navigator.Write)
	p.midnight = dom.NewAlarm(p.changed)
	p.tree.Changed, p.tree.BeforeInput = p.changed, p.catchUp
	dom.OnArrival(func() {
		p.app.Arrive()
		p.changed()
	})
	dom.OnLeaving(func() {
		p.app.Navigator.Write()
		p.changed() // a page that is shown again may have slept through midnight
	})
	dom.AskBeforeLeaving(func() bool {
		p.app.Navigator.Write()
		return p.app.Store.AtRisk()
	})
	dom.OnStorage(func() {
		p.app.ReadTheme()
		p.changed()
	})
	p.watchDevice()
	p.impatience.After(firstPatience)
	p.changed()
}

func (p *page) watchDevice() {
	device := &p.app.Device
	for query, field := range map[string]*bool{
		browser.NarrowQuery: &device.Narrow, "(pointer: coarse)": &device.Touch,
		"(prefers-reduced-motion: no-preference)": &device.Motion, "(prefers-color-scheme: dark)": &device.Dark,
	} {
		*field = dom.Matches(query, func(holds bool) {
			*field = holds
			p.changed()
		})
	}
}

func (p *page) theme() scene.Theme {
	if p.app.Dark() {
		return scene.Dark
	}
	return scene.Light
}

func (p *page) changed() {
	p.app.Update()
	p.rest.Cancel()
	p.rest.After(pause)
	p.midnight.Cancel()
	p.midnight.After(levels.UntilTomorrow(p.Now(), p.Zone()))
	p.scheduleDraw()
}

func (p *page) scheduleDraw() {
	p.tree.SetBusy(true)
	if p.app.Waiting() {
		p.frame.Cancel()
		p.impatience.After(patience)
	} else {
		p.frame.NextFrame()
	}
}

// catchUp draws at once if the picture that is being held is of another place, whose controls must not be used.
func (p *page) catchUp() {
	if p.generation != p.app.Generation {
		p.draw()
	}
}

func (p *page) receive(message []byte) {
	waited := p.app.Waiting()
	if !p.app.Receive(message) {
		return
	}
	// During a drag the next frame starts with a newer edit, so an answer must be drawn at once.
	if waited && !p.app.Waiting() {
		p.draw()
	} else {
		p.scheduleDraw()
	}
}

func (p *page) draw() {
	p.frame.Cancel()
	p.impatience.Cancel()
	if !p.app.Ready() {
		return
	}
	p.letTimePass()
	hadFocus := dom.HasFocus()
	p.generation = p.app.Generation
	p.tree.Show(p.app.View())
	if p.canvas == nil {
		var screen scene.Screen
		p.canvas, screen = dom.WatchCanvas(board.CanvasID, p.resize)
		p.app.Resize(screen)
		p.tree.Show(p.app.View())
		p.tree.MarkReady()
	}
	shapes, camera := p.app.Scene()
	dom.SetDark(p.app.Dark())
	p.canvas.Draw(shapes, camera, p.theme())
	p.placeFocus(hadFocus)
	p.tree.SetBusy(p.app.Waiting() || p.app.Settling() || p.Awaited > 0)
}

func (p *page) placeFocus(hadFocus bool) {
	if p.toFocus != "" {
		dom.Focus(p.toFocus)
		p.toFocus = ""
	}
	for _, id := range shell.FocusFallbacks {
		if !hadFocus || dom.HasFocus() {
			return
		}
		dom.Focus(id)
	}
}

// letTimePass moves an animation on, and asks for its next frame.
func (p *page) letTimePass() {
	const longestFrame = 100 // milliseconds; a hidden tab gets no frames, and should not leap ahead afterwards
	now := dom.Uptime()
	if p.moving && p.app.Moving() {
		p.app.Tick(min(now-p.drawnAt, longestFrame))
	}
	p.drawnAt, p.moving = now, p.app.Moving()
	if p.moving {
		p.frame.NextFrame()
	}
}

func (p *page) resize(screen scene.Screen) {
	p.app.Resize(screen)
	p.draw()
}

// Focus acts at once if it can, because a phone shows its keyboard only during the tap.
func (p *page) Focus(id string) {
	if p.canvas == nil || !dom.Focus(id) { // the first drawing replaces every element
		p.toFocus = id
	}
}

func (p *page) Speak(tag string) {
	dom.Speak(tag)
	p.Stop()
}

func (p *page) Storage() browser.Storage {
	return p.OpenStorage(func(message string) { p.app.Store.Hear(message) })
}
