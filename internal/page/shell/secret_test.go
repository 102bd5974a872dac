package shell_test

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/place"
)

func playLink(words, rows string) string {
	return link.Make(pagetest.Site, record.Record{Puzzle: puzzle.Sketch(puzzle.Boggle, words, rows), Mode: "play"})
}

// clickable lists what can be pressed, but for what is hidden.
func clickable(n *ui.Node) (all []*ui.Node) {
	if _, hidden := n.Attr("hidden"); hidden {
		return nil
	}
	if n.Tag == "button" && n.Handlers != nil {
		return []*ui.Node{n}
	}
	for _, child := range n.Children {
		all = append(all, clickable(child)...)
	}
	return all
}

func press(v *pagetest.Tab, button *ui.Node) {
	for _, h := range button.Handlers {
		if h.Type == "click" {
			v.Do(h.Do, &ui.Event{})
		}
	}
}

// Every button is pressed from every view that four presses can reach, unless its words have been met before.
func TestNoControlLeadsOutOfAGameWithItsPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	challenge := pagetest.Site + "#challenge=" + link.Pack("1 boggle QUIZ\nQXVU VXIX ZVXV XXVV\n1x1-1x4-2x3-3x1")
	for _, url := range []string{playLink("QUIZ", "QXVU VXIX ZVXV XXVV"), pagetest.Site + "#puzzles=island&day=2000-01-03", challenge} {
		met := map[string]bool{}
		for queue := [][]int{nil}; len(queue) > 0; queue = queue[1:] {
			b := pagetest.NewBrowser(t)
			b.Time = 1e12
			v := b.Open(url)
			secret, names := v.App.Place().Puzzle(), ""
			for _, at := range queue[0] {
				button := clickable(v.InReach())[at]
				names += pagetest.TextOf(button) + " → "
				press(v, button)
			}
			p := v.App.Place()
			if strings.Contains(names, "Show the best") || strings.Contains(names, "Give up") {
				continue
			}
			if p.Puzzle().Grid().Equal(secret.Grid()) && (p.Mode != place.Play || !p.Secret()) {
				t.Errorf("%s shows the puzzle solved", names)
			}
			pagetest.Walk(v.App.View(), func(n *ui.Node) {
				if value, _ := n.Attr("value"); strings.Contains(value, strings.Join(secret.Grid(), "\n")) {
					t.Errorf("%s puts the puzzle in a field", names)
				}
			})
			for at, button := range clickable(v.InReach()) {
				label, _ := button.Attr("aria-label")
				if name := label + pagetest.TextOf(button); !met[name] && len(queue[0]) < 4 {
					met[name], queue = true, append(queue, append(queue[0][:len(queue[0]):len(queue[0])], at))
				}
			}
		}
		if !met["Try it"] {
			t.Errorf("the walk from %s does not reach the lesson editor", url)
		}
	}
}

func TestAGameThatIsDealtCanBeWon(t *testing.T) {
	v := pagetest.NewBrowser(t).Open(playLink("QUIZ", "QU IZ"))
	for range 20 {
		v.Press("Shuffle")
		for range v.App.Place().Puzzle().Questions() {
			v.Lacks("Impossible")
			v.PlayBest(0)
			v.Press("Next")
		}
	}
}

func TestOwnPuzzlesOpenInBuildAfterAGame(t *testing.T) {
	for _, leave := range []func(*pagetest.Tab){
		func(v *pagetest.Tab) { v.Import("2\nAB\nCD") },
		func(v *pagetest.Tab) { v.Press("Puzzles", "Back to Build") },
	} {
		v := pagetest.NewBrowser(t).Open(playLink("QUIZ", "QU IZ"))
		if leave(v); v.App.Place().Mode != place.Build || v.App.Place().Sort != place.Work {
			t.Errorf("it opens as %+v", v.App.Place().State)
		}
	}
}
