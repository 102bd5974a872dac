package board_test

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func shift(v *pagetest.Tab, key string, times int) {
	for range times {
		v.Key(ui.Event{Key: key, Shift: true})
	}
}

func TestWhatIsCarriedByKeysLeavesNoTrail(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("**A*B****\n*...*..$*\n*********")
	v.Keys("ArrowDown", "End", "ArrowLeft")
	shift(v, "ArrowLeft", 5)
	v.HasGrid("**A*B**** *.$.*...* *********")
	v.Keys("ArrowUp")
	shift(v, "ArrowRight", 4)
	v.HasGrid("****B*A** *.$.*...* *********")
	v.Drag(1, 7, 1, 5)
	v.HasGrid("****A*B** *.$.*...* *********")
}

func TestBackspaceErasesWhatWasJustTypedAndSpaceNothing(t *testing.T) {
	v := pagetest.Visit(t)
	v.Drag(1, 1)
	v.Keys("a", "x", "Backspace", "e", " ")
	v.HasGrid("AEDF DGAY AEED RFND")
	v.Drag(4, 3)
	v.Keys("x", "y", "Backspace", "Backspace")
	v.HasGrid("AEDF DGAY AEED RF..")
}

func TestAClickThatSlipsIsStillAClick(t *testing.T) {
	for name, want := range map[string]int{"Super Boggle": 0, "Chimp Island": 1} {
		v := pagetest.Visit(t)
		v.Press(name)
		before := strings.Join(v.App.Place().Puzzle().Grid(), "")
		_, camera := v.App.Scene()
		edge := camera.OnScreen(scene.Pt(2*scene.Unit, 1.5*scene.Unit))
		v.Fire(board.BoardID, "pointerdown", ui.Event{X: edge.X - 1, Y: edge.Y, Buttons: pagetest.MainButton})
		v.Fire(board.BoardID, "pointermove", ui.Event{X: edge.X + 1, Y: edge.Y, Buttons: pagetest.MainButton})
		v.Fire(board.BoardID, "pointerup", ui.Event{X: edge.X + 1, Y: edge.Y})
		changed := 0
		for i, char := range []byte(strings.Join(v.App.Place().Puzzle().Grid(), "")) {
			if char != before[i] {
				changed++
			}
		}
		if changed != want {
			t.Errorf("%s: %d cells changed, want %d", name, changed, want)
		}
	}
}

func TestOnlyEraseRemovesTheTreasure(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("*****\n#.$.*\n*****")
	v.Drag(2, 3)
	v.Sees("Drag the treasure to move it.")
	v.Drag(2, 2, 2, 4)
	v.HasGrid("***** #5$5* *****")
	v.Press("Erase")
	v.Drag(2, 3)
	v.HasGrid("***** #5.5* *****")
}

func TestAnOpenBorderGetsARemark(t *testing.T) {
	for _, brush := range []string{"Corridor", "Treasure"} {
		v := pagetest.Visit(t)
		v.Press("Chimp Island", brush)
		v.Lacks("only walls and gates on the border")
		v.Drag(1, 2)
		v.Press("Dismiss")
		v.Sees("only walls and gates on the border")
	}
}

func TestComposedTextIsWrittenOnce(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Clear")
	for _, field := range []string{"a", "ae", "aed", "aex", "ae", "aedf", "AEDF", "AEDF ", "AEDF g"} {
		v.Fill("typing", field)
	}
	v.HasGrid("AEDF G... .... ....")
}

func TestAFittedMapStaysFittedWhenTheScreenTurns(t *testing.T) {
	v, untouched := pagetest.Visit(t), pagetest.Visit(t)
	v.Press("More tools", "Move the view")
	v.Drag(2, 2, 3, 3)
	for _, each := range []*pagetest.Tab{v, untouched} {
		each.App.Resize(scene.Screen{Width: 300, Height: 300, Ratio: 1})
	}
	_, got := v.App.Scene()
	if _, want := untouched.App.Scene(); got != want {
		t.Errorf("the camera is %+v, want %+v", got, want)
	}
}
