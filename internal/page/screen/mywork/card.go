package mywork

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

const longestName = 80

func (s *screen) name(d store.Document) string { return cmp.Or(d.Title, s.preview(d).Title) }

func (s *screen) item(d store.Document, open func(), buttons ...*ui.Node) *ui.Node {
	picture := widget.Picture(s.preview(d).picture)
	if icon := document.KindOf(d).Icon; icon != "" {
		picture = ui.El("div.picture.emblem", widget.Icon(icon))
	}
	return ui.El("li.piece", ui.Attr(ui.Key, d.ID),
		widget.Card(s.name(d), s.preview(d).About, open, picture),
		ui.El("div.row", ui.El("span.date", ui.If(d.Changed > 0, ui.El("span", s.Clock.Date(d.Changed)))), buttons))
}

func (s *screen) card(d store.Document) *ui.Node {
	name := s.name(d)
	return s.item(d, func() { document.KindOf(d).Open(s.Tab, d) },
		widget.IconButton(text.Say("mywork.renameOne", "name", name), widget.IconPencil, func() { s.askName(d) }),
		document.DeleteButton(s.Tab, d.ID, name))
}

func (s *screen) deletedCard(d store.Document) *ui.Node {
	name := s.name(d)
	bringBack := func() {
		s.Overlay.Clear()
		s.Store.SetDeleted(d.ID, false)
	}
	return s.item(d, bringBack,
		widget.IconButton(text.Say("mywork.bringBackOne", "name", name), widget.IconUndo, bringBack, widget.Once),
		widget.IconButton(text.Say("mywork.eraseOne", "name", name), widget.IconBin, func() { s.askToErase(d) }))
}

func (s *screen) askToErase(d store.Document) {
	erase := func() {
		s.Overlay.Clear()
		s.Store.Erase(d.ID)
	}
	s.Overlay.Open(text.Say("mywork.erase.title"), func() *ui.Node {
		return ui.El("div.stack",
			ui.El("p", text.Say("mywork.erase.about", "name", s.name(d))),
			ui.El("div.row.end",
				widget.Outlined("mywork.erase.keep", s.Overlay.Close, ui.Flag("autofocus", true)),
				widget.Button(".primary", erase, text.Say("mywork.erase"))))
	})
}

func (s *screen) askName(d store.Document) {
	name := d.Title
	rename := func() {
		s.Overlay.Close()
		s.Store.Rename(d.ID, strings.TrimSpace(name))
	}
	s.Overlay.Open(text.Say("mywork.rename"), func() *ui.Node {
		box := widget.Field("mywork.name", &name, ui.Attr("maxlength", longestName),
			ui.Attr("placeholder", s.name(d)), ui.Flag("autofocus", true))
		return ui.El("form.stack", widget.OnSubmit(rename), box, ui.El("div.row.end", ui.El("button.primary", text.Say("mywork.rename"))))
	})
}
