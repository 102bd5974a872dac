package shell_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestAWordThatIsOnlyTypedIsUsedEverywhere(t *testing.T) {
	for _, button := range []string{"Watch", "Play", "Export", "Shuffle", "Clear"} {
		v := pagetest.Visit(t)
		v.Fill("word", "fee")
		if v.Press(button); v.App.Place().Puzzle().Word() != "FEE" {
			t.Errorf("after %s the words are %v", button, v.App.Place().Puzzle().Words)
		}
	}
}

func TestAWordThatIsPastedOnATileIsTyped(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("2\nAB\nCD")
	v.Drag(1, 2)
	if !v.Fire(board.BoardID, "paste", ui.Event{Pasted: "dog\n"}) || v.Fire(board.BoardID, "paste", ui.Event{Pasted: "AB\nCD"}) {
		t.Error("the board takes a puzzle, or leaves a word")
	}
	v.HasGrid("AD OG")
}

func TestRedoShowsTheMapThatItEdits(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("****\n#.$*\n****\n\n*****\nA..$*\n*****")
	v.Drag(2, 2)
	edited := v.App.Place().Puzzle().Grid()
	v.App.Place().Show(1)
	v.Press("Undo")
	v.App.Place().Show(1)
	if v.Press("Redo"); !slices.Equal(v.App.Place().Puzzle().Grid(), edited) {
		t.Errorf("%v is on show", v.App.Place().Puzzle().Grid())
	}
}

func TestAShrunkMapSaysThatItsTreasureIsGone(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("******\n#...$*\n******")
	v.Press("6 × 3")
	v.Fill("", "4")
	v.Submit("")
	v.Sees("The treasure did not fit")
}

func TestALinkThatIsCutInsideItsStartSaysSo(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("*#*********#**\n*.........5$**\n**************")
	v.App.Place().Start = &v.App.Place().Puzzle().Grid().Find('#')[1]
	whole := v.ShareLink()
	for end := strings.Index(whole, "&start") + len("&start"); end < len(whole); end++ {
		v.Open(whole[:end]).Sees("The end of this link is cut off")
	}
	for _, sound := range []string{whole, strings.Replace(whole, "00001x00012", "1x12", 1)} {
		if opened := v.Open(sound).App.Place(); opened.Start == nil || opened.Start.Col != 11 {
			t.Errorf("%s starts at %v", sound, opened.Start)
		}
	}
}
