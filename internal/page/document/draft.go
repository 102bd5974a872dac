package document

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Drafts are lessons that a teacher is writing, as [lesson.Stored] reads them. Two that differ are both kept.
var Drafts = Kind{
	Kind:  store.Kind{ID: "draft"},
	Icon:  widget.IconLessons,
	Check: func(body string) (store.Document, bool) { return store.Kind{}.New("", body), true },
	Describe: func(d store.Document) Label {
		return Label{Title: cmp.Or(LessonTitle(d.Body), text.Say("common.untitled")), About: text.Say("lesson.panel")}
	},
	Open: func(t *page.Tab, d store.Document) { t.Visit(DraftAddress(d.ID)) },
}

// DraftAddress leads to the editor, on one draft.
func DraftAddress(id string) place.Address { return place.NewAddress(place.Write, id) }

var titleLine = regexp.MustCompile(`(?m)^(?:# +|title: *["']?)(.{1,80}?)["']? *$|^# +(.{80})`)

// LessonTitle finds the one in a draft, however faulty, or gives "".
func LessonTitle(source string) string {
	if line := titleLine.FindStringSubmatch(source); line != nil {
		return strings.TrimSpace(line[1] + line[2])
	}
	return ""
}
