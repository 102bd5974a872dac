package board_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestTypingFillsTheBoardInReadingOrder(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Clear")
	v.Keys("c", "a", "t", "s", "Enter", "x", "Backspace", "d", "Enter", "7")
	v.HasGrid("CATS D... .... ....")
	v.Sees("A board cannot hold “7”.")
}

func TestAStrokeIsOneStepAndEndsWhenTheButtonIsFoundUp(t *testing.T) {
	v := pagetest.Visit(t)
	v.Point("pointerdown", pagetest.MainButton, 4, 1)
	v.Point("pointermove", pagetest.MainButton, 4, 9)
	v.Point("pointermove", 0, 3, 3)
	v.Point("pointermove", 0, 1, 1)
	v.HasGrid("AEDF DGAY AEED AAAA")
	v.Press("Undo")
	v.Sees("13 steps")
}

func TestTools(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Clear", "More tools", "Line")
	v.Drag(1, 1, 1, 4, 4, 4)
	v.HasGrid("A... .A.. ..A. ...A")
	v.Press("Next letter", "Fill")
	v.Drag(1, 4)
	v.HasGrid("ABBB .ABB ..AB ...A")
	v.Press("Rectangle")
	v.Drag(4, 2, 1, 1, 3, 0)
	v.HasGrid("ABBB .ABB BBAB BB.A")
	v.Press("Erase")
	v.Drag(1, 4, 4, 4)
	v.HasGrid("ABB. .AB. BBA. BB..")
}

func TestToolsWorkFromTheKeyboard(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Clear")
	v.Keys("]", " ", "End", " ", "ArrowDown", " ", "Home", "Escape")
	v.HasGrid("AAAA .... .... ....")
	v.Sees("Row 2, column 1: blank. Line tool.")
}

func TestTheTreasureAndGatesCanBeDragged(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("*****\nA.3$*\n*...*\n*****")
	v.Drag(2, 4, 2, 3, 9, 9)
	v.Drag(2, 1, 2, 2, 3, 3)
	v.HasGrid("***** *.3.* *..$* **A**")
	v.Drag(4, 3)
	v.HasGrid("***** *.3.* *..$* **5**")
}

func TestZoomKeepsThePointUnderTheWheel(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Chimp Island")
	at := scene.Pt(200, 260)
	_, before := v.App.Scene()
	v.Fire(board.BoardID, "wheel", ui.Event{X: at.X, Y: at.Y, Wheel: -300})
	v.Reload()
	_, after := v.App.Scene()
	if after.Cell != 2*before.Cell || after.InScene(at).Minus(before.InScene(at)).Length() > 1 {
		t.Errorf("went from %+v to %+v", before, after)
	}
	v.Press("Fit the map")
	if _, fitted := v.App.Scene(); fitted != before {
		t.Error("Fit must show the whole map again")
	}
}

func TestAPensEraserErasesAndOtherButtonsDoNothing(t *testing.T) {
	const penEraser, rightButton, middleButton = 32, 2, 4
	v := pagetest.Visit(t)
	for row, buttons := range []int{penEraser, rightButton, middleButton} {
		v.Point("pointerdown", buttons, row+1, 1)
		v.Point("pointermove", buttons, row+1, 3)
		v.Point("pointerup", 0, row+1, 3)
	}
	v.HasGrid("...F DGAY AEED RFND")
}
