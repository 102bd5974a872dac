package mywork

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/gallery"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/papers"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// HeadingID is that of the screen's heading.
const HeadingID = "my-work"

// A Screen is My work, shown in place of the page.
type Screen struct {
	Needs
	revision      int // of the library, when it was last listed
	listed        bool
	kept, deleted pile
	showDeleted   bool

	pictures map[string]string // by key; "" for a piece that has none
	words    map[string]string
	drawing  bool
	closed   func() bool
}

type pile struct {
	pieces []library.Piece
	pager  widget.Pager
}

func (s *pile) onShow() []library.Piece {
	first, end := s.pager.Rows(len(s.pieces))
	return s.pieces[first:end]
}

// Open returns the screen. What it asks the worker must not outlast it, so wanted says if it is still on show.
func (n Needs) Open(wanted func() bool) *Screen {
	return &Screen{Needs: n, revision: -1, pictures: map[string]string{}, words: map[string]string{}, closed: func() bool { return !wanted() }}
}

// Follow keeps the list up to date, and draws its pictures one at a time, since a piece may be large.
func (s *Screen) Follow() {
	if s.revision != s.Library.Revision() {
		s.revision = s.Library.Revision()
		s.Library.List(s.take)
	}
	wanted := s.kept.onShow()
	if s.showDeleted {
		wanted = slices.Concat(wanted, s.deleted.onShow())
	}
	for _, piece := range wanted {
		if _, drawn := s.pictures[piece.Key]; !drawn && !s.drawing {
			s.draw(piece.Key)
		}
	}
}

func (s *Screen) take(pieces []library.Piece) {
	s.listed, s.kept.pieces, s.deleted.pieces = true, nil, nil
	for _, piece := range pieces {
		if piece.Deleted {
			s.deleted.pieces = append(s.deleted.pieces, piece)
		} else {
			s.kept.pieces = append(s.kept.pieces, piece)
		}
	}
}

func (s *Screen) draw(key string) {
	s.drawing = true
	done := func(_ int, url string) { s.pictures[key], s.drawing = url, false }
	s.Library.Read(key, func(p puzzle.Puzzle, err error) {
		if err != nil || kind.Of(p.Kind) == nil || s.closed() {
			done(0, "")
			return
		}
		s.words[key] = text.And(p.Words[:min(len(p.Words), 3)])
		gallery.Thumbnails(s.Jobs, []puzzle.Puzzle{p}, false, done)
	})
}

// View draws the screen.
func (s *Screen) View() *ui.Node {
	var deleted *ui.Node
	if s.showDeleted {
		deleted = s.list(&s.deleted, s.deletedCard)
	}
	list := papers.List{Shelf: s.Shelf, Clock: s.Clock, Overlay: s.Overlay, Visit: s.Visit}
	lessons, homework := list.View(text.Say("mywork.lessons"), shelf.Lessons), list.View(text.Say("lesson.homework"), shelf.Homework)
	return ui.El("main.my-work",
		ui.El("div.row.controls",
			widget.Button(".outlined", s.Uncover, text.Say("common.back")),
			ui.El("h1#"+HeadingID, ui.Attr("tabindex", -1), text.Say("mywork.title")),
			ui.El("div.row.files",
				widget.Button(".outlined", s.backUp, text.Say("mywork.backUp")),
				widget.FileButton(text.Say("mywork.restore"), s.TakeFile))),
		ui.El("p.quiet", text.Say("mywork.caution")),
		ui.If(s.listed && lessons == nil && homework == nil && len(s.kept.pieces)+len(s.deleted.pieces) == 0, ui.El("p.empty", text.Say("mywork.empty"))),
		s.list(&s.kept, s.card), lessons, homework,
		ui.If(len(s.deleted.pieces) > 0, ui.El("section",
			widget.Disclosure(text.Say("mywork.deleted", "count", len(s.deleted.pieces)), &s.showDeleted), deleted)))
}

func (*Screen) list(from *pile, card func(library.Piece) *ui.Node) *ui.Node {
	return from.pager.List("ul.gallery", len(from.pieces), func(i int) *ui.Node { return card(from.pieces[i]) })
}
