package document

import (
	"slices"
	"testing"

	"github.com/hopblast/hopblast/internal/teach/homework"
)

func TestJoinedClassesKeepEarlierNotesAndEachCodeOnce(t *testing.T) {
	a, b := homework.HandIn{Name: "Pupil A"}.Code(), homework.HandIn{Name: "Pupil B"}.Code()
	newer, older := Class{Codes: a + "\n"}, Class{Codes: "Absent: C\n" + a + " was late\n" + b}
	for range 2 {
		newer = joinClasses(newer, older)
	}
	if want := "Absent: C\n" + a + "\nwas late\n" + b + "\n"; newer.Codes != want || !newer.HasNotes() {
		t.Errorf("got %q, want %q", newer.Codes, want)
	}
}

func TestTheLaterHandInStaysLast(t *testing.T) {
	code := func(hints int) string {
		return homework.HandIn{Name: "Pupil Z", Entries: []homework.Entry{{Hints: hints}}}.Code()
	}
	first, second, other := code(1), code(2), homework.HandIn{Name: "Pupil A"}.Code()
	pasting := func(texts ...string) (c Class) {
		for _, pasted := range texts {
			c.Add(homework.Find(pasted))
		}
		return c
	}
	removed := pasting(first, second)
	removed.Removed = []string{second}
	for name, c := range map[string]Class{
		"added again":               pasting(second, first, second),
		"a reply":                   pasting("Use this: " + second + "\n\n> " + first),
		"quoted later":              pasting(first, second, "Thanks\n> "+first),
		"only in the older copy":    joinClasses(pasting(first, other), pasting(first, second)),
		"only in the newer copy":    joinClasses(pasting(second), pasting(first)),
		"removed from a newer copy": joinClasses(removed, pasting(first, second)),
	} {
		found := slices.DeleteFunc(c.Found(), func(f homework.Found) bool { return f.Code == other })
		if len(found) != 2 || found[1].Code != second {
			t.Errorf("%s: the list is\n%s", name, c.Codes)
		}
	}
}

// The screen of marks tries codes on a copy of the store's class, and drops the copy if they are too many.
func TestAddingToACopyOfAClassLeavesTheClassAlone(t *testing.T) {
	code := homework.HandIn{Name: "Pupil A"}.Code()
	class := Class{Codes: code + "\n", Removed: []string{code}}
	tried := class
	tried.Add(homework.Find(code))
	if len(tried.Found()) != 1 || len(class.Found()) != 0 {
		t.Errorf("the copy lists %d codes and the class %d, want 1 and 0", len(tried.Found()), len(class.Found()))
	}
}
