package homework_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/store"
)

func teacher(t *testing.T, board string) *pagetest.Tab {
	v := pagetest.Visit(t)
	v.Import(board)
	v.Press("Lessons", "Homework")
	return v
}

func makeLink(v *pagetest.Tab) string {
	v.Submit("Make the link")
	link := v.Value("link", "value")
	v.Press("Close")
	return link
}

func begin(b *pagetest.Browser, link, name string) *pagetest.Tab {
	v := b.Open(link)
	v.Fill("", name)
	v.Submit("Start")
	v.Press("Begin")
	return v
}

func handIn(v *pagetest.Tab) string {
	v.Press("Hand in")
	return v.Value("Hand-in code", "value")
}

// walk presses a key at each of two blocks.
func walk(v *pagetest.Tab, first, second string) {
	v.Drag(2, 2)
	v.Type(first)
	v.Drag(2, 3)
	v.Type(second)
	v.Drag(2, 4)
}

func TestChosenPuzzlesAreMarkedByTheirMoves(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****\n\n****\n#3$*\n****")
	v.Press("Chosen puzzles", "5 × 3", "4 × 3")
	link := makeLink(v)

	a := begin(pagetest.NewBrowser(t), link, "Pupil A")
	walk(a, "b", "")
	a.Press("Try again")
	walk(a, "d", "b")
	a.Press("Try again", "Hint")
	a.Reload()
	a.Press("All puzzles", "Carry on")
	a.Drag(2, 2)
	a.Reload()
	a.Drag(2, 3)
	a.Press("Next")

	b := begin(pagetest.NewBrowser(t), link, "=Pupil B")
	b.Press("Hint")
	walk(b, "b", "")
	b.Press("All puzzles")

	c := begin(pagetest.NewBrowser(t), link, "Pupil C")
	walk(c, "b", "")
	c.Press("Show the best", "Try again")
	walk(c, "d", "b")
	c.Press("Next")
	c.Drag(2, 2)
	c.Press("All puzzles")

	v.Fill("", "From: a\n\n"+handIn(a)+"\n"+handIn(b))
	v.Fire("", "drop", pagetest.File("c.txt", handIn(c)))
	v.Reload()
	v.Sees("3 codes are marked. Tasks 1 and 2 went worst: 1 of 3 right.")
	v.Press("Export CSV")
	want := []string{
		"'=Pupil B,0,2,not right,9,1,1,,not tried,,,0,,",
		"Pupil A,2,2,right,1,1,0,,right,3,3,0,,",
		"Pupil C,0,2,answer shown,1,1,0,,not finished,,,0,,",
	}
	if got := strings.Split(v.Saved["Homework.csv"], "\r\n"); len(got) != 5 || !slices.Equal(got[1:4], want) {
		t.Errorf("the file is\n%s", strings.Join(got, "\n"))
	}
	v.Press("9, not 1; 1 hint")
	v.Sees("=Pupil B: 9 daysThe best path: 1 day")
}

func TestALessonIsMarkedByItsRepliesAndBoards(t *testing.T) {
	v := teacher(t, "2 AB CD")
	v.Press("A lesson")
	v.Choose("Lesson", "Why greedy fails")
	link := makeLink(v)

	a := begin(pagetest.NewBrowser(t), link, "Pupil A")
	for _, reply := range []string{"3", "4", "9"} {
		a.Fill("Your answer", reply)
		a.Submit("")
	}
	a.Press("Next", "Show me")
	a.Fill("Your answer", "5")
	a.Submit("")
	a.Press("Next", "Next", "Hint")
	a.Drag(2, 1)
	a.Type("U")

	later := a.Open(a.URL())
	later.Sees("Done: 5 against 4.")
	later.Press("Finish")
	v.Fill("", handIn(later))
	v.Sees("Pupil A2 of 3right 2 repliesanswer shown right 1 hint")
	v.Press("2 replies")
	v.Sees("Replies, in order: 3; 4")

	pagetest.NewBrowser(t).Open(a.URL()).Sees("someone else began")
}

func TestTwoPupilsCanShareABrowser(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****")
	v.Fire("", "change", ui.Event{})
	link, shared := makeLink(v), pagetest.NewBrowser(t)
	a := begin(shared, link, "Pupil A")
	first := a.App.Place().Fingerprint()
	a.Press("Hint", "All puzzles", "Not you?")
	b := begin(shared, link, "Pupil B")
	if b.App.Place().Fingerprint() == first {
		t.Error("both have the same puzzle")
	}
	b.Press("All puzzles")
	codeOfB := handIn(b)
	a.Go(-1)
	a.Press("All puzzles")
	v.Fill("", handIn(a)+" "+codeOfB)
	v.Sees("Pupil A0 of 4not tried 1 hint")
	v.Sees("Pupil B0 of 4not tried not tried")
}

