package homework_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/text"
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
	if strings.Contains(pagetest.TextOf(v.App.View()), "Not you?") {
		v.Press("Not you?")
	}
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
	a.Lacks("Challenge a friend")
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
	a.Press("Next", "Next")
	a.Sees("Answer this question first")
	a.Press("Show me, for no mark")
	a.Fill("Your answer", "5")
	a.Submit("")
	a.Sees("Your mark: answer shown.")
	a.Lacks("Right: ")
	a.Press("Next", "Next", "Hint")
	a.Drag(2, 1)
	a.Type("U")

	later := a.Open(a.URL())
	later.Sees("Done: 5 against 4.")
	later.Press("Finish")
	later.Sees("answer shown")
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
	for a.Go(-1) {
		a.Lacks("Task 1 of 4")
	}
	a = begin(shared, link, "Pupil A")
	a.Sees("Task 1 of 4 · Pupil A")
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

func setLesson(t *testing.T, title string) (v *pagetest.Tab, link string) {
	v = teacher(t, "2 AB CD")
	v.Press("A lesson")
	v.Choose("Lesson", title)
	return v, makeLink(v)
}

func TestShowMeIsTheOneWayToAnAnswerThatCounts(t *testing.T) {
	v, link := setLesson(t, "Save your dynamite")
	a := begin(pagetest.NewBrowser(t), link, "Pupil A")
	first := a.URL()
	a.Follow(strings.Replace(first, "step=1", "step=3", 1))
	a.Sees("1 of ")
	a.Press("Hint")
	a.PlayBest(0)
	for _, way := range []string{"Watch", "Build", "Show the best", "Nobody can do better"} {
		a.Lacks(way)
	}
	a.Fill("Your answer", "5")
	a.Press("Next")
	a.Sees("2 of ")
	a.Press("Close the lesson")
	a.Sees("right")
	v.Fill("", handIn(a))
	v.Sees("Pupil A1 of 3right 1 hint")
}

func TestAReplyOnAnEditedBoardIsNotCalledRight(t *testing.T) {
	_, link := setLesson(t, "Save your dynamite")
	a := begin(pagetest.NewBrowser(t), link, "Pupil A")
	a.Press("Examples")
	a.Press(text.Say(kind.Of(puzzle.Island).Examples[0].Name))
	a.Fill("Your answer", "3")
	a.Submit("")
	a.Sees("The question is about the lesson’s own board.")
	a.Lacks("Right: ")
}

func TestAPupilSeesTheMarkOfAGame(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****")
	v.Press("Chosen puzzles", "5 × 3")
	a := begin(pagetest.NewBrowser(t), makeLink(v), "Pupil A")
	walk(a, "b", "")
	a.Sees("Your mark: not right. A better try counts, unless you look at the best first.")
	a.Press("Show the best", "Try again")
	walk(a, "b", "")
	a.Press("Try again")
	walk(a, "d", "b")
	a.Sees("Your mark: answer shown.")
	a.Press("All puzzles")
	a.Sees("answer shown")
	v.Fill("", handIn(a))
	v.Sees("Pupil A0 of 1answer shown")
}

func TestTheListOfCodesOnlyGrows(t *testing.T) {
	v := teacher(t, "*****\nA19$*\n*****")
	v.Press("Chosen puzzles", "5 × 3")
	link := makeLink(v)
	code := func(name string, keys ...string) string {
		pupil := begin(pagetest.NewBrowser(t), link, name)
		walk(pupil, keys[0], keys[1])
		pupil.Press("All puzzles")
		return handIn(pupil)
	}
	first := code("Pupil Z", "b", "")
	v.Fill("", first+" "+code("Pupil Á", "d", "b"))
	v.Sees("2 codes were added.")
	older := v.BackUp()
	v.Follow(strings.Replace(link, "#homework", "#marks", 1))
	v.Fill("", first[:30])
	v.Sees("no whole code")
	v.Fill("", first+" "+code("Pupil Z", "d", "b"))
	v.Restore(older)
	v.Press("Homework: marks 3 codes")
	v.Sees("Pupil Á1 of 1right Pupil Zreplaces an earlier hand-in1 of 1right")
	v.Press("Remove the hand-in of Pupil Z")
	v.Sees("Pupil Z0 of 1not right")
	v.Press("Undo")
	v.Sees("2 codes are marked.")
	v.Comma = true
	v.Press("Export CSV")
	if !strings.Contains(v.Saved["Homework.csv"], "Pupil Z;1;1;right;1;1;0;;replaces an earlier hand-in") {
		t.Errorf("the file is %s", v.Saved["Homework.csv"])
	}
}

