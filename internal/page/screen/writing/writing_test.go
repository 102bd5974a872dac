package writing_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/lesson"
)

var small = strings.ReplaceAll("# One stick\n\nWhere should it go?\n\n## Try it\n\n'''island\n*******\nA.2.8$*\n*******\n'''\n\n'play'\n\n"+
	"Digging takes [10](pack:0) days. <img src=x>\n\n> How many days? 'best'\n\n## Watch\n\n'predict dijkstra'\n", "'", "`")

func editor(t *testing.T) *pagetest.Tab {
	v := pagetest.Visit(t)
	v.Press("Lessons", "Write a lesson")
	return v
}

func source(v *pagetest.Tab) string { return v.Value("Lesson text", "value") }

func linkTo(t *testing.T, content string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	if _, err := io.WriteString(w, content); errors.Join(err, w.Close()) != nil {
		t.Fatal(err)
	}
	return pagetest.Site + "#lesson=" + record.Fragment(packed.Bytes())
}

func TestButtonsAloneWriteASoundLesson(t *testing.T) {
	for _, puzzle := range []string{"Super Boggle", "Chimp Island"} {
		v := pagetest.Visit(t)
		v.Press(puzzle, "Lessons", "Write a lesson")
		v.Sees("No faults")
		for _, button := range []string{"Question", "Number", "Question", "Replay", "Replay", "Question", "Choices"} {
			v.Press(button)
			v.Submit("Insert")
		}
		v.Press("Board", "Insert", "Step")
		v.Sees("No faults")
		v.Sees("7 of 7")
		v.Press("Try it")
		v.Lacks("did not write")
		v.Press("Back to the editor")
		v.Sees("Write a lesson")
	}
}

func TestAFaultIsMarkedOnItsLineAndKeepsTheLinkBack(t *testing.T) {
	v := editor(t)
	v.Fill("Lesson text", strings.Replace(small, "[10]", "[9]", 1))
	v.Sees("Line 15: the text says 9, but pack:0 is 10")
	if marked := pagetest.Search(v.App.View(), func(n *ui.Node) bool {
		return n.Tag == "div" && pagetest.Has(n, "class", "grave")
	}); !strings.HasPrefix(pagetest.TextOf(marked), "Digging") {
		t.Errorf("the marked line is %q", pagetest.TextOf(marked))
	}
	v.Sees("The answer is 2.")
	v.Press("Share")
	v.Sees("Mend line 15 first.")
}

func TestALinkOpensInAnotherBrowserAndInAFrame(t *testing.T) {
	v := editor(t)
	v.Fill("Lesson text", small)
	link := v.ShareLink()
	for _, url := range []string{link, link + ".", strings.Replace(link, "#", "?embed#", 1)} {
		pupil := pagetest.NewBrowser(t).Open(url)
		pupil.Sees("Hopblast did not write it.")
		pupil.Sees("<img src=x>")
		pupil.Fill("Your answer", "2")
		pupil.Submit("")
		pupil.Sees("Right: 2.")
		pupil.Press("Next")
		pupil.Sees("Choose the cell that the search takes next.")
		if strings.Contains(url, "?embed") {
			if pupil.UsedStorage || !strings.HasSuffix(pupil.Value("Open in full", "href"), "&step=2") {
				t.Error("the frame used storage, or leads elsewhere")
			}
			continue
		}
		pupil.Reload()
		pupil.Go(-1)
		pupil.Sees("Right: 2.")
		pupil.HasWork()
	}
}