func TestWhatCannotBeMarkedIsNotSet(t *testing.T) {
	v := teacher(t, "2 AB CD 1 ZOO")
	v.Press("Chosen puzzles")
	v.Submit("Make the link")
	v.Sees("Choose something")
	v.Press("ZOO")
	v.Submit("Make the link")
	v.Sees("Puzzle 1 has no answer.")
	v.Follow(pagetest.Site + "#homework=v1.abc")
	v.Sees("cut short or damaged")
}

func TestTheFormOutlastsAReloadUntilItsLinkIsMade(t *testing.T) {
	v := teacher(t, "2 AB CD 1 CAB")
	v.Fill("", "Week 3")
	v.Press("Chosen puzzles", "CAB")
	v.Reload()
	v.Sees("Task 1")
	pagetest.NewBrowser(t).Open(makeLink(v)).Sees("Week 3")
	v.Press("Back")
	v.Reload()
	v.Press("Chosen puzzles")
	v.Lacks("Task 1")
}

func TestHelpFromALessonsBoardIsHandedIn(t *testing.T) {
	v := teacher(t, "2 AB CD")
	v.Press("A lesson")
	v.Choose("Lesson", "Save your dynamite")
	link := makeLink(v)
	for button, want := range map[string]string{
		"Play": "1 of 3right not", "Hint": "1 of 3right 1 hint", "Show the best": "0 of 3answer shown", "Build": "0 of 3answer shown",
	} {
		a := begin(pagetest.NewBrowser(t), link, "Pupil A")
		a.Press(button)
		a.Fill("Your answer", "5")
		a.Submit("")
		a.Press("Close the lesson")
		v.Fill("", handIn(a))
		v.Sees("Pupil A" + want)
	}
}

func TestAPupilWhoGivesTheirNameAndThenRestoresHasTheirWork(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****\n\n****\n#3$*\n****")
	v.Press("Chosen puzzles", "5 × 3", "4 × 3")
	link := makeLink(v)
	atSchool := begin(pagetest.NewBrowser(t), link, "Pupil A")
	walk(atSchool, "d", "b")

	atHome := begin(pagetest.NewBrowser(t), link, "pupil a")
	atHome.Time += 1e6
	walk(atHome, "b", "")
	atHome.Press("Next")
	atHome.PlayBest(0)
	atHome.Restore(atSchool.BackUp())
	atHome.Follow(link)
	v.Fill("", handIn(atHome))
	v.Sees("pupil a2 of 2")
}

func TestAnOlderBackupListsAnAssignmentOnceWithEachCodeOnce(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****")
	link := makeLink(v)
	marks := v.URL()
	code := func(name string) string {
		pupil := begin(pagetest.NewBrowser(t), link, name)
		pupil.Press("All puzzles")
		return handIn(pupil) + "\n"
	}
	v.Fill("", "Late: "+code("Pupil A")+code("Pupil B"))
	older := v.BackUp()
	v.Follow(marks)
	v.Fill("", code("Pupil B")+code("Pupil C"))
	v.Restore(older)
	v.Press("Homework: marks 3 codes")
	v.Sees("3 codes are marked")
	if !strings.Contains(v.Bodies(document.Marks)[0], "Late: HB1-") {
		t.Error("the note beside a code is lost")
	}
	if v.Lacks("twice"); len(v.Documents()) != 2 {
		t.Errorf("there are %v", v.Documents())
	}
}

func TestANameCanBeGivenAfterTheClockHasGoneBack(t *testing.T) {
	link, shared := makeLink(teacher(t, "2 AB CD")), pagetest.NewBrowser(t)
	shared.Time = 1e9
	begin(shared, link, "Pupil A").Press("All puzzles", "Not you?")
	shared.Time = 0
	begin(shared, link, "Pupil B").Sees("1 of 4")
}

func TestARestoreKeepsTheTeachersNotesAndTheNameInUse(t *testing.T) {
	v := teacher(t, "2 AB CD")
	link, marks := makeLink(v), v.URL()
	a := begin(v.Browser, link, "Pupil A")
	a.Press("All puzzles")
	code := handIn(a)
	v.Fill("", "Absent: B\n"+code+" was late")

	later := pagetest.NewBrowser(t)
	later.Time = 1e6
	begin(later, link, "Pupil B")
	elsewhere := later.Open(marks)
	elsewhere.Fill("", code)
	v.Time = 2e6
	for range 2 {
		v.Restore(elsewhere.BackUp())
	}
	if got := store.Decode[document.Class](v.Bodies(document.Marks)[0]).Codes; got != code+"\nAbsent: B\nwas late\n" {
		t.Errorf("the box holds %q", got)
	}
	v.Open(link).Sees("Pupil ANot you?")
}
