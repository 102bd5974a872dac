// Package shell is the whole page, without a browser: it joins the parts, and shows the place that the navigator is at.
//
// Data flows one way. An event changes a place; [App.Update] saves that, and asks the worker about it;
// the replies come to [App.Receive]; and [App.View] and [App.Scene] say what the page and its canvas must now show.
package shell

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/boggle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/handout"
	"github.com/hopblast/hopblast/internal/page/island"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/language"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/mywork"
	"github.com/hopblast/hopblast/internal/page/navigate"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/progress"
	"github.com/hopblast/hopblast/internal/page/puzzles"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// Kinds are the puzzles, in the order of their tabs.
var Kinds = []*kind.Kind{boggle.Kind, island.Kind}

// An App is the page in one tab.
type App struct {
	host     browser.Host
	kinds    []*kind.Kind
	embedded bool // in another site's frame

	jobs      jobs.Client
	crashes   int // of the worker, since the last edit
	crashedOn string
	overlay   overlay.Layer
	projector workbench.Projector
	canvas    scene.Screen
	device    browser.Device
	settings  browser.Store
	theme     int // an index into themes
	language  language.Chooser

	library   *library.Library
	navigator *navigate.Navigator
	course    lessons.Course
	importer  exchange.Importer
	myWork    mywork.Needs
	handouts  handout.Needs
	puzzles   puzzles.Needs

	extras Extras
	held   browser.Memory // what was handed over, and has not been stored since
	parts  map[string]loading
	rooms  map[string]room.Room
	ofTab  browser.Store

	shown
}

// New returns the page, on its way to the place in the address bar.
func New(host browser.Host, kinds []*kind.Kind, extras Extras) *App {
	a := &App{host: host, kinds: kinds, extras: extras, parts: map[string]loading{}, rooms: map[string]room.Room{}, canvas: scene.Screen{Width: 800, Height: 600, Ratio: 1}}
	a.jobs, a.projector.Display = jobs.Client{Post: a.post, Helpers: min(host.Cores()-1, jobs.MostHelpers)}, host

	url, _ := host.Entry()
	site, _, _ := strings.Cut(url, "#")
	_, query, _ := strings.Cut(site, "?")
	a.embedded = slices.Contains(strings.Split(query, "&"), exchange.EmbedQuery)
	storage := browser.Forgetful()
	if !a.embedded {
		storage = host.Storage()
	}
	held := browser.Memory(record.ParseFields(extras.HandedOver))
	a.held = held
	storage.Lasting, storage.OfTab = handedOver{storage.Lasting, held}, handedOver{storage.OfTab, held}
	if held[presentingKey] != "" {
		a.projector.Set(true)
	}
	a.settings, a.ofTab = storage.Lasting, storage.OfTab
	a.readTheme()
	a.language = language.Chooser{All: extras.Languages, Settings: a.settings, Overlay: &a.overlay, Load: extras.Load}
	kept := shelf.On(storage.Lasting)
	for key, refused := range shelf.On(held).All(shelf.Prefixes...) {
		kept.Set(key, refused)
	}
	var unreadable int
	a.library, unreadable = library.Open(storage, host)

	nav := navigate.New(navigate.Needs{
		History: host, Files: host, Clock: host, Storage: storage, Library: a.library, Overlay: &a.overlay,
		Kinds: kinds, Guided: a.guidedPlace,
		Challenge: func(address place.Address) *place.Place { return a.puzzles.Open(address) }, Embedded: a.embedded, HasCode: extras.SiteHasCode,
		HasRooms: extras.Rooms != nil, Resume: held[placeKey],
	})
	a.navigator = nav
	a.course = lessons.Course{Files: host, Overlay: &a.overlay, Kinds: kinds, Visit: nav.Visit, Retry: nav.Arrive, OpenWorksheet: a.openWorksheet}
	a.importer = exchange.Importer{Kinds: kinds, Overlay: &a.overlay, Keyboard: host, Current: a.kind, Adopt: nav.Adopt, Restore: a.restore}
	a.handouts = handout.Needs{Kinds: kinds, Jobs: &a.jobs, Files: host, Clock: host, Display: host, Overlay: &a.overlay, Visit: nav.Visit, Uncover: nav.Uncover}
	a.myWork = mywork.Needs{Library: a.library, Shelf: kept, Jobs: &a.jobs, Files: host, Clock: host, Overlay: &a.overlay, OpenPiece: nav.OpenPiece, Visit: nav.Visit, Uncover: nav.Uncover, MarkDeleted: nav.MarkDeleted}

	a.puzzles = puzzles.Needs{Book: progress.On(kept), Clock: host, Files: host, History: host, Overlay: &a.overlay, Visit: nav.Visit, Build: nav.ShowKind}
	nav.Arrive()
	if extras.UnloadedLanguage != "" {
		a.language.Failed(extras.UnloadedLanguage)
	}
	if unreadable > 0 {
		a.overlay.Warn(text.Say("places.unreadable", "count", unreadable))
	}
	return a
}

func (a *App) kind() *kind.Kind {
	if screen := a.navigator.Screen(); screen.Has(place.Puzzles) {
		return puzzles.KindAt(screen, a.kinds)
	}
	return kind.Of(a.navigator.Place().Puzzle().Kind)
}

// SetDevice tells what the page is shown on.
func (a *App) SetDevice(device browser.Device) { a.device = device }

// StorageChanged takes up what another tab has written to localStorage.
func (a *App) StorageChanged() { a.readTheme() }

// Place returns the one on show.
func (a *App) Place() *place.Place { return a.place }

// Arrive follows Back, Forward, or a link to this same page.
func (a *App) Arrive() { a.navigator.Arrive() }

// Hear takes what another tab has announced.
func (a *App) Hear(message string) { a.navigator.Hear(message) }

// Write stores what a reload needs. The host calls it when the visitor pauses, and before the page goes.
func (a *App) Write() { a.navigator.Write() }

// Unsaved reports whether closing the tab would lose work.
func (a *App) Unsaved() bool { return a.myWork.Failing() || !a.library.Stash() }

// Ready reports whether there is a place to draw.
func (a *App) Ready() bool { return a.bench != nil }

// Waiting reports whether the board has no answer yet.
// The host then holds the picture for a moment, so that an edit and its answer appear together.
func (a *App) Waiting() bool {
	return !a.Ready() || a.navigator.Opening() || a.screen == nil && a.bench.Waiting()
}

// Moving reports whether the page wants [App.Tick] on the next frame.
func (a *App) Moving() bool { return a.screen == nil && a.bench.Moving() }

// Settling reports whether a move is still being shown.
func (a *App) Settling() bool { return a.screen == nil && a.bench.Settling() }

// Tick lets so many milliseconds pass.
func (a *App) Tick(milliseconds float64) { a.bench.Tick(milliseconds) }

// Resize tells the size of the canvas.
func (a *App) Resize(canvas scene.Screen) {
	if canvas.Width > 0 && canvas.Height > 0 {
		a.canvas = canvas
	}
}

// Scene returns what the canvas shows, and from where.
func (a *App) Scene() (scene.Scene, scene.Camera) { return a.bench.Scene() }
