package document

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// A Class is the codes that a teacher has added for one assignment.
type Class struct {
	Assignment Assignment `json:"assignment"`
	// Codes only grow, by a line for each code. Earlier releases kept the text around them too.
	Codes   string   `json:"codes,omitzero"`
	Removed []string `json:"removed,omitzero"`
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
			About: text.Say("mywork.marks.about", "count", len(c.Found())),
		}
	},
	Open: func(t *page.Tab, d store.Document) {
		t.Visit(store.Decode[Class](d.Body).Assignment.Address(place.Marks))
	},
}

// MarksID takes an assignment's ID.
func MarksID(assignment string) string { return "marks-" + assignment }

// Found lists the codes in the order of their arrival.
func (c Class) Found() []homework.Found {
	return slices.DeleteFunc(homework.Find(c.Codes), func(f homework.Found) bool { return slices.Contains(c.Removed, f.Code) })
}

// Add puts the codes that are not in the list at its end, and counts them.
func (c *Class) Add(codes []homework.Found) (added int) {
	has, lines := c.has(), []string{strings.TrimRight(c.Codes, "\n")}
	for _, f := range codes {
		if at := slices.Index(c.Removed, f.Code); at >= 0 {
			c.Removed, added = slices.Delete(c.Removed, at, at+1), added+1
		} else if !has[f.Code] {
			has[f.Code], lines, added = true, append(lines, f.Code), added+1
		}
	}
	c.Codes = strings.TrimLeft(strings.Join(lines, "\n")+"\n", "\n")
	return added
}

// HasNotes reports whether there is text around the codes.
func (c Class) HasNotes() bool {
	return slices.ContainsFunc(strings.Fields(c.Codes), func(word string) bool { return !strings.HasPrefix(strings.ToUpper(word), "HB") })
}

func (c Class) has() map[string]bool {
	has := map[string]bool{}
	for _, found := range homework.Find(c.Codes) {
		has[found.Code] = true
	}
	return has
}

// joinClasses adds the lines that only the older has, the teacher's notes too, but no code a second time.
// They go first, so that an older hand-in replaces no later one.
func joinClasses(newer, older Class) Class {
	newer.Assignment = cmp.Or(newer.Assignment, older.Assignment)
	has := newer.has()
	for _, code := range older.Removed {
		if !has[code] {
			newer.Removed = append(newer.Removed, code)
		}
	}
	for line := range strings.Lines(newer.Codes) {
		has[strings.TrimSpace(line)] = true
	}
	var lacking strings.Builder
	for line := range strings.Lines(older.Codes) {
		rest := line
		for _, found := range homework.Find(line) {
			if has[found.Code] {
				rest = strings.Replace(rest, found.Code, "", 1)
			}
		}
		if rest = strings.TrimSpace(rest); rest != "" && !has[rest] && !has[strings.TrimSpace(line)] {
			lacking.WriteString(rest + "\n")
		}
	}
	newer.Codes = lacking.String() + newer.Codes
	return newer
}
