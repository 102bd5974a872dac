package writing

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// tabKey holds the ID of the draft that this tab was writing.
const tabKey = "draft"

func newDraft(source string) store.Document { return document.Drafts.New("", lesson.Marked(source)) }

// draft is the zero document unless there is one with that ID.
func (t *Tools) draft(id string) (d store.Document) {
	if d = t.Store.Get(id); d.Kind != document.Drafts.ID {
		return store.Document{}
	}
	return d
}

func (t *Tools) drafts() []store.Document { return t.Store.List(document.Drafts.Kind) }

// latest is the zero document if there is none.
func (t *Tools) latest() store.Document {
	if d := t.draft(t.Session.Get(tabKey)); d.ID != "" && !d.Deleted {
		return d
	}
	if drafts := t.drafts(); len(drafts) > 0 {
		return drafts[0]
	}
	return store.Document{}
}

// begin makes a new draft, so that it writes over none.
func (t *Tools) begin(source string) {
	hold := &store.Hold{}
	t.Store.Save(hold, newDraft(source))
	t.Visit(document.DraftAddress(hold.ID))
}

// blank is a lesson with no fault, on the board on show if that will do.
func (t *Tools) blank() string {
	board, fits := fenced(t.OnShow())
	if !fits {
		board, _ = fenced(kind.Of(t.OnShow().Kind).Examples[0].Puzzle)
	}
	return fmt.Sprintf("# %s\n\n%s\n\n## %s\n\n%s\n\n%s\n",
		text.Say("writing.blank.title"), text.Say("writing.blank.summary"),
		text.Say("writing.blank.step"), board, text.Say("writing.blank.text"))
}

func (t *Tools) openStarts() {
	t.Overlay.Open(text.Say("writing.startFrom"), func() *ui.Node {
		copies := ui.Each(t.course.Lessons(), func(l lesson.Lesson) *ui.Node {
			return ui.El("li", widget.Button(".choice", func() { t.begin(l.Source) }, l.Title))
		})
		return ui.El("div.stack",
			ui.El("div.row", widget.Outlined("writing.blank", func() { t.begin(t.blank()) }),
				widget.FileButton(text.Say("code.open"), t.TakeFile)),
			document.List(t.Tab, text.Say("mywork.lessons"), t.drafts()),
			ui.If(copies != nil, ui.El("section.documents", ui.El("h2", text.Say("writing.copy")), ui.El("ul", copies))))
	})
	t.course.Load(t.openStarts, func() {})
}

// TakeFile makes a draft of a file that is dropped or chosen.
func (t *Tools) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	exchange.ReadFile(e.File, 1<<20, func(content string, err error) {
		source := lesson.Tidy(content)
		switch {
		case err != nil:
		case !utf8.ValidString(source) || strings.Contains(source, "\x00"):
			err = errors.New(text.Say("writing.notText"))
		case len(source) > lesson.MostBytes:
			err = errors.New(text.Say("lessonfile.long", "limit", lesson.MostBytes))
		default:
			t.begin(source)
			return
		}
		t.RefuseFile(e.File, err.Error())
	})
}
