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
	// Codes has a line for each, the latest last. Earlier releases kept the text around them too.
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

// Found lists the codes in the order of their latest arrival.
func (c Class) Found() (found []homework.Found) {
	passed := setOf(c.Removed)
	for _, f := range slices.Backward(homework.Find(c.Codes)) {
		if !passed[f.Code] {
			passed[f.Code], found = true, append(found, f)
		}
	}
	slices.Reverse(found)
	return found
}

// Add puts codes at the end of the list, and counts those that are new to it. One that is only quoted is older than the rest.
func (c *Class) Add(codes []homework.Found) (added int) {
	listed := c.listed()
	var quoted, plain []string
	for _, f := range codes {
		if !f.Quoted {
			plain = append(plain, f.Code)
		} else if !listed[f.Code] {
			quoted = append(quoted, f.Code)
		}
	}
	moving := setOf(append(quoted, plain...))
	lines := slices.DeleteFunc(linesOf(c.Codes), func(line string) bool { return moving[line] })
	c.Removed = slices.DeleteFunc(slices.Clone(c.Removed), func(code string) bool { return moving[code] })
	for _, code := range append(quoted, plain...) {
		if moving[code] {
			moving[code], lines = false, append(lines, code)
			if !listed[code] {
				added++
			}
		}
	}
	c.Codes = strings.Join(lines, "\n") + "\n"
	return added
}

// HasNotes reports whether there is text around the codes.
func (c Class) HasNotes() bool {
	return slices.ContainsFunc(strings.Fields(c.Codes), func(word string) bool { return !strings.HasPrefix(strings.ToUpper(word), "HB") })
}

func (c Class) listed() map[string]bool {
	listed := map[string]bool{}
	for _, found := range c.Found() {
		listed[found.Code] = true
	}
	return listed
}

func setOf(codes []string) map[string]bool {
	set := map[string]bool{}
	for _, code := range codes {
		set[code] = true
	}
	return set
}

func linesOf(codes string) []string {
	return strings.FieldsFunc(codes, func(char rune) bool { return char == '\n' })
}

// joinClasses adds the lines that only the older has, the teacher's notes too, but no code a second time.
// Each goes after the code that it followed there, so that no earlier hand-in replaces a later one.
func joinClasses(newer, older Class) Class {
	newer.Assignment = cmp.Or(newer.Assignment, older.Assignment)
	inNewer, inOlder := newer.listed(), older.listed()
	removed := slices.Compact(slices.Sorted(slices.Values(slices.Concat(newer.Removed, older.Removed))))
	newer.Removed = slices.DeleteFunc(removed, func(code string) bool { return inNewer[code] || inOlder[code] })

	lines, lineOf := linesOf(newer.Codes), map[string]int{}
	for at, line := range lines {
		lineOf[strings.TrimSpace(line)] = at
		for _, found := range homework.Find(line) {
			lineOf[found.Code] = at
		}
	}
	before, next := make([][]string, len(lines)+1), 0
	for _, line := range linesOf(older.Codes) {
		rest := line
		for _, found := range homework.Find(line) {
			if at, shared := lineOf[found.Code]; shared {
				rest, next = strings.Replace(rest, found.Code, "", 1), at+1
			}
		}
		_, hasLine := lineOf[strings.TrimSpace(line)]
		rest = strings.TrimSpace(rest)
		if _, hasRest := lineOf[rest]; rest != "" && !hasRest && !hasLine {
			before[next] = append(before[next], rest)
		}
	}
	var joined strings.Builder
	for at, inserted := range before {
		for _, line := range append(inserted, lines[at:min(at+1, len(lines))]...) {
			joined.WriteString(line + "\n")
		}
	}
	newer.Codes = joined.String()
	return newer
}
