package grading_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/teach/methods"
)

// A school has a browser whose sandbox runs programs of one word. e2e/grading.spec.js runs real ones.
type school struct {
	*pagetest.Browser
	ran     []string // each source, as its turn begins
	stuck   string   // the source whose run does not end
	running int      // such runs that have not been stopped
}

type fake struct {
	*school
	tab  *pagetest.Tab
	busy *bool
}

func (f fake) Prepare(_ string, _ func(int, int), done func(bool)) { done(true) }

func (f fake) Stop() {
	if *f.busy {
		*f.busy, f.running = false, f.running-1
	}
}

func (f fake) Run(o sandbox.Order, done func(sandbox.Outcome)) {
	if len(f.ran) == 0 || f.ran[len(f.ran)-1] != o.Source {
		f.ran = append(f.ran, o.Source)
	}
	outcome := sandbox.Outcome{End: sandbox.Done}
	switch word := strings.Fields(o.Source)[0]; {
	case o.Source == f.stuck:
		*f.busy, f.running = true, f.running+1
		return
	case f.Offline && o.Language != "javascript":
		outcome.End = sandbox.NotLoaded
	case word == "silent":
	case word == "deep" || strings.HasSuffix(o.Source, " deep") && strings.Contains(o.Input, "***CA***"): // the sample
		outcome.End = sandbox.StackEnded
	default:
		p, _ := puzzle.Read(puzzle.Island, strings.NewReader(o.Input))
		for i := range p.Questions() {
			answer := methods.Best(p.Showing(i), nil).Answer
			if method, named := methods.ByID(word); named {
				answer = method.Run(p.Showing(i), nil).Answer
			} else if word == "forgetful" && i > 0 {
				answer = 77
			}
			outcome.Output += strings.Replace(strconv.Itoa(answer), "-1", "IMPOSSIBLE", 1) + "\n"
		}
	}
	f.tab.Later(func() { done(outcome) })
}

func newSchool(t *testing.T) *school {
	s := &school{Browser: pagetest.NewBrowser(t)}
	s.Sandbox = func(tab *pagetest.Tab) sandbox.Sandbox { return fake{s, tab, new(bool)} }
	return s
}

// drop takes a name and a content for each file.
func drop(v *pagetest.Tab, files ...string) {
	e := ui.Event{HasFiles: true}
	for file := range slices.Chunk(files, 2) {
		e.Files = append(e.Files, ui.FileOf(file[0], file[1]))
	}
	page := v.App.View() // to which a drop on a dialog comes too
	at := slices.IndexFunc(page.Handlers, func(h ui.Handler) bool { return h.Type == "drop" })
	v.Do(page.Handlers[at].Do, &e)
}

func (s *school) form() *pagetest.Tab {
	v := s.Open(pagetest.Site + "#lessons")
	v.Press("Mark programs", "Chimp Island")
	return v
}

func (s *school) mark(files ...string) *pagetest.Tab {
	v := s.form()
	drop(v, files...)
	return v
}

func (s *school) hasRun(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(s.ran, want) {
		t.Fatalf("the sandbox ran %q, want %q", s.ran, want)
	}
	s.ran = nil
}

// fill types in the field of a label.
func fill(v *pagetest.Tab, label, value string) {
	field := pagetest.Search(v.InReach(), func(n *ui.Node) bool { return n.Tag == "label" && pagetest.TextOf(n) == label })
	v.Do(field.Children[1].Handlers[0].Do, &ui.Event{Value: value})
}

func TestAClassIsMarkedAndExported(t *testing.T) {
	s := newSchool(t)
	v := s.form()
	fill(v, "Name of the class (optional)", "Group 1")
	drop(v, "<b>A_7_assignsubmission_file/a.py", "right", "B_8_assignsubmission_file/b.js", "eager",
		"C_9_assignsubmission_file/c.cpp", "eager too", "D_10_assignsubmission_file/D.java", "class D {}")
	v.Sees("All 3 programs are marked. 1 hand-in cannot be run.")
	v.Sees("<b>A 78 of 8 4 right, 4 fast")
	v.Sees("2 students It looks like blasting every block")
	v.Press("Export CSV")
	if csv := v.Saved["Group-1.csv"]; !strings.Contains(csv, "7,<b>A,a.py,1,1,1,1,1,1,1,1,4,4,8,") {
		t.Errorf("the CSV is %q", csv)
	}

	v.Press("Present its puzzle")
	v.Sees("It looks like blasting every block")
	if !v.App.Projector.On() || strings.Contains(v.URL(), "program") {
		t.Errorf("%s is not for the whole class to see", v.URL())
	}
	if v.Go(-1); v.App.Projector.On() {
		t.Error("the table is being presented")
	}
	v.Press("Present the explanation")
	if !strings.Contains(v.URL(), "island-editorial") {
		t.Errorf("the explanation is at %s", v.URL())
	}
}

