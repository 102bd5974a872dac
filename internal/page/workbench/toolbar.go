package workbench

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Heading is a title, with the way back: to the list, unless it names another.
func Heading(c Titled) []*ui.Node {
	exit := text.Key("workbench.allPuzzles")
	if own, has := c.(interface{ Exit() text.Key }); has {
		exit = own.Exit()
	}
	return []*ui.Node{
		widget.IconButton(text.Say(exit), widget.IconBack, c.Leave),
		ui.El("h2#"+HeadingID, ui.Attr("tabindex", -1), c.Title()),
	}
}

func (w *Workbench) toolbar() *ui.Node {
	present := ui.If(w.Projector.On() || w.Embedded, w.Projector.Button())
	if w.Titled != nil { // a phone has the heading in its header
		return ui.El("div.toolbar", ui.When(!w.Device.Narrow, Heading(w.Titled)), present)
	}
	return ui.El("div.toolbar.live", w.modes(), present,
		ui.If(!w.Device.Narrow, ui.El("div.actions", w.actions())),
		w.UndoAndRedo())
}

func (w *Workbench) UndoAndRedo() *ui.Node {
	return ui.El("div.history",
		widget.IconButton(text.Say("workbench.undo"), widget.IconUndo, w.undo, widget.Unavailable(!w.history.CanUndo())),
		widget.IconButton(text.Say("workbench.redo"), widget.IconRedo, w.history.Redo, widget.Unavailable(!w.history.CanRedo())))
}

func (w *Workbench) modes() *ui.Node {
	buttons := ui.Each(w.Modes, func(mode Mode) *ui.Node {
		if mode.ID == place.Build && w.mode.ID != place.Build && w.Place.Hides { // it is nothing but the answer
			return nil
		}
		return widget.Button("#mode-"+string(mode.ID), w.Committed(func() { w.Navigator.SetMode(mode.ID) }),
			ui.Attr("aria-pressed", mode.ID == w.mode.ID), text.Say(mode.Name))
	})
	return ui.If(!w.Place.Withholds && w.Challenge == nil,
		ui.El("div.modes.segments", ui.Role("group"), ui.Label(text.Say("workbench.mode")), buttons))
}

func (w *Workbench) actions() []*ui.Node {
	if w.Embedded && w.Place.Sort == place.Game || w.Place.Withholds && w.mode.ID != place.Build {
		return nil // a frame has no Back to return to the game by, and homework is about its own board
	}
	g, building := w.Place.Puzzle().Grid(), w.mode.ID == place.Build
	size := prose.Size(g.Rows(), g.Cols())
	name := text.Say("workbench.size", "size", size)
	if w.Device.Narrow { // which shows no tooltip
		size = name
	}
	return []*ui.Node{
		ui.If(building, widget.Button(".outlined", w.openSize, size, ui.Label(name), ui.Attr("title", text.Say("workbench.changeSize")))),
		ui.El("div.split",
			widget.Outlined("gallery.shuffle", w.Committed(w.Gallery.Shuffle)),
			widget.IconButton(text.Say("gallery.styleAndSeed"), widget.IconDown, w.Committed(w.Gallery.OpenShuffle), ui.Class("outlined"))),
		ui.If(building, widget.Outlined("workbench.clear", w.Committed(w.clear))),
	}
}

func (w *Workbench) clear() {
	p := w.Place.Puzzle()
	w.Navigator.Clear(p.WithGrid(w.Kind.Empty(p.Grid().Rows(), p.Grid().Cols())))
}

func (w *Workbench) openSize() {
	form := widget.NumberForm{}
	cols, rows := form.AddSize(w.Place.Puzzle().Grid(), w.Kind.Smallest)
	resize := func() {
		p := w.Place.Puzzle()
		resized := w.Kind.Resize(p.Grid(), rows.Value, cols.Value)
		w.Place.Edit(p.WithGrid(resized))
		w.Overlay.Close()
		if goal := w.Kind.Goal; goal.Char != 0 && len(resized.Find(goal.Char)) < len(p.Grid().Find(goal.Char)) {
			w.Overlay.Offer(text.Say(goal.Lost), text.Say("workbench.undo"), w.undo)
		}
	}
	w.Overlay.Open(text.Say(w.Kind.Size), func() *ui.Node {
		return form.View(text.Say("workbench.resize"), resize, nil, text.Say("workbench.resize.about"))
	})
}

// gridStepper moves through a file of many grids, in the modes that do not list them.
func (w *Workbench) gridStepper() *ui.Node {
	p := w.Place.Puzzle()
	if len(p.Grids) == 1 || w.mode.ID == place.Build {
		return nil
	}
	step := func(name text.Key, by int) *ui.Node {
		return widget.Outlined(name, func() { w.Place.Show(w.Place.Puzzle().Shown + by) },
			widget.Unavailable(p.Shown+by < 0 || p.Shown+by == len(p.Grids)))
	}
	return ui.El("div.pager",
		step("common.previous", -1),
		ui.El("span", text.Say(w.Kind.Stepper, "number", p.Shown+1, "total", len(p.Grids))),
		step("common.next", +1))
}
