package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/screen/levels"
	"github.com/hopblast/hopblast/internal/page/screen/worksheet"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
)

// FocusFallbacks are where the focus goes, to the first that can take it, when the element that had it is gone.
var FocusFallbacks = [...]string{
	widget.DialogTitleID, worksheet.PrintID, page.HeadingID, lessons.HeadingID, levels.HeadingID, workbench.HeadingID, workbench.ID,
}

func (a *App) View() *ui.Node { return a.page(nil) }

func (a *App) page(poster *ui.Node) *ui.Node {
	tabPanel := []any{ui.Role("tabpanel"), ui.Attr("aria-labelledby", tabID(a.kind()))}
	var list, cover *ui.Node
	if a.listsPuzzles() {
		list = ui.El("div#"+levels.ID, tabPanel, ui.Attr(ui.Key, a.kind().ID), a.screen.View())
	} else if a.screen != nil {
		cover = a.screen.View()
	}
	takeFile := a.importer.TakeFile
	if taker, takes := a.screen.(page.FileTaker); takes {
		takeFile = taker.TakeFile
	}
	inFull := []any{
		ui.When(!a.route(a.address).typed, ui.On("paste", a.importer.TakePaste)),
		ui.On("dragover", takeFile), ui.On("drop", takeFile),
	}
	return ui.El("div.app", ui.On("keydown", a.key), ui.On("fullscreenchange", a.Projector.FullScreenChanged), ui.When(!a.Embedded, inFull),
		a.myWork.Sign(),
		// The workbench is only hidden behind a screen, since the host keeps hold of its canvas.
		ui.El("div.page", ui.Flag("hidden", cover != nil), ui.When(a.Projector.On() && list == nil, ui.Class("presenting")),
			ui.When(a.Embedded, ui.Class("embedded")),
			a.header(), ui.El("main", a.bench.View(poster, ui.Flag("hidden", list != nil),
				ui.When(!a.Embedded && !a.headsAGame(), tabPanel)), list)),
		cover, a.Overlay.View())
}
