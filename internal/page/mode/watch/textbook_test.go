package watch_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

const room = "******\n*111**\n#111$*\n*111**\n******"

// strip gives the name of each entry, the one just taken first.
func strip(v *pagetest.Tab, class string) (names []string) {
	pagetest.Walk(v.App.View(), func(n *ui.Node) {
		if classes, _ := n.Attr("class"); n.Tag == "button" && slices.Contains(strings.Fields(classes), class) {
			name, _ := n.Attr("aria-label")
			names = append(names, strings.NewReplacer("row ", "", ", column ", ",").Replace(name))
		}
	})
	return names
}

func TestTheFrontierIsShownInTheOrderThatItLeaves(t *testing.T) {
	for method, want := range map[string]string{
		"Breadth-first search":     "3,2: g 1, just taken | 3,3: g 2, just added | 4,2: g 2, just added | 2,2: g 2, just added",
		"Depth-first search":       "3,2: g 1, just taken | 2,2: g 2, just added | 4,2: g 2, just added | 3,3: g 2, just added",
		"Greedy best-first search": "3,2: h 2, just taken | 3,3: h 1, just added | 4,2: h 3, just added | 2,2: h 3, just added",
	} {
		v := watchText(t, room)
		v.Choose("Method", method)
		v.Fill("Step", "7")
		if got := strings.Join(strip(v, "entry"), " | "); got != want {
			t.Errorf("%s shows %s", method, got)
		}
	}
}

func TestALongQueueShowsItsHeadAndWhatWasJustAdded(t *testing.T) {
	row := "*" + strings.Repeat("1", 38) + "*\n"
	v := watchText(t, strings.Repeat("*", 20)+"#"+strings.Repeat("*", 19)+"\n"+strings.Repeat(row, 30)+strings.Repeat("*", 40))
	v.Choose("Method", "Breadth-first search")
	for step := 400; strip(v, "added") == nil; step++ {
		v.Fill("Step", strconv.Itoa(step))
	}
	if entries := strip(v, "entry"); len(entries) > 11 || !strings.HasSuffix(entries[len(entries)-1], "just added") {
		t.Errorf("the strip is %q", entries)
	}
	v.Sees("+")
}

func TestPointingGoesBothWays(t *testing.T) {
	v := watchText(t, room)
	v.Fill("Step", "7")
	before, _ := v.App.Scene()
	v.Point("pointermove", 0, 2, 2)
	if got := strip(v, "pointed"); len(got) != 1 || !strings.HasPrefix(got[0], "2,2:") {
		t.Errorf("pointing at a cell marks %q", got)
	}
	v.Point("pointermove", 0, 1, 1)
	v.Fire("row 2, column 2: g 2, just added", "pointermove", ui.Event{Pointer: 1})
	if after, _ := v.App.Scene(); len(after.SVG("", scene.Light).String()) <= len(before.SVG("", scene.Light).String()) {
		t.Error("pointing at an entry marks no cell")
	}
}

func TestAnEstimateThatOvershootsIsFoundOutAndBroken(t *testing.T) {
	v := watchText(t, room)
	v.Choose("Method", "A*")
	v.Sees("never overshoots")
	v.Choose("Estimate", "Manhattan distance")
	v.Sees("never overshoots")
	v.Choose("Weight", "× 2")
	v.Sees("overshoots at 9 cells. From row 2, column 2 it says 6 days, and the truth is 3.")
	link := v.ShareLink()
	pagetest.NewBrowser(t).Open(link).Sees("A* with Manhattan distance × 2")
	v.Press("Break it")
	v.Sees("Wrong by")
	v.Sees("The estimate overshoots")
}

func TestWhatComesNextTakesAnyCellThatTies(t *testing.T) {
	v := watchText(t, room)
	v.Press("What comes next?")
	v.Sees("order hidden")
	for _, try := range []struct {
		row, col int
		want     string
	}{
		{2, 2, "not on the frontier"}, {3, 1, "Right."}, {3, 2, "Right."},
		{2, 2, "Right: it ties with row 3, column 3"}, {3, 4, "that one has g 3, and another has less"},
	} {
		v.Drag(try.row, try.col)
		v.Sees(try.want)
	}
	v.Sees("2 of 3 right")
	v.Press("Back one")
	v.Reload()
	v.Drag(3, 3)
	v.Sees("Right.")
	for range 20 {
		v.Press("Forward one")
	}
	v.Sees("The search is over")
}

func TestExportGivesThePictureOnScreenAndTheWholeReplay(t *testing.T) {
	v := watchText(t, room)
	v.Fill("Step", "7")
	steps, _ := strconv.Atoi(v.Value("Step", "max"))
	v.Press("Export", "The same, sharp at any size", "as an animation for slides")
	if !strings.Contains(v.Saved["hopblast-island.svg"], "step 7 of") || v.Saved["hopblast-island.gif"] == "" || len(v.Frames) != steps {
		t.Errorf("%d frames for %d steps, and the files %v", len(v.Frames), steps, slices.Collect(maps.Keys(v.Saved)))
	}
	for _, stop := range []string{"Cancel", "Close"} {
		clear(v.Saved)
		v.Hold = true
		v.Press("as an animation for slides", stop)
		v.Hold = false
		if v.Settle(); len(v.Saved) > 0 || len(v.Frames) != 1 || stop == "Close" && v.Value("Step", "value") != "7" {
			t.Errorf("after %s it made %d frames", stop, len(v.Frames))
		}
	}
}
