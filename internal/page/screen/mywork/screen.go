package mywork

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A screen is My work, shown in place of the page.
type screen struct {
	*Tools
	revision      int // of the store, when it was last listed
	kept, deleted list
	showDeleted   bool

	previews map[body]*preview
	drawing  bool
}

type list struct {
	documents []store.Document
	pager     widget.Pager
}

func (l *list) onShow() []store.Document {
	first, end := l.pager.Rows(len(l.documents))
	return l.documents[first:end]
}

// A preview is what a card shows of one body.
type preview struct {
	document.Label
	picture string
	whole   bool // the body has been read, or is being read
}

type body struct{ id, sum string }

func (t *Tools) Screen(place.Address) page.Screen {
	t.refresh()
	t.latest = &screen{Tools: t, revision: -1, previews: map[body]*preview{}}
	return t.latest
}

func (t *Tools) refresh() {
	if t.Store.Unread() {
		t.Store.Reload()
	}
	browser.InSequence(func(wait browser.Wait) { t.Migrate(wait) })
}

// Follow keeps the list up to date, and draws its pictures one at a time, since a puzzle may be large.
func (s *screen) Follow() {
	if s.revision != s.Store.Revision() {
		s.revision = s.Store.Revision()
		s.kept.documents, s.deleted.documents = nil, nil
		for _, d := range s.Store.All() {
			switch {
			case document.KindOf(d) == nil:
			case d.Deleted:
				s.deleted.documents = append(s.deleted.documents, d)
			default:
				s.kept.documents = append(s.kept.documents, d)
			}
		}
	}
	for _, d := range s.kept.onShow() {
		s.describe(d, true)
	}
	for _, d := range s.deleted.onShow() {
		s.describe(d, s.showDeleted)
	}
}

func (s *screen) preview(d store.Document) *preview { return s.previews[body{d.ID, d.Sum}] }

func (s *screen) describe(d store.Document, inView bool) {
	kind, p := document.KindOf(d), s.preview(d)
	if p == nil {
		brief := d
		if kind.Large {
			brief.Body = "" // it is there until it is saved, but takes long to read
		}
		p = &preview{Label: kind.Describe(brief), whole: !kind.Large}
		s.previews[body{d.ID, d.Sum}] = p
	}
	if p.whole || !inView || s.drawing || s.restoring != nil {
		return
	}
	p.whole, s.drawing = true, true
	s.Store.Read([]store.Document{d}, func(whole []store.Document, _ bool) {
		if len(whole) > 0 {
			d = whole[0]
		}
		label := kind.Describe(d)
		p.Title, p.About = strings.Clone(label.Title), label.About
		s.drawing = label.Picture != nil && s.Navigator.Screen().Has(place.MyWork) && s == s.latest
		if s.drawing {
			gallery.Thumbnails(s.Jobs, []puzzle.Puzzle{*label.Picture}, false,
				func(_ int, url string) { p.picture, s.drawing = url, false })
		}
	})
}

func (s *screen) View() *ui.Node {
	var trouble, deleted *ui.Node
	if s.Store.Unread() {
		trouble = ui.El("div.row", widget.Complaint(text.Say("mywork.unread")), widget.Outlined("common.tryAgain", s.refresh))
	} else if len(s.kept.documents)+len(s.deleted.documents) == 0 && s.restoring == nil {
		trouble = ui.El("p.empty", text.Say("mywork.empty"))
	}
	if s.showDeleted {
		deleted = s.deleted.view(s.deletedCard)
	}
	return ui.El("main.my-work",
		ui.El("div.row.controls",
			widget.Outlined("common.back", s.Navigator.Uncover),
			ui.El("h1#"+page.HeadingID, ui.Attr("tabindex", -1), text.Say("mywork.title")),
			ui.El("div.row.files",
				widget.Outlined("mywork.backUp", s.backUp),
				widget.FileButton(text.Say("mywork.restore"), s.TakeFile))),
		ui.El("p.quiet", text.Say("mywork.caution")), s.progress(), trouble, s.kept.view(s.card),
		ui.If(len(s.deleted.documents) > 0, ui.El("section",
			widget.Disclosure(text.Say("mywork.deleted", "count", len(s.deleted.documents)), &s.showDeleted), deleted)))
}

func (l *list) view(card func(store.Document) *ui.Node) *ui.Node {
	return l.pager.List("ul.gallery", len(l.documents), func(i int) *ui.Node { return card(l.documents[i]) })
}