func TestWhatThePageCannotTellEarnsNothingAndHidesNoFault(t *testing.T) {
	v := newSchool(t).mark("A.py", "deep", "B.py", "eager deep", "C.py", "right")
	v.Sees("All 3 programs are marked. 2 programs have no total")
	v.Press("Export CSV")
	if said := pagetest.TextOf(v.App.View()); strings.Count(said, "2 programs have no total") != 2 {
		t.Errorf("the export gives no warning: %s", said)
	}
	csv := v.Saved["Marked-programs-Chimp-Island.csv"]
	for _, want := range []string{
		`A,A.py,{12}"The browser ended its stack`,
		`B,B.py,,,([01],){6},,,"It looks like blasting every block.* At another stage the page cannot tell. The browser ended`,
	} {
		if !regexp.MustCompile(want).MatchString(csv) {
			t.Errorf("the CSV lacks %s:\n%s", want, csv)
		}
	}
}

func TestACellOpensTheProgramUnrunAndUnsaved(t *testing.T) {
	s := newSchool(t)
	v := s.mark("A.py", "eager")
	s.hasRun(t, "eager")
	v.Press("wrong")
	if v.Source() != "eager" || s.Bodies(document.Programs) != nil {
		t.Errorf("Code shows %q, and has saved %q", v.Source(), s.Bodies(document.Programs))
	}
	s.hasRun(t)
	v.Press("Run")
	v.Sees("the judge wants")
	v.Go(-1)
	v.Sees("The program is marked.")
}

func TestFeedbackLinksToTheFaultAsAnAssignment(t *testing.T) {
	s := newSchool(t)
	v := s.mark("A.py", "forgetful")
	v.Press("Export feedback")
	link := regexp.MustCompile(`https://\S+`).FindString(v.Saved["Marked-programs-Chimp-Island.txt"])
	student := s.Open(link)
	student.Press("Run")
	student.Sees("77") // which takes both maps in one run
	student.Press("Start from")
	student.Lacks("A right one")
	s.Open(strings.Replace(link, "#v1.", "#v1.A", 1)).Sees("damaged")
}

func TestTheSeedIsCheckedAndStaysOutOfTheLink(t *testing.T) {
	s := newSchool(t)
	v := s.form()
	fill(v, "Seed", "x")
	drop(v, "A.py", "silent")
	v.Sees("Seed must be a whole number")
	fill(v, "Seed", "4242")
	v.Press("Link for students")
	if link := v.Value("link", "value"); link != pagetest.Site+"#assignment=island" {
		t.Errorf("the link is %s", link)
	}
	v.Press("Close")
	drop(v, "A.py", "silent")
	v.Sees("Chimp Island, with seed 4242.")
	s.hasRun(t, "silent")

	v.Press("Mark all again")
	fill(v, "Seed", "5")
	v.Submit("Mark again")
	v.Sees("with seed 5.")
	s.hasRun(t, "silent")
}

func TestTooMuchIsRefusedUnread(t *testing.T) {
	s := newSchool(t)
	v := s.form()
	v.Fire("", "drop", ui.Event{HasFiles: true, Files: []*ui.File{{Name: "class.zip", Size: submission.MostBytes + 1}}})
	v.Sees(submission.CheckSize(1, submission.MostBytes+1).Error())
	if s.Bodies(document.Grades) != nil {
		t.Error("an empty class was saved")
	}
}

func TestMarkingStopsAndCarriesOn(t *testing.T) {
	s := newSchool(t)
	s.stuck = "silent b"
	v := s.mark("A.py", "silent a", "B.py", "silent b", "C.py", "silent c")
	v.Sees("1 of 3 marked.")
	s.hasRun(t, "silent a", "silent b")

	v.Press("Cancel")
	v.Reload()
	s.hasRun(t)
	v.Press("Export CSV")
	v.Sees("2 programs are not yet marked")
	v.Press("Carry on", "bad output")
	s.hasRun(t, "silent b")
	if s.running != 0 {
		t.Error("a program runs on behind Code")
	}
	v.Press("Back to the table")
	s.hasRun(t, "silent b")

	s.stuck = ""
	v.Reload()
	v.Sees("All 3 programs are marked.")
	s.hasRun(t, "silent b", "silent c")
}