func TestAStrangersLinkIsRefusedWithItsCause(t *testing.T) {
	sound := linkTo(t, "<!-- hopblast lesson 1 -->\n"+small)
	for url, want := range map[string]string{
		sound:                 "One stick · 1 of 2",
		sound[:len(sound)-20]: "cut short or damaged",
		linkTo(t, strings.Replace(small, "[10]", "[9]", 1)): "the text says 9",
		linkTo(t, small+"![](https://example.org/a.png)"):   "a picture cannot be shown",
		linkTo(t, small+strings.Repeat("a", 5_000_000)):     "longer than the limit",
		linkTo(t, "<!-- hopblast lesson 3 -->\n"+small):     "newer version",
	} {
		v := pagetest.Visit(t)
		v.Type("Q")
		v.Follow(url)
		v.Sees(want)
		v.HasWork("QEDF")
	}
}

func TestDraftsAreKeptAsWorkIs(t *testing.T) {
	v := editor(t)
	if v.Press("Back", "My work"); len(v.Documents()) > 0 {
		t.Errorf("an untouched blank stored %v", v.Documents())
	}
	v.Follow(pagetest.Site + "#write")
	v.Fill("Lesson text", small)
	if v.Reload(); source(v) != small {
		t.Errorf("after a reload it is %q", source(v))
	}
	v.Press("Start from", "Why greedy fails")
	v.Sees("No faults")
	v.Follow(pagetest.Site + "#my-work")
	v.Press("Back up everything", "Delete One stick")
	v.Lacks("One stick")
	v.Press("Bring it back")
	v.Sees("One stick")

	fresh := pagetest.NewBrowser(t).Open(pagetest.Site + "#my-work")
	fresh.Fire("", "drop", pagetest.File("backup.txt", v.Saved["hopblast-my-work.txt"]))
	fresh.Sees("Why greedy fails")
	fresh.Sees("One stick")
}

func TestAnInsertionCanBeUndone(t *testing.T) {
	v := editor(t)
	v.Fill("Lesson text", small)
	v.Press("Step")
	if v.Fire("Lesson text", "keydown", ui.Event{Key: "z", Command: true}); source(v) != small {
		t.Errorf("got %q", source(v))
	}
}

func TestAFileComesBackAsItWasSaved(t *testing.T) {
	v := editor(t)
	v.Fill("Lesson text", small)
	v.Press("Save as a file")
	file := v.Saved["One-stick.md"]
	for _, content := range []string{file, small, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")} {
		other := editor(t)
		if other.Fire("", "drop", pagetest.File("a.md", content)); source(other) != small {
			t.Errorf("%q came back as %q", content, source(other))
		}
	}
	v.Fire("", "drop", pagetest.File("a.md", "# Caf\xe9"))
	v.Sees("plain text in UTF-8")
}

func TestAnOlderTrialIsNeitherAStrangersNorTheWayOut(t *testing.T) {
	v := editor(t)
	v.Fill("Lesson text", small)
	v.Press("Try it", "Close the lesson")
	v.Fill("Lesson text", small+"\nNewer.")
	v.Go(-1)
	v.Lacks("did not write")
	v.Go(1)
	v.Press("Back")
	v.Lacks("One stick")
	v.Sees("GRANDDADDY")
}

func TestTwoTabsTypingIntoOneDraftEachKeepTheirOwn(t *testing.T) {
	for _, atOnce := range []bool{false, true} {
		first := editor(t)
		first.Fill("Lesson text", "# Both")
		first.Press("Start from", "Both day "+strconv.Itoa(first.App.Store.List(document.Drafts.Kind)[0].Changed))
		second := first.Open(first.URL())
		first.Hold, second.Hold = atOnce, atOnce
		for _, typed := range []string{"1", "11", "111"} {
			first.Fill("Lesson text", "# A"+typed)
			second.Fill("Lesson text", "# B"+typed)
		}
		first.Hold, second.Hold = false, false
		first.Settle()
		first.Reload()
		second.Reload()
		if got := first.Bodies(document.Drafts); !slices.Equal(got, []string{lesson.Marked("# A111"), lesson.Marked("# B111")}) ||
			source(first)+source(second) != "# A111# B111" {
			t.Errorf("the tabs show %q and %q, of %q", source(first), source(second), got)
		}
	}
}

