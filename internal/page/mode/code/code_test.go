package code_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/methods"
)

// A pretend sandbox runs programs that name a method, or say what to print. e2e/code.spec.js runs real ones.
type pretend struct {
	tab  *pagetest.Tab
	runs *int
}

func (s pretend) Prepare(_ string, _ func(int, int), done func(bool)) {
	s.tab.Later(func() { done(!s.tab.Offline) })
}
func (pretend) Stop() {}

func (s pretend) Run(o sandbox.Order, done func(sandbox.Outcome)) {
	*s.runs++
	output, drawn, _ := strings.Cut(o.Source, "|")
	outcome := sandbox.Outcome{End: sandbox.Done, Output: output, Errors: drawn, Time: len(o.Input)}
	if method, named := methods.ByID(output); named {
		p, _ := puzzle.Read(method.Kind, strings.NewReader(o.Input))
		outcome.Output = ""
		for i := range p.Questions() {
			result := method.Run(p.Showing(i), nil)
			if !method.Wrong {
				result = methods.Best(p.Showing(i), nil)
			}
			outcome.Output += strings.Replace(strconv.Itoa(result.Answer), "-1", "IMPOSSIBLE", 1) + "\n"
		}
		if drawn == "talks" {
			outcome.Time, outcome.ErrorLines = 1, 300_000
		}
	} else if end, isLimit := strings.CutPrefix(output, "limit "); isLimit {
		outcome = sandbox.Outcome{End: sandbox.End(end)}
	} else if output == "first only" {
		p, _ := puzzle.Read(puzzle.Island, strings.NewReader(o.Input))
		first := strings.Replace(strconv.Itoa(methods.Best(p, nil).Answer), "-1", "IMPOSSIBLE", 1)
		outcome.Output = strings.Repeat(first+"\n", p.Questions())
	} else if output == "loop" {
		outcome = sandbox.Outcome{End: sandbox.TooSlow, Time: o.Limit, Line: "7", Output: "so far", Errors: drawn}
	}
	s.tab.Later(func() { done(outcome) })
}

func newBrowser(t *testing.T) (b *pagetest.Browser, runs *int) {
	b, runs = pagetest.NewBrowser(t), new(int)
	b.Sandbox = func(tab *pagetest.Tab) sandbox.Sandbox { return pretend{tab, runs} }
	return b, runs
}

func openCode(b *pagetest.Browser) *pagetest.Tab {
	v := b.Open(pagetest.Site)
	v.Press("Chimp Island", "Code")
	return v
}

func write(v *pagetest.Tab, source string) { v.Fire("", "edit", ui.Event{Value: source}) }

func hasSource(t *testing.T, v *pagetest.Tab, want string) {
	t.Helper()
	if got := v.Source(); got != want {
		t.Fatalf("the program is %q, want %q", got, want)
	}
}

func TestCodeIsOfferedOnlyWhereItWorks(t *testing.T) {
	b, _ := newBrowser(t)
	link := openCode(b).ShareLink()
	for _, v := range []*pagetest.Tab{
		pagetest.NewBrowser(t).Open(link), b.Open(strings.Replace(link, "#", "?embed#", 1)),
		b.Open(pagetest.Site + "#lesson=island-1-greedy"),
	} {
		v.Lacks("Code")
	}
	b.Offline = true
	v := openCode(b)
	v.Sees("could not be loaded.")
	b.Offline = false
	v.Press("Try again")
	v.Sees("Start from")
}

func TestCodeKeepsWorkAndUndoEvenWithoutStorage(t *testing.T) {
	for _, blocked := range []bool{false, true} {
		b, _ := newBrowser(t)
		b.Blocked = blocked
		v := b.Open(pagetest.Site)
		v.Import("2\nQQ\nQQ")
		v.Import("2\nAB\nCD\n1\nAB")
		v.Type("X")
		v.Press("Code")
		v.Sees("Start from")
		v.HasGrid("XB CD")
		v.Press("Undo")
		v.HasGrid("AB CD")
		write(v, "mine")
		backup := v.BackUp()
		if blocked {
			v.Press("Save it as a file")
			backup = v.Saved["hopblast-unsaved-work.txt"]
		}
		if !strings.Contains(backup, "QQ QQ") || !strings.Contains(backup, "mine") {
			t.Errorf("with storage blocked %v, the backup is\n%s", blocked, backup)
		}
	}
}

