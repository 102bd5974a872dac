package board

import (
	"fmt"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// The elements that the host or the keyboard must find.
const (
	CanvasID = "canvas"
	BoardID  = "board"
	typingID = "typing" // an unseen text field, without which a phone shows no keyboard
)

// A Chooser is a mode that does not draw, but acts on cells.
type Chooser interface {
	// Choose is a click, a tap or Enter on a cell, which may be off the board.
	Choose(cell grid.Cell)
	// Key reports whether the mode used a key that was pressed on the board.
	Key(e *ui.Event) bool
}

// A Sweeper is a chooser that follows a drag, which would otherwise move the view.
type Sweeper interface{ Sweep(cell grid.Cell) }

// A Pointer is a chooser that follows a mouse with no button down. Point reports whether the page has changed.
type Pointer interface{ Point(cell grid.Cell) bool }

// A Stage is the element that holds the canvas. It sends the pointer and the keys to a pen or else a chooser.
type Stage struct {
	View     *Viewport
	Pen      *Pen
	Chooser  Chooser
	Keyboard browser.Keyboard
	Device   *browser.Device
	// Describe says what is on a cell.
	Describe func(cell grid.Cell) string
	// Yields reports whether a key is for the page, even on the board.
	Yields func(key string) bool
	// Scrolls leaves the wheel to the page around, unless Ctrl is down.
	Scrolls bool

	presses    []press
	field      string // all that the typing field holds. To empty it while it has the focus would confuse a keyboard that composes.
	showCursor bool
	byKeyboard bool
}

// TakeFocusFrom keeps the cursor on show, since the element that has the focus outlasts its stage.
func (s *Stage) TakeFocusFrom(old *Stage) {
	s.showCursor, s.byKeyboard = old.showCursor, old.byKeyboard
}

// Cursor draws the keyboard's cell, while the keyboard is on the board.
func (s *Stage) Cursor() []scene.Shape {
	if !s.showCursor {
		return nil
	}
	return picture.Cursor(s.View.Cursor, s.View.View())
}

// Node puts the poster, if there is one, where the canvas is still blank.
func (s *Stage) Node(name string, poster *ui.Node) *ui.Node {
	camera := s.View.Camera()
	corner := camera.OnScreen(scene.Point{})
	return ui.El("div#"+BoardID+".stage",
		ui.Role("application"), ui.Label(name), ui.Attr("tabindex", 0), ui.When(s.Pen != nil && s.Pen.tool == hand, ui.Class("panning")),
		ui.When(!s.Device.Touch, ui.Attr("aria-description", text.Say("editor.howToMove"))),
		// Where cell [1,1] starts, and the side of a cell: for programs that drive the page.
		ui.Attr("data-camera", fmt.Sprintf("%v %v %v", corner.X, corner.Y, camera.CellSize())),
		ui.On("pointerdown", s.pointerDown), ui.On("pointermove", s.pointerMove),
		ui.On("pointerup", s.pointerUp), ui.On("pointercancel", s.pointerUp), ui.On("wheel", s.wheel),
		ui.When(s.Pen == nil, ui.On("pointerleave", s.pointerLeave)),
		// Left to itself, the mousedown that follows a tap would take the focus from the typing field.
		ui.On("mousedown", func(e *ui.Event) { e.Handled = true }),
		ui.On("keydown", s.key), ui.On("paste", s.paste),
		ui.On("focusin", func(*ui.Event) { s.showCursor, s.byKeyboard = s.showCursor || !s.Device.Touch || s.Pen != nil, true }),
		ui.On("focusout", func(*ui.Event) { s.showCursor, s.field = false, "" }),
		ui.El("canvas#"+CanvasID),
		poster,
		ui.El("p#spoken.unseen", ui.Attr("aria-live", "polite"), s.spoken()),
		ui.El("input#"+typingID+".live", ui.Label(text.Say("editor.typing")), ui.Attr("tabindex", -1),
			ui.Attr("value", s.field), widget.RawText,
			ui.On("input", s.typeText)))
}

func (s *Stage) wheel(e *ui.Event) {
	if !s.Scrolls || e.Command {
		s.View.wheel(e)
	}
}

// spoken is what a screen reader says as the cursor moves.
func (s *Stage) spoken() string {
	if !s.showCursor || !s.byKeyboard {
		return ""
	}
	cell := s.View.Cursor
	where := text.Say("editor.onCell", "row", cell.Row+1, "column", cell.Col+1, "what", s.Describe(cell))
	if s.Pen == nil {
		return where
	}
	return text.Sentences(where, s.Pen.spoken())
}