func TestOpeningAClassRunsNothing(t *testing.T) {
	s := newSchool(t)
	s.stuck = "silent"
	v := s.mark("A.py", "silent")
	s.hasRun(t, "silent")
	s.Open(v.URL()).Sees("Carry on")
	v.Restore(v.BackUp())
	v.Press("Marked programs: Chimp Island 1 student")
	v.Sees("Carry on")
	s.hasRun(t)
}

func TestAProgramThatEndsTheTabCostsOnlyItsRow(t *testing.T) {
	s := newSchool(t)
	s.stuck = "silent a"
	v := s.mark("A.py", "silent a", "B.py", "silent b")
	for range 3 {
		v.Reload()
	}
	v.Sees("All 2 programs are marked.")
	v.Sees("It may fill the memory.")
	s.stuck = ""
	v.Press("A", "Mark again")
	v.Lacks("It may fill the memory.")
}

func TestALanguageThatDoesNotLoadCostsNoMark(t *testing.T) {
	s := newSchool(t)
	v := s.form()
	s.Offline = true
	drop(v, "A.py", "silent a", "B.js", "silent b", "C.py", "silent c")
	v.Sees("1 of 3 marked.")
	s.hasRun(t, "silent a", "silent b")
	s.Offline = false
	v.Press("Try again")
	v.Sees("All 3 programs are marked.")
}

func TestASecondDropMarksOnlyWhatIsNew(t *testing.T) {
	s := newSchool(t)
	v := s.mark("A.py", "silent a", "B.py", "silent b", "C.py", "silent c")
	s.ran = nil
	drop(v, "A.py", "silent a", "B.py", "silent again", "D.py", "silent d")
	v.Sees("New: 1. Changed: 1. The same as before: 1.")
	v.Sees("All 4 programs are marked.")
	s.hasRun(t, "silent again", "silent d")

	v.Press("Undo", "C", "Remove")
	v.Sees("All 2 programs are marked.")
	v.Press("Undo", "B", "Open in Code")
	if s.hasRun(t); v.Source() != "silent b" {
		t.Errorf("the program is %q", v.Source())
	}
	v.Go(-1)
	v.Press("Back")
	drop(v, "A.py", "silent a")
	if classes := s.Bodies(document.Grades); len(classes) != 2 {
		t.Errorf("two classes are kept as %q", classes)
	}
}

func TestProgramsNamedOnlyForTheTaskKeepARowEach(t *testing.T) {
	s := newSchool(t)
	v := s.mark("island.py", "silent a")
	drop(v, "island.py", "silent b")
	v.Sees("New: 1. Changed: 0.")
	drop(v, "island.py", "silent c")
	v.Press("island #2", "Remove")
	drop(v, "island.py", "silent c")
	v.Sees("looks the same as the one in the row “island #3”, and its name does not say whose it is.")
	v.Press("Dropped twice: leave out")
	drop(v, "island.py", "silent d")
	v.Sees("All 3 programs are marked.")
	s.hasRun(t, "silent a", "silent b", "silent c", "silent d")
	if v.Press("island #2", "Open in Code"); v.Source() != "silent d" {
		t.Errorf("the program is %q", v.Source())
	}
}

func TestStudentsWithOneProgramAndNoNameGetARowEach(t *testing.T) {
	v := newSchool(t).mark("island.py", "silent", "island.py", "silent")
	v.Sees("All 2 programs are marked.")
	drop(v, "island.py", "silent", "island.py", "silent", "island.py", "silent")
	v.Sees("2 files look the same as those in some rows (island and island #2)")
	v.Press("Dropped twice: leave out")
	v.Sees("All 3 programs are marked.")

	drop(v, "island (1).py", "silent")
	v.Press("Add a row")
	v.Sees("All 4 programs are marked.")
	v.Press("Undo")
	v.Sees("All 3 programs are marked.")

	drop(v, "island (1).py", "silent a")
	drop(v, "island (1).py", "silent b")
	v.Sees("All 5 programs are marked.")
	drop(v, "Main.java", "class A {}")
	drop(v, "Main.java", "class B {}")
	v.Press("Add a row")
	v.Sees("2 hand-ins cannot be run.")
}

