package board_test

import (
	"testing"

	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestASheetHasWhatItsGridNeeds(t *testing.T) {
	v := pagetest.Visit(t)
	v.App.Device.Narrow = true
	resize := func(from, cols string) {
		v.Press("Size: " + from)
		v.Fill("", cols) // the first field
		v.Submit("Resize")
	}
	v.Press("Words and tools")
	v.Sees("DrawErase")
	v.Lacks("Rectangle")
	v.Lacks("Zoom in")

	resize("4 × 4", "12")
	v.Sees("DrawEraseLineRectangleFill")
	v.Lacks("Zoom in")
	v.Keys("+")
	v.Press("Fit the board", "Fill")
	v.Lacks("Zoom in")

	resize("12 × 4", "4")
	v.Sees("DrawEraseFill")
	resize("4 × 4", "17")
	v.Press("Zoom in", "Move the view")
	resize("17 × 4", "4")
	v.Press("Move the view", "Draw")
	v.Lacks("Move the view")
}

func TestTheTopOfASheetLeadsToItsTools(t *testing.T) {
	v := pagetest.Visit(t)
	v.App.Device.Narrow = true
	v.Press("Words and tools", "More tools")
	if v.Focused != "first-tools" {
		t.Errorf("the focus is on %q", v.Focused)
	}
}

func TestAPhoneSaysHowToTypeAndKeepsTheLetterBrushInItsSheet(t *testing.T) {
	v := pagetest.Visit(t)
	v.App.Device.Narrow, v.App.Device.Touch = true, true
	v.Sees("Tap a tile and type.")
	v.Lacks("Letter")
	v.Press("Words and tools", "Next letter", "Words and tools")
	v.Drag(1, 1, 1, 2)
	v.HasGrid("BBDF DGAY AEED RFND")
}
