package workbench

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/build"
	"github.com/hopblast/hopblast/internal/page/editor"
	"github.com/hopblast/hopblast/internal/page/place"
)

// Coding makes the mode Code, which is Build with a program beside it. Only the largest of the page's programs has it.
type Coding func(CodeParts) Coder

// CodeParts are what that mode is given.
type CodeParts struct {
	Needs
	Place    *place.Place
	Build    *build.Mode
	Viewport *editor.Viewport
}

// A Coder is that mode.
type Coder interface {
	mode
	// Command reports whether it used a key, wherever that was pressed.
	Command(e *ui.Event) bool
	// Program is the one on show, as a link holds it.
	Program() string
	// Player is the controls of the program's replay.
	Player() *ui.Node
	Moving() bool
	Tick(milliseconds float64)
}

// Modes lists those that a place has.
func (w *Workbench) Modes() []place.Mode {
	if w.Navigator.OffersCode(w.place) {
		return append(w.kind.Modes(), place.Code)
	}
	return w.kind.Modes()
}

// Command reports whether it used a key that counts even in a field.
func (w *Workbench) Command(e *ui.Event) bool { return w.coder != nil && w.coder.Command(e) }

// Program is the one on show in Code, or "".
func (w *Workbench) Program() string {
	if w.coder == nil {
		return ""
	}
	return w.coder.Program()
}

// arrangeCode has the verdict above the board, or on a phone a sheet that holds either the program or the brushes.
func (w *Workbench) arrangeCode(*ui.Node) arrangement {
	a := arrangement{palette: []*ui.Node{w.mode.Controls(), w.coder.Player()}, details: w.mode.Details()}
	switch {
	case !w.Device.Narrow:
		a.answerFirst, a.footer = true, ui.El("div.footer", w.stage.Pen.ToolsAtHand(), ui.El("p.hint", w.mode.Hint(w.Device.Touch)), w.stage.View.Buttons(w.kind.Fit))
	case w.sheetOpen:
		a.handle, a.palette = w.handle(), []*ui.Node{w.mode.Controls(), w.stage.Pen.ToolsAtHand()}
	default:
		a.handle, a.palette, a.classes = w.handle(), a.palette[1:], ui.Class("sheet-open")
	}
	return a
}