func TestANamelessFileIsKnownWithOrWithoutItsNamesakeInAnotherLanguage(t *testing.T) {
	v := newSchool(t).mark("island.py", "silent a", "island.js", "silent b", "island (1).py", "silent c", "island (1).js", "silent d")
	drop(v, "island.js", "silent b")
	v.Sees("the one in the row “island.js”")
	v.Press("Dropped twice: leave out")
	drop(v, "island (1).py", "silent e", "island (1).js", "silent f")
	v.Sees("New: 2. Changed: 0.")
	v.Sees("All 6 programs are marked.")
}

func TestADropOnTheQuestionAddsToIt(t *testing.T) {
	v := newSchool(t).mark("island.py", "silent a", "main.py", "silent b")
	drop(v, "island.py", "silent a")
	drop(v, "main.py", "silent b")
	v.Sees("(island and main)")
	v.Press("Add 2 rows")
	v.Sees("All 4 programs are marked.")
	drop(v, "main.py", "silent b")
	v.Press("Add a row")
	v.Sees("All 5 programs are marked.")
}

func TestANameThatTwoStudentsShareReplacesNeither(t *testing.T) {
	s := newSchool(t)
	v := s.mark("work.py", "silent a", "work.py", "silent b", "Team #1.py", "silent c", "Team #2.py", "silent d")
	drop(v, "work.py", "silent b")
	v.Sees("the one in the row “work #2”")
	v.Press("Dropped twice: leave out")
	drop(v, "work.py", "silent e", "Team #2.py", "silent f")
	v.Sees("New: 1. Changed: 1.")
	if v.Press("work", "Open in Code"); v.Source() != "silent a" {
		t.Errorf("the program is %q", v.Source())
	}
}

func TestTheSameProgramHandedInAgainKeepsItsMarkAndIsLate(t *testing.T) {
	s := newSchool(t)
	v := s.mark("ana_11_1001_first.py", "right")
	s.hasRun(t, "right")
	drop(v, "anaruiz_LATE_11_1002_second.py", "right")
	s.hasRun(t)
	v.Press("Export CSV")
	csv := v.Saved["Marked-programs-Chimp-Island.csv"]
	if !strings.Contains(csv, "11,anaruiz,second.py,1,1,1,1,1,1,1,1,4,4,8,Handed in late.") {
		t.Errorf("the CSV is %q", csv)
	}
}

func TestTwoTabsAndAnOldBackupAreJoined(t *testing.T) {
	s := newSchool(t)
	one := s.mark("A.py", "silent a", "B.py", "silent b")
	table := one.URL()
	other := s.Open(table)
	backup := s.Open(pagetest.Site).BackUp()

	other.Hold = true
	drop(one, "A.py", "silent again", "C.py", "silent c")
	other.Press("B", "Remove")
	drop(other, "D.py", "silent d")
	other.Hold = false
	other.Settle()
	s.Open(pagetest.Site).Restore(backup)

	v := s.Open(table)
	v.Sees("All 3 programs are marked.")
	v.Press("A", "Open in Code")
	if v.Source() != "silent again" {
		t.Errorf("the program is %q", v.Source())
	}
}

func TestAnOldBackupBringsBackNoMarkFromAnotherSeed(t *testing.T) {
	s := newSchool(t)
	v := s.mark("A.py", "silent")
	backup := s.Open(pagetest.Site).BackUp()
	s.stuck = "silent"
	v.Press("Mark all again")
	fill(v, "Seed", "5")
	v.Submit("Mark again")
	s.Open(pagetest.Site).Restore(backup)
	v.Sees("with seed 5.")
	v.Sees("0 of 1 marked.")
}

func TestAClassThatAnotherTabDeletesStaysDeleted(t *testing.T) {
	s := newSchool(t)
	s.stuck = "silent"
	v := s.mark("A.py", "silent")
	s.Open(pagetest.Site + "#grading").Press("Delete Marked programs: Chimp Island")
	v.Sees("have been deleted")
	if s.running != 0 || s.Bodies(document.Grades) != nil {
		t.Error("it is still being marked")
	}
}

// Never change the file: teachers have the same bytes. It is read on a site without Code, which runs nothing.
func TestTheFirstStoredFormOpens(t *testing.T) {
	backup, err := os.ReadFile("testdata/backup.txt")
	if err != nil {
		t.Fatal(err)
	}
	v := pagetest.NewBrowser(t).Open(pagetest.Site + "#lessons")
	v.Lacks("Mark programs")
	v.Restore(string(backup))
	v.Press("Group 1 4 students")
	v.Sees("2 of 3 marked. 1 hand-in cannot be run.")
	v.Sees("A 78 of 8")
	v.Sees("1 student It looks like blasting every block")
	v.Lacks("Carry on")
}