// typeOn types where the editor has put the caret, over whatever it has selected.
func typeOn(v *pagetest.Tab, words string) {
	var request, from, to int
	_, _ = fmt.Sscan(v.Value("Lesson text", ui.Select), &request, &from, &to)
	v.Fire("Lesson text", "input", ui.Event{Value: source(v)[:from] + words + source(v)[to:], Caret: from + len(words)})
}

func TestTypingAfterAnInsertionKeepsIt(t *testing.T) {
	for button, kept := range map[string]string{"Replay": "Pupils watch", "Question": "The answer is", "Choices": "Choice B"} {
		for _, rest := range []string{"", "\n## Later\n\nMore.\n"} {
			v := editor(t)
			v.Fill("Lesson text", source(v)+rest)
			v.Press(button)
			v.Submit("Insert")
			typeOn(v, "Look closely.")
			v.Sees("No faults")
			v.Sees("Look closely.")
			v.Sees(kept)
		}
	}
}

func TestABoardTakesThePlaceOfTheSample(t *testing.T) {
	v := editor(t)
	v.Press("Board", "Draw another")
	v.Import("*****\nA19$*\n*****")
	v.Follow(pagetest.Site + "#write")
	v.Press("Board", "Replace this step’s board")
	typeOn(v, "Mine.")
	v.Sees("No faults")
	if got := source(v); strings.Contains(got, "GRANDDADDY") || !strings.Contains(got, "A19$*") {
		t.Errorf("the text is %q", got)
	}
}

func TestATextPastTheLimitIsRefusedAtOnce(t *testing.T) {
	v, huge := editor(t), strings.Repeat("word ", 400_000)
	v.Fill("Lesson text", small)
	if !v.Fire("Lesson text", "paste", ui.Event{Pasted: huge}) {
		t.Error("the paste reached the box")
	}
	v.Fill("Lesson text", small+huge)
	v.Sees("so that change was not made")
	if source(v) != small {
		t.Errorf("the text has %d bytes", len(source(v)))
	}
}

func TestDollarsOfVersion1StayDollars(t *testing.T) {
	const prices = "Pay $x or y$ at the $."
	old := strings.Replace(small, "Digging", prices+" Digging", 1)
	for _, url := range []string{linkTo(t, old), linkTo(t, "<!-- hopblast lesson 1 -->\n"+old)} {
		pagetest.NewBrowser(t).Open(url).Sees(prices)
	}
	pagetest.NewBrowser(t).Open(linkTo(t, lesson.Marked(old))).Lacks(prices)

	v := pagetest.Visit(t)
	v.Restore("hopblast backup 2\n" + store.Encode(document.Drafts.New("old", old)) + "\nend of backup\n")
	v.Follow(pagetest.Site + "#write")
	v.Sees(prices + " Digging")
	v.Fill("Lesson text", source(v)+"\nMore.")
	pagetest.NewBrowser(t).Open(v.ShareLink()).Sees(prices)
}

func TestALessonPastedWithItsVersionOpensByItsLink(t *testing.T) {
	const prices = "Pay $x or y$ at the $."
	priced := strings.Replace(small, "Digging", prices+" Digging", 1)
	for mark, hasMaths := range map[string]bool{"<!-- hopblast lesson 1 -->\n": false, "<!-- hopblast lesson 2 -->\n": true} {
		v := editor(t)
		v.Fill("Lesson text", mark+priced)
		if got := v.Bodies(document.Drafts); !slices.Equal(got, []string{mark + priced}) {
			t.Errorf("the drafts are %q", got)
		}
		markedTwice := linkTo(t, "<!-- hopblast lesson 2 -->\n"+mark+priced)
		for _, url := range []string{v.ShareLink(), markedTwice} {
			reader := pagetest.NewBrowser(t).Open(url)
			reader.Sees("How many days?")
			if hasMaths {
				reader.Lacks(prices)
			} else {
				reader.Sees(prices)
			}
		}
	}
}
