package shell

import (
	"cmp"
	"maps"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/language"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// A first visit must not load all that the page can do, and Go cannot load a package later. So the page is built three times,
// each program with more in it than the one before, and one hands over to the next as if by a reload.

// The parts that can be loaded, as loader.js names them. The first two are programs.
const (
	WatchProgram  = "watch"
	StudioProgram = "studio"
	codeScripts   = "code"
)

// Extras are what a program has beyond the first visit's, and how it comes by the rest.
type Extras struct {
	Watching workbench.Watching
	Coding   workbench.Coding
	// Rooms are by the names that [place.Address.Room] gives.
	Rooms map[string]func(room.Needs) room.Room

	SiteHasCode bool
	Load        func(part string, done browser.Done)
	Languages   []language.Language
	// UnloadedLanguage is the tag of one that was wanted at the start, and did not load.
	UnloadedLanguage string
	// HandedOver is what [App.HandOver] gave in the program before.
	HandedOver string
}

type loading int

const (
	notLoaded loading = iota
	underWay
	loaded
)

// The keys of a handover that are not those of a store.
const placeKey, presentingKey = "place", "presenting"

// missing lists the parts that the place or the screen on show is waiting for.
func (a *App) missing() (parts []string) {
	coding := a.place.Mode == place.Code && a.address == ""
	if a.extras.Rooms == nil && (coding || a.address.Room() != "") {
		parts = append(parts, StudioProgram)
	} else if a.extras.Watching == nil && a.place.Mode == place.Watch && a.address == "" {
		parts = append(parts, WatchProgram)
	}
	if coding && a.parts[codeScripts] != loaded {
		parts = append(parts, codeScripts)
	}
	return parts
}

func (a *App) loadMissing() {
	for _, part := range a.missing() {
		if a.parts[part] != notLoaded {
			continue
		}
		a.parts[part] = underWay
		a.extras.Load(part, func(_ []byte, ok bool) {
			wanted := slices.Contains(a.missing(), part)
			a.parts[part], a.stale = loaded, a.stale || wanted && part == codeScripts
			if !ok {
				a.parts[part] = notLoaded
			}
			if !ok && wanted {
				a.turnBack()
			}
		})
	}
}

func (a *App) turnBack() {
	mode, address := a.place.Mode, a.address
	retry := func() { a.navigator.Reopen(address) }
	if address == "" {
		a.navigator.SetMode(place.Build)
		retry = func() { a.navigator.SetMode(mode) }
	} else {
		a.navigator.Uncover()
	}
	a.overlay.OfferRetry(text.Say("programs.notLoaded"), retry)
}

// A lobby stands for a room until its program has taken over.
type lobby struct{}

func (lobby) Follow() {}

func (lobby) View() *ui.Node { return ui.El("main.lobby", widget.Loading()) }

// HandOver names the program or the language whose time has come, or "", and gives all that it needs even where storage is blocked.
func (a *App) HandOver() (program, message string) {
	program = a.language.Loaded()
	if missing := a.missing(); program == "" && len(missing) > 0 && missing[0] != codeScripts && a.parts[missing[0]] == loaded {
		program = missing[0]
	}
	if program == "" || a.overlay.HasDialog() || a.navigator.Opening() {
		return "", ""
	}
	a.Write()
	held := a.held
	held[placeKey], held[presentingKey] = map[bool]string{true: a.place.ID}[a.address == ""], map[bool]string{true: "true"}[a.projector.On()]
	maps.Copy(held, a.myWork.Shelf.Refused())
	a.navigator.WriteTo(held)
	return program, record.Fields(held).Text()
}

// handedOver is a store together with what the program before could not be sure to leave in it.
type handedOver struct {
	browser.Store
	held browser.Memory
}

func (h handedOver) Get(key string) string { return cmp.Or(h.held[key], h.Store.Get(key)) }
func (h handedOver) Keys() []string        { return append(h.Store.Keys(), h.held.Keys()...) }

func (h handedOver) Set(key, value string) bool {
	delete(h.held, key)
	return h.Store.Set(key, value)
}

func (h handedOver) Delete(key string) {
	delete(h.held, key)
	h.Store.Delete(key)
}

// heldIfRefused is a store for the next program's sake too, where storage is blocked.
type heldIfRefused struct {
	browser.Store
	held browser.Memory
}

func (h heldIfRefused) Set(key, value string) bool {
	return h.Store.Set(key, value) || h.held.Set(key, value)
}
