package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (a *App) openRules() {
	k := a.kind()
	a.overlay.Open(text.Say("header.rulesOf", "puzzle", text.Say(k.Name)), func() *ui.Node {
		return ui.El("div", ui.El("ul.rules", widget.Items(k.Statement)),
			ui.El("div.row",
				ui.If(!a.device.Touch, widget.Button(".outlined", a.openShortcuts, text.Say("shortcuts.title"))),
				ui.El("a", ui.Attr("href", "notices.txt"), ui.Attr("target", "_blank"), text.Say("header.licences"))))
	})
}

func (a *App) export() *exchange.Export {
	return &exchange.Export{MakeFilm: a.bench.Film(), Place: a.place, Solution: a.bench.Solution(), Files: a.host, Jobs: &a.jobs, Overlay: &a.overlay, OpenWorksheet: a.openWorksheet}
}

func (a *App) openExport() { a.export().Open() }

func (a *App) openShare() {
	share := exchange.Share{Place: a.place, OnScreen: a.bench.OnScreen(), Program: a.bench.Program(), SaveFile: a.export().SaveInput}
	switch assignment, isHomework := a.place.Address.Get(place.Homework); {
	case a.listsPuzzles():
		share.Address = a.address
	case isHomework:
		share.Address, share.SaveFile = place.Address("").With(place.Homework, assignment), nil
	case a.challenge != nil:
		share.Address = a.place.Address
	case a.reader != nil:
		share.Lesson = a.reader.Title
	}
	a.share(share)
}

func (a *App) share(s exchange.Share) {
	s.Site, _ = a.host.Entry()
	s.Width, s.Files, s.Keyboard, s.Overlay = int(a.canvas.Width), a.host, a.host, &a.overlay
	s.Open()
}

func (a *App) openWorksheet() { a.handouts.Ask(a.place) }

func (a *App) restore(backup string) {
	a.navigator.Visit(place.MyWork)
	a.myWork.Restore(backup)
}