func TestAWrongProgramIsShownItsPuzzleAndARightOnePasses(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	own := v.App.Place()
	write(v, "eager")
	v.Press("Test", "Test")
	v.Sees("A small puzzle that your program gets wrong You say")
	v.Sees("It looks like blasting every block that it can")
	write(v, "dijkstra")
	v.Sees("Before your edit")
	v.Lacks("gets wrong")
	v.Lacks("Edge cases")
	v.Key(ui.Event{Key: "Enter", Command: true})
	v.Sees("That is right.")
	v.Lacks("gets wrong")
	v.Lacks("It looks like")
	v.Press("Back to my puzzle")
	if v.App.Place() != own {
		t.Error("the visitor's own puzzle is not one step back")
	}
	v.Press("Test")
	v.Sees("Right: all 1,")
	v.Sees("Not yet fast.")
	v.Sees("That input had 2 maps of up to 100×100.It probably visits too many states")
	write(v, "loop")
	v.Lacks("Right: all")
	v.Press("Test")
	v.Sees("It was still running after 5 seconds")
	write(v, "Days: 3")
	v.Press("Test")
	v.Sees("It printed “Days: 3”. The judge wants ")
}

func TestOnlyTheFirstCompileIsSaidToBeSlow(t *testing.T) {
	const slow = "The first compile can take"
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Press("Run") // in Python, which warms no compiler
	v.Choose("Programming language", "C++")
	compile := func(source string) {
		v.Settle()
		write(v, source)
		v.Hold = true
		v.Press("Run")
		v.Sees("Compiling your program")
	}
	compile("1")
	v.Sees(slow)
	compile("2")
	v.Lacks(slow)
}

func TestALateOutcomeLandsNowhere(t *testing.T) {
	for _, interrupt := range []string{"Stop", "Super Boggle", "Build"} {
		b, _ := newBrowser(t)
		v := openCode(b)
		write(v, "eager")
		v.Hold = true
		v.Press("Test")
		for range 12 {
			v.Step()
		}
		v.Press(interrupt)
		v.Settle()
		v.Lacks("gets wrong")
	}
}

func TestNoProgramIsLostToAStarterALinkOrAnotherTab(t *testing.T) {
	b, runs := newBrowser(t)
	v := openCode(b)
	write(v, "1")
	link, other := v.ShareLink(), openCode(b)
	write(v, "2")
	write(other, "3")
	v.Press("Start from", "Plain, and right every time.", "Show me a right one")
	write(v, "4")
	v.Follow(link)
	hasSource(t, v, "1")
	v.Sees("has not been run")
	v.Reload()
	hasSource(t, v, "1")
	v.Sees("has not been run")
	v.Press("Start from")
	v.Fire("", "change", pagetest.File("Mine.PY", "\ufeff5\r\n"))
	hasSource(t, v, "5\n")
	v.Press("Start from")
	v.Fire("", "change", pagetest.File("a.java", "6"))
	v.Sees("a.java: A program is plain text")

	var sources []string
	for _, stored := range b.Bodies(document.Programs) {
		sources = append(sources, store.Decode[document.Program](stored).Source)
	}
	if slices.Sort(sources); !slices.Equal(sources, []string{"2", "3", "4", "5\n"}) || *runs > 0 {
		t.Errorf("%q are saved, after %d runs", sources, *runs)
	}
	b.Open(link[:len(link)-5]).Sees("The program in this link is cut short")
}

// Never change these: they are what version 1 writes.
func TestFrozenFormsOpen(t *testing.T) {
	b, _ := newBrowser(t)
	b.Lasting["hopblast-program/a"] = "changed \"1\"\nkind \"island\"\nlanguage \"javascript\"\n" +
		"name \"Mine\"\nsource \"a\\n\\tb\"\nversion \"1\"\n"
	hasSource(t, openCode(b), "a\n\tb")
	const link = "#v1.eJzLyC9IykksLlEw5MrOzEtRSMpPT89J5crNT0lVSAYSXMUZ-eV5CgZc6UWZKQqOTgrOLlzl-UUpxUA2V3JGfnEqSDI1L4ULAKnMF90" +
		"&program=v1.eJzLScxLL01MT1VQKqgsycjPU-Iqzi8tSgbxizLzSjQMNWOAYmWpRcWZ-XkKSoZKXADC3RBy"
	hasSource(t, b.Open(pagetest.Site+link), "print(1)\n")
}

func TestOnlyLinesThatNameCellsAreDrawn(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "1|visit 2 2\r\nhello\nvisit 0 1\nvisit 2\npath 2 2 2\npath 2 2 2 3 2 3\n visit  2 4 <b>a long label\n")
	v.Press("Run")
	v.Sees("Standard errorhello3 lines with visit or path name no cell")
	v.Fill("Step", "3")
	if s, _ := v.App.Scene(); !strings.Contains(s.SVG("", scene.Light).String(), "&lt;b&gt;a lon<") {
		t.Error("the label is not on the board, cut short and as text")
	}
	v.Drag(2, 10)
	v.Lacks("You say")
}