func TestTheFormKeepsItsLessonWhenAnotherIsEdited(t *testing.T) {
	v := teacher(t, "2 AB CD")
	v.Press("A lesson")
	form := v.URL()
	var drafts []string
	for _, title := range []string{"One", "Two"} {
		tab := v.Open(pagetest.Site + "#write")
		tab.Press("Start from", "Why greedy fails")
		tab.Fill("Lesson text", "# "+title+"\n")
		drafts = append(drafts, tab.URL())
	}
	v.Reload()
	v.Choose("Lesson", "Two (mine)")
	v.Follow(drafts[0])
	v.Fill("Lesson text", "# One\nMore")
	v.Follow(form)
	list := pagetest.Search(v.App.View(), func(n *ui.Node) bool { return n.Tag == "select" })
	if at, _ := strconv.Atoi(v.Value("Lesson", "value")); pagetest.TextOf(list.Children[at]) != "Two (mine)" {
		t.Errorf("%s is chosen", pagetest.TextOf(list.Children[at]))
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

func TestANameCanBeGivenAfterTheClockHasGoneBack(t *testing.T) {
	link, shared := makeLink(teacher(t, "2 AB CD")), pagetest.NewBrowser(t)
	shared.Time = 1e9
	begin(shared, link, "Pupil A").Press("All puzzles", "Not you?")
	shared.Time = 0
	begin(shared, link, "Pupil B").Sees("1 of 4")
}

func TestARestoreKeepsTheNameInUse(t *testing.T) {
	v := teacher(t, "2 AB CD")
	link := makeLink(v)
	begin(v.Browser, link, "Pupil A")
	later := pagetest.NewBrowser(t)
	later.Time = 1e6
	v.Restore(begin(later, link, "Pupil B").BackUp())
	v.Open(link).Sees("Pupil ANot you?")
}

func TestOnlyTheFirstChoiceCounts(t *testing.T) {
	teacher := pagetest.NewBrowser(t).Open(pagetest.Site + "#write")
	teacher.Fill("Lesson text", teacher.Value("Lesson text", "value")+"\n> Which?\n> - [ ] Stack\n> - [x] Heap\n")
	teacher.Follow(pagetest.Site + "#homework")
	teacher.Press("A lesson")
	teacher.Choose("Lesson", "My lesson (mine)")
	teacher.Submit("Make the link")
	pupil := pagetest.NewBrowser(t).Open(teacher.Value("link", "value"))
	pupil.Fill("", "Pupil A")
	pupil.Submit("Start")
	pupil.Press("Begin", "Stack", "Heap")
	pupil.Sees("Your mark: not right.")
	pupil.Press("Finish", "Hand in")
	teacher.Press("Close")
	teacher.Fill("", pupil.Value("Hand-in code", "value"))
	teacher.Press("not right")
	teacher.Sees("The answer is B.Replies, in order: A")
}

func TestMarksBegunInAnotherBrowserOpenFromMyWork(t *testing.T) {
	_, link := setLesson(t, "Save your dynamite")
	pupil := pagetest.NewBrowser(t).Open(link)
	pupil.Fill("", "Pupil A")
	pupil.Submit("Start")
	code := handIn(pupil)

	v := pagetest.NewBrowser(t).Open(link)
	v.Press("For the teacher: mark the codes")
	v.Fill("", code)
	v = v.Open(pagetest.Site)
	v.Press("More", "My work")
	v.Press("Save your dynamite: marks 1 code")
	v.Sees("1 code is marked.")
}
