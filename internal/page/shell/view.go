package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/handout"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/mywork"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/puzzles"
	"github.com/hopblast/hopblast/internal/page/room"
	"github.com/hopblast/hopblast/internal/page/workbench"
)

// Refuges are where the focus goes, to the first that can take it, when the element that had it is gone.
var Refuges = [...]string{overlay.TitleID, handout.PrintID, mywork.HeadingID, room.HeadingID, lessons.HeadingID, puzzles.HeadingID, workbench.HeadingID, workbench.ID}

// View returns the whole page.
func (a *App) View() *ui.Node { return a.page(nil) }

func (a *App) page(poster *ui.Node) *ui.Node {
	tabPanel := []any{ui.Role("tabpanel"), ui.Attr("aria-labelledby", tabID(a.kind()))}
	var lesson, list, cover *ui.Node
	if a.reader != nil {
		lesson = a.reader.View()
	}
	if a.listsPuzzles() {
		list = ui.El("div#"+puzzles.ID, tabPanel, ui.Attr(ui.Key, a.kind().ID), a.screen.View())
	} else if a.screen != nil {
		cover = a.screen.View()
	}
	takeFile := a.importer.TakeFile
	if taker, takes := a.screen.(interface{ TakeFile(*ui.Event) }); takes {
		takeFile = taker.TakeFile
	}
	inFull := []any{ui.When(a.address.Room() == "", ui.On("paste", a.importer.TakePaste)), ui.On("dragover", takeFile), ui.On("drop", takeFile)}
	return ui.El("div.app", ui.On("keydown", a.key), ui.On("fullscreenchange", a.projector.FullScreenChanged), ui.When(!a.embedded, inFull),
		a.myWork.Sign(),
		// The workbench is only hidden behind a screen, since the host keeps hold of its canvas.
		ui.El("div.page", ui.Flag("hidden", cover != nil), ui.When(a.projector.On() && list == nil, ui.Class("presenting")), ui.When(a.embedded, ui.Class("embedded")),
			a.header(), ui.El("main", a.bench.View(lesson, poster, ui.Flag("hidden", list != nil), ui.When(!a.embedded && !a.headsAGame(), tabPanel)), list)),
		cover, a.overlay.View())
}
