package document

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// A Class is the codes that a teacher has pasted for one assignment.
type Class struct {
	Assignment Assignment `json:"assignment"`
	Codes      string     `json:"codes,omitzero"`
}

// Marks are a [Class]. Two copies are joined, with each code once.
var Marks = Kind{
	Kind:  store.Kind{ID: "marks", Join: store.Joining(joinClasses)},
	Icon:  widget.IconTable,
	Check: checkAs[Class],
	Describe: func(d store.Document) Label {
		c := store.Decode[Class](d.Body)
		return Label{
			Title: text.Say("homework.marksOf", "title", c.Assignment.Name()),
			About: text.Say("mywork.marks.about", "count", len(homework.Find(c.Codes))),
		}
	},
	Open: func(t *page.Tab, d store.Document) {
		t.Visit(store.Decode[Class](d.Body).Assignment.Address(place.Marks))
	},
}

// MarksID takes an assignment's ID.
func MarksID(assignment string) string { return "marks-" + assignment }

// Add puts lines after the codes.
func (c *Class) Add(lines string) {
	if c.Codes != "" && lines != "" && !strings.HasSuffix(c.Codes, "\n") {
		c.Codes += "\n"
	}
	c.Codes += lines
}

// joinClasses adds the lines that only the older has, the teacher's notes too, but no code a second time.
func joinClasses(newer, older Class) Class {
	newer.Assignment = cmp.Or(newer.Assignment, older.Assignment)
	has := map[string]bool{"": true}
	for line := range strings.Lines(newer.Codes) {
		has[strings.TrimSpace(line)] = true
	}
	for _, found := range homework.Find(newer.Codes) {
		has[found.Code] = true
	}
	var lacking strings.Builder
	for line := range strings.Lines(older.Codes) {
		rest := line
		for _, found := range homework.Find(line) {
			if has[found.Code] {
				rest = strings.Replace(rest, found.Code, "", 1)
			}
		}
		if rest = strings.TrimSpace(rest); !has[rest] && !has[strings.TrimSpace(line)] {
			lacking.WriteString(rest + "\n")
		}
	}
	newer.Add(lacking.String())
	return newer
}
