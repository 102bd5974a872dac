package document

import (
	"testing"

	"github.com/hopblast/hopblast/internal/teach/homework"
)

func TestJoinedClassesKeepEarlierNotesAndEachCodeOnce(t *testing.T) {
	a, b := homework.HandIn{Name: "Pupil A"}.Code(), homework.HandIn{Name: "Pupil B"}.Code()
	newer, older := Class{Codes: a + "\n"}, Class{Codes: "Absent: C\n" + a + " was late\n" + b}
	for range 2 {
		newer = joinClasses(newer, older)
	}
	if want := "Absent: C\nwas late\n" + b + "\n" + a + "\n"; newer.Codes != want || !newer.HasNotes() {
		t.Errorf("got %q, want %q", newer.Codes, want)
	}
}
