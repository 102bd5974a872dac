package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/mode/making"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/levels"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

var brand = ui.El("h1.brand", "Hop", ui.El("span", "blast"))

func (a *App) header() *ui.Node {
	more := widget.Button("#more", a.openMore, ui.Attr("aria-haspopup", "dialog"), text.Say("header.more"), widget.Icon(widget.IconDown))
	switch {
	case a.Embedded:
		return a.embedHeader()
	case a.headsAGame():
		return ui.El("header.top.of-game", ui.El("h1.unseen", text.Say(a.kind().Name)),
			workbench.Heading(a.bench.Titled), ui.El("div.menu", more))
	}
	return ui.El("header.top", brand, a.tabs(), a.invitation(), ui.El("div.menu.live",
		ui.If(levels.Offered(a.kind().ID), widget.Button("", func() { a.Visit(levels.AddressOf(a.kind().ID)) },
			text.Say("puzzles.title"), ui.When(a.listsPuzzles(), ui.Attr("aria-current", "page")))),
		widget.Button(".roomy", a.bench.Committed(a.course.Open), text.Say("lesson.title")), more,
		widget.Button(".primary.share", a.openShare, widget.Icon(widget.IconShare), ui.El("span", text.Say("share.title")))))
}

// invitation leads to today's puzzle. It takes only room that the header has to spare, and never interrupts a game or a class.
func (a *App) invitation() *ui.Node {
	if a.screen != nil || a.place.Sort != place.Work || a.place.Mode == place.Play || a.Projector.On() {
		return nil
	}
	return levels.Tools{Tab: a.Tab}.Invitation(a.kind().ID)
}

// headsAGame reports whether a phone has given its header to a level, a day's puzzle or the making of one.
func (a *App) headsAGame() bool { return a.Device.Narrow && a.bench.Titled != nil && a.screen == nil }

func (a *App) listsPuzzles() bool { return a.address.Has(place.Puzzles) }

func tabID(k *kind.Kind) string { return "tab-" + string(k.ID) }

// showKind stays among the levels or in Make a puzzle, if that is where the visitor is.
func (a *App) showKind(k *kind.Kind) {
	switch amongLevels := a.listsPuzzles() || a.place.Address.Has(place.Puzzles); {
	case a.screen == nil && a.place.Address.Has(place.Make) && k.Maker != nil:
		a.Navigator.Visit(making.AddressOf(k.ID))
	case !amongLevels || !levels.Offered(k.ID):
		a.Navigator.ShowKind(k.ID)
	case k != a.kind():
		a.Navigator.Visit(levels.AddressOf(k.ID))
	}
}

func (a *App) tabs() *ui.Node {
	panel := workbench.ID
	if a.listsPuzzles() {
		panel = levels.ID
	}
	var tabs []*ui.Node
	for i, k := range a.Kinds {
		chosen := k == a.kind()
		beside := func(e *ui.Event) {
			if by := map[string]int{"ArrowLeft": len(a.Kinds) - 1, "ArrowRight": 1}[e.Key]; by != 0 && !e.Alt && !e.Command {
				next := a.Kinds[(i+by)%len(a.Kinds)]
				a.showKind(next)
				a.host.Focus(tabID(next))
			}
		}
		tabs = append(tabs, widget.Button("#"+tabID(k), func() { a.showKind(k) }, text.Say(k.Name),
			ui.Role("tab"), ui.Attr("aria-selected", chosen), ui.Attr("aria-controls", panel),
			ui.When(!chosen, []any{ui.Attr("tabindex", -1), ui.Class("live")}), ui.On("keydown", beside)))
	}
	return ui.El("div.tabs", ui.Role("tablist"), ui.Label(text.Say("common.puzzle")), tabs)
}
