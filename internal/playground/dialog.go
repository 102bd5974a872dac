package playground

import (
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/lean"
	"github.com/hopblast/hopblast/internal/prose"
	"github.com/hopblast/hopblast/internal/ui"
	"github.com/hopblast/hopblast/solver/grid"
)

type dialog struct {
	title string
	body  func() *ui.Node
}

func (a *App) open(title string, body func() *ui.Node) { a.dialog = &dialog{title, body} }

func (a *App) dialogView() *ui.Node {
	shown := a.dialog
	if shown == nil {
		return ui.El("dialog")
	}
	closeIt := func() { a.dialog = nil }
	return ui.El("dialog", ui.Flag("open", true), ui.Attr("aria-labelledby", "dialog-title"), ui.Attr("closedby", "any"),
		ui.On("cancel", func(*ui.Event) { closeIt() }),
		ui.El("div.sheet", ui.Attr(ui.Key, shown.title),
			ui.El("div.heading", ui.El("h2#dialog-title", shown.title), iconButton("Close", iconClose, closeIt)),
			shown.body()))
}

func (a *App) openRules() {
	about := a.desk.about
	var rules []*ui.Node
	for _, rule := range about.rules {
		rules = append(rules, ui.El("li", rule))
	}
	a.open("Rules of "+about.name, func() *ui.Node {
		return ui.El("div", ui.El("ul.rules", rules),
			ui.El("p.quiet", "Hopblast is free software. ",
				ui.El("a", ui.Attr("href", "notices.txt"), ui.Attr("target", "_blank"), "Licences and credits")))
	})
}

func (d *desk) openSize() {
	width, height, fault := strconv.Itoa(d.grid().Cols()), strconv.Itoa(d.grid().Rows()), ""
	side := func(text string) int {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < d.about.smallest || n > grid.MaxSide {
			fault = lean.Sprintf("Each side must be a whole number from %d to %s.", d.about.smallest, prose.Number(grid.MaxSide))
		}
		return n
	}
	resize := func() {
		fault = ""
		if cols, rows := side(width), side(height); fault == "" {
			d.editGrid(d.about.resize(d.grid(), rows, cols))
			d.app.dialog = nil
		}
	}
	field := func(name string, text *string, parts ...any) *ui.Node {
		return ui.El("label.field", name, ui.El("input", ui.Attr("type", "number"), ui.Attr("inputmode", "numeric"),
			ui.Attr("min", d.about.smallest), ui.Attr("max", grid.MaxSide), bind(text), parts))
	}
	d.app.open("Size of the "+d.about.noun, func() *ui.Node {
		return ui.El("form.stack", onSubmit(resize), ui.Flag("novalidate", true),
			ui.El("div.row", field("Columns", &width, ui.Flag("autofocus", true)), field("Rows", &height)),
			ui.El("p.quiet", "What you have drawn stays, as far as it fits."),
			complaint("size-fault", fault),
			ui.El("div.row.end", ui.El("button.primary", "Resize")))
	})
}
