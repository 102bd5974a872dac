package playground

import (
	"errors"
	"strings"

	"github.com/hopblast/hopblast/internal/prose"
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/ui"
	"github.com/hopblast/hopblast/solver/grid"
)

const importID = "import-text"

// An importer keeps the pasted text until it has loaded, even if its dialog is closed.
type importer struct {
	text    string
	refusal error
	other   *puzzle.Puzzle // the refused text, if it reads as the other puzzle
}

func (a *App) openImport() {
	a.importer = importer{text: a.importer.text}
	a.open("Import "+a.desk.about.name, a.importView)
}

func (a *App) importView() *ui.Node {
	im := &a.importer
	var otherWay *ui.Node
	if p := im.other; p != nil {
		otherWay = button(".outlined", func() { a.imported(*p) }, "Open it as "+a.deskFor(p.Kind).about.name)
	}
	return ui.El("form.stack", onSubmit(a.importText),
		ui.El("label.field", "Paste judge input",
			ui.El("textarea#"+importID, bind(&im.text), rawText, ui.Flag("autofocus", true), ui.Attr("rows", 11), ui.Attr("wrap", "off"),
				ui.Attr("placeholder", a.desk.about.sampleText), ui.Attr("aria-invalid", im.refusal != nil))),
		refusalView(im.refusal),
		ui.El("div.row.end", otherWay, ui.El("button.primary", "Load")))
}

func (a *App) importText() {
	im := &a.importer
	p, err := puzzle.Read(a.desk.about.kind, strings.NewReader(im.text))
	if err == nil {
		a.imported(p)
		return
	}
	im.refusal, im.other = err, nil
	if place, ok := errors.AsType[*grid.Error](err); ok {
		a.host.PointAt(importID, place.Line, place.Column)
	}
	for _, d := range a.desks {
		if d == a.desk {
			continue
		}
		if p, err := puzzle.Read(d.about.kind, strings.NewReader(im.text)); err == nil {
			im.other = &p
		}
	}
}

func (a *App) imported(p puzzle.Puzzle) {
	a.importer = importer{}
	a.load(p)
}

// refusalView gives the cause, and the line with the character at fault marked.
func refusalView(err error) *ui.Node {
	if err == nil {
		return nil
	}
	var excerpt *ui.Node
	if place, ok := errors.AsType[*grid.Error](err); ok && place.Text != "" {
		const context = 20
		line := []rune(place.Text + " ")
		at := min(max(place.Column-1, 0), len(line)-1)
		marked := min(place.Column, 1)
		excerpt = ui.El("pre", string(line[max(at-context, 0):at]), ui.El("mark", string(line[at:at+marked])),
			string(line[at+marked:min(at+2*context, len(line))]))
	}
	return ui.El("div.complaint", ui.Role("alert"), ui.El("p", prose.Capital(err.Error())), excerpt)
}
