package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/mode/build"
	"github.com/hopblast/hopblast/internal/page/mode/making"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/screen/problem"
	"github.com/hopblast/hopblast/internal/page/screen/worksheet"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (a *App) openRules() {
	k := a.kind()
	a.Overlay.Open(text.Say("header.rulesOf", "puzzle", text.Say(k.Name)), func() *ui.Node {
		return ui.El("div", ui.El("ul.rules", widget.Items(k.Statement)),
			ui.El("div.row",
				ui.If(k.Judged && !a.Embedded, widget.Outlined("problem.title", func() { a.Visit(problem.Statement(k.ID)) })),
				ui.If(!a.Device.Touch, widget.Outlined("shortcuts.title", a.openShortcuts)),
				ui.El("a", ui.Attr("href", "notices.txt"), ui.Attr("target", "_blank"), text.Say("header.licences"))))
	})
}

func (a *App) export() *exchange.Export {
	x := &exchange.Export{Tab: a.Tab, Place: a.place, Solution: a.bench.Solution, OpenWorksheet: a.openWorksheet}
	if filmed, has := a.bench.Activity.(interface{ Film() kind.Film }); has {
		x.MakeFilm = filmed.Film
	}
	return x
}

func (a *App) openWorksheet() {
	a.bench.Commit()
	worksheet.Tools{Tab: a.Tab}.Ask(a.place)
}

func (a *App) restore(file *ui.File) {
	a.Navigator.Visit(place.MyWork)
	a.myWork.Restore(file)
}

func (a *App) openMore() {
	a.Overlay.OpenMenu(text.Say("header.more"), func() *ui.Node {
		item := func(shown bool, name text.Key, strokes string, action func()) *ui.Node {
			choose := func() {
				a.Overlay.Close()
				action()
			}
			return ui.If(shown, widget.Button("", choose, widget.Icon(strokes), text.Say(name)))
		}
		hasBoard := a.screen == nil
		building, isBuild := a.bench.Activity.(*build.Mode)
		return ui.El("div.items",
			item(a.Device.Narrow, "lesson.title", widget.IconLessons, a.bench.Committed(a.course.Open)),
			item(a.headsAGame(), "share.title", widget.IconShare, a.openShare),
			item(true, "header.rules", widget.IconRules, a.openRules),
			item(a.kind().Maker != nil && (a.place.Sort != place.Draft || !hasBoard), "puzzles.make", widget.IconPencil,
				a.bench.Committed(func() { a.Visit(making.AddressOf(a.kind().ID)) })),
			item(hasBoard, "gallery.examples", widget.IconExamples, a.bench.Gallery.OpenExamples),
			item(true, "mywork.title", widget.IconWork, func() { a.Navigator.Visit(place.MyWork) }),
			item(true, "header.import", widget.IconImport, a.importer.Open),
			item(hasBoard, "export.title", widget.IconExport, a.bench.Committed(func() { a.export().Open() })),
			item(hasBoard && isBuild, "marking.title", widget.IconCheck, building.CheckAnswers),
			item(hasBoard, "workbench.present", widget.IconPresent, func() { a.Projector.Set(true) }),
			item(a.ChooseLanguage != nil, "language.title", widget.IconLanguage, a.ChooseLanguage),
			a.themeChoice())
	})
}
