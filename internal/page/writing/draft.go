package writing

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/papers"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lessonfile"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// A draft is an entry of the shelf, which docs/link-format.md describes.
const (
	tabKey    = "hopblast-draft" // the ID of the one that this tab was writing
	textField = "text"
)

func (r *Room) stored(id string) (source string, found bool) {
	entry := r.Shelf.Get(shelf.Lessons + id)
	return record.ParseFields(entry)[textField], entry != ""
}

func (r *Room) latest() (id string) {
	if _, found := r.stored(r.OfTab.Get(tabKey)); found {
		return r.OfTab.Get(tabKey)
	}
	if drafts := papers.Under(r.Shelf, shelf.Lessons); drafts != nil {
		return strings.TrimPrefix(drafts[0].Key, shelf.Lessons)
	}
	return browser.NewID(r.Clock)
}

func addressOf(id string) place.Address { return place.Address("").With(place.Write, id) }

var titleLine = regexp.MustCompile(`(?m)^# +(.{1,80})`)

func titleOf(source string) string {
	if line := titleLine.FindStringSubmatch(source); line != nil {
		return strings.TrimSpace(line[1])
	}
	return ""
}

func (r *Room) store(id, source string) {
	r.Shelf.Set(shelf.Lessons+id, record.Fields{
		"version": "1", "title": titleOf(source), "address": string(addressOf(id)), "changed": strconv.Itoa(r.Clock.Now()), textField: source,
	}.Text())
}

// begin makes a new draft, so that it writes over none.
func (r *Room) begin(source string) {
	id := browser.NewID(r.Clock)
	r.store(id, source)
	r.Visit(addressOf(id))
}

// blank is a lesson with no fault, on the board on show if that will do.
func (r *Room) blank() string {
	board, fits := fenced(r.OnShow())
	if !fits {
		board, _ = fenced(kind.Of(r.OnShow().Kind).Examples[0].Puzzle)
	}
	return lean.Sprintf("# %s\n\n%s\n\n## %s\n\n%s\n\n%s\n",
		text.Say("writing.blank.title"), text.Say("writing.blank.summary"), text.Say("writing.blank.step"), board, text.Say("writing.blank.text"))
}

func (r *Room) openStarts() {
	r.Overlay.Open(text.Say("writing.startFrom"), func() *ui.Node {
		var copies []*ui.Node
		for _, l := range r.Course.Lessons {
			copies = append(copies, ui.El("li", widget.Button(".choice", func() { r.begin(l.Source) }, l.Title)))
		}
		return ui.El("div.stack",
			ui.El("div.row", widget.Button(".outlined", func() { r.begin(r.blank()) }, text.Say("writing.blank")), widget.FileButton(text.Say("code.open"), r.TakeFile)),
			r.Papers(text.Say("mywork.lessons"), shelf.Lessons),
			ui.If(copies != nil, ui.El("section.papers", ui.El("h2", text.Say("writing.copy")), ui.El("ul", copies))))
	})
	r.Course.Load(r.openStarts, func() {})
}

// TakeFile makes a draft of a file that is dropped or chosen.
func (r *Room) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	exchange.ReadFile(e.File, 1<<20, func(content string, err error) {
		source := lessonfile.Tidy(content)
		switch {
		case err != nil:
		case !utf8.ValidString(source) || strings.Contains(source, "\x00"):
			err = errors.New(text.Say("writing.notText"))
		case len(source) > lessonfile.MostBytes:
			err = errors.New(text.Say("lessonfile.long", "limit", lessonfile.MostBytes))
		default:
			r.begin(source)
			return
		}
		r.Overlay.Warn(text.Say("import.inFile", "file", e.File.Name, "cause", err.Error()))
	})
}