func TestNewProgramsHaveNamesOfTheirOwnAndOpenFromMyWork(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "1")
	v.Press("Start from", "Plain, and right every time.", "Show me a right one")
	write(v, "2")
	v.Press("Build", "Super Boggle", "My work")
	v.Sees("Chimp Island program 2")
	v.Press("Chimp Island program 1 Python, 1 line")
	hasSource(t, v, "1")

	b.Sandbox = nil
	v.Press("My work")
	v.Reload()
	v.Press("Chimp Island program 2 Python, 1 line")
	v.Sees("cannot open that")
}

func TestOneFileForBothPuzzlesIsRestoredAsTwoPrograms(t *testing.T) {
	var tabs []*pagetest.Tab
	for _, name := range []string{"Super Boggle", "Chimp Island"} {
		b, _ := newBrowser(t)
		v := b.Open(pagetest.Site)
		v.Press(name, "Code", "Start from")
		v.Fire("", "change", pagetest.File("solver.py", "1"))
		tabs = append(tabs, v)
	}
	if tabs[0].Restore(tabs[1].BackUp()); len(tabs[0].Bodies(document.Programs)) != 2 {
		t.Errorf("there are %v", tabs[0].Documents())
	}
}

func TestALimitOfThePageIsNeverTheProgramsFault(t *testing.T) {
	for end, want := range map[sandbox.End]string{sandbox.Missing: "sandbox lacks", sandbox.StackEnded: "The browser ended its stack"} {
		for _, button := range []string{"Run", "Test"} {
			b, _ := newBrowser(t)
			v := openCode(b)
			before := v.App.Place()
			write(v, "limit "+string(end))
			v.Press(button)
			v.Sees("The page cannot tell")
			v.Sees(want)
			if v.Lacks("your program gets wrong"); v.App.Place() != before {
				t.Error("a puzzle is blamed")
			}
		}
	}
}

func TestAWrongAnswerShowsWhatWasPrintedAndWhatIsWanted(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Import("*#***\n***$*\n*****")
	for printed, want := range map[string]string{
		"-1":         "It printed “-1”. The judge wants IMPOSSIBLE.",
		"Impossible": "It printed “Impossible”. The judge wants IMPOSSIBLE.",
		"4":          "There is no way. It printed 4, and the judge wants IMPOSSIBLE.",
		"4\n5":       "It printed 2 lines. The judge wants one line",
	} {
		write(v, printed)
		v.Press("Run")
		v.Sees(want)
	}
}

func TestAFaultThatNeedsTwoMapsIsRunOnBoth(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "first only")
	v.Press("Test")
	v.Sees("state left over from the previous word or map")
	v.Reload()
	v.Press("Run")
	v.Sees("with 2 maps in one input")
	v.Sees("A small puzzle that your program gets wrong You say")
	v.Lacks("That is right")
}

func TestARunThatIsStoppedKeepsWhatItPrintedAndDrew(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "loop|visit 2 2\npath"+strings.Repeat(" 2 2 3 9", 1000))
	v.Press("Run")
	v.Sees("It was at line 7.")
	v.Sees("Outputso far")
	v.Sees("A path of more than 10,000 steps is not drawn.")
	v.Fill("Step", "1")
}

func TestAProgramPastTheLimitIsRefused(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "1")
	write(v, strings.Repeat("#", 1<<20+1))
	v.Sees("A program may have up to 1 MiB")
	hasSource(t, v, "1")
}

func TestShareSaysThatTheLinkHoldsTheProgram(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Press("Share")
	v.Sees("The link holds the whole puzzle and your program.")
}

func TestFastCountsWhatAProgramPrints(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Press("Start from")
	v.Fire("", "change", pagetest.File("a.js", "dijkstra|talks"))
	v.Press("Test")
	v.Sees("Not yet fast. Its slowest run took 1,501 ms")
	v.Sees("It printed 300,000 lines to standard error")
}

func TestOneWrongLineIsNotSaidToNeedTwoMaps(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	write(v, "-1")
	v.Press("Test")
	v.Sees("It printed “-1”.")
	v.Lacks("2 maps")
}

func TestAReplayHasLayersWhereItsLabelsGiveTheSticks(t *testing.T) {
	b, _ := newBrowser(t)
	v := openCode(b)
	v.Import("*****\nA19$*\n*****")
	write(v, "1|visit 2 1 0\nvisit 2 2 1 99")
	v.Press("Run")
	v.Lacks("Layers")
	write(v, "1|visit 2 1 0 1\nvisit 2 2 1 1\nvisit 2 3 1 0\nvisit 2 4 1 0\npath 2 1 2 2 2 3 2 4")
	v.Press("Run", "Layers")
	v.Fill("Step", "5")
	s, _ := v.App.Scene()
	for _, want := range []string{">1 stick left<", ">No sticks left<", `stroke="#ea580c" stroke-width="8"`} {
		if !strings.Contains(s.SVG("", scene.Light).String(), want) {
			t.Errorf("the layers lack %s", want)
		}
	}
}
