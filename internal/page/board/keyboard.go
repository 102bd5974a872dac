package board

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// StepOf returns how far a key moves the cursor.
func StepOf(key string) grid.Cell { return steps[key] }

var steps = map[string]grid.Cell{
	"ArrowUp":    {Row: -1},
	"ArrowDown":  {Row: 1},
	"ArrowLeft":  {Col: -1},
	"ArrowRight": {Col: 1},
	"PageUp":     {Row: -10},
	"PageDown":   {Row: 10},
	"Home":       {Col: -grid.MaxSide},
	"End":        {Col: grid.MaxSide},
}

// beside returns the cell that a step takes the cursor to.
func (v *Viewport) beside(step grid.Cell) grid.Cell {
	return v.grid().Nearest(grid.Cell{Row: v.Cursor.Row + step.Row, Col: v.Cursor.Col + step.Col})
}

func (s *Stage) key(e *ui.Event) {
	// Ctrl with Alt is how many keyboards type # and $.
	if e.Command && !e.Alt || e.Alt && len(e.Key) > 1 || s.Yields(e.Key) {
		return
	}
	switch step := StepOf(e.Key); {
	case s.Pen != nil:
		if !s.Pen.key(e) {
			return
		}
		s.showCursor = true
	case s.Chooser.Key(e):
	case step != grid.Cell{}:
		s.View.Cursor, s.showCursor = s.View.beside(step), true
		s.point(s.View.Cursor)
	case e.Key == "Enter" || e.Key == " ":
		s.Chooser.Choose(s.View.Cursor)
		s.showCursor = true
	default:
		return
	}
	s.byKeyboard, e.Handled = true, true
	s.View.PointAt(s.View.Cursor)
}

// TakeKey brings the keyboard to the board, with a key that was pressed away from it.
func (s *Stage) TakeKey(e *ui.Event) bool {
	s.Keyboard.Focus(BoardID)
	s.key(e)
	return e.Handled
}

// paste types one word at the cursor, on a board that is typed on. Anything longer is a puzzle, for Import.
func (s *Stage) paste(e *ui.Event) {
	words := strings.Fields(strings.ToUpper(text.Narrow(e.Pasted)))
	if s.Pen != nil && s.Pen.kind.Typed && len(words) == 1 && strings.Trim(words[0], s.Pen.kind.Chars) == "" && !e.InField {
		s.Pen.typeText(words[0])
		e.Handled = true
	}
}

// typeText takes what a phone's keyboard has put in the unseen field.
func (s *Stage) typeText(e *ui.Event) {
	if s.Pen != nil {
		s.Pen.retype(s.field, e.Value)
	}
	s.field = e.Value
}

// Shortcut reports whether it used a key that was pressed away from the board, as after a click on a button.
func (s *Stage) Shortcut(e *ui.Event) bool {
	switch {
	case s.View.Shortcut(e.Key):
		return true
	case s.Pen != nil:
		return s.Pen.Shortcut(e.Key)
	}
	// Space, Enter and the arrows belong to whatever has the focus.
	return (len(e.Key) == 1 && e.Key != " " || e.Key == "Backspace") && s.Chooser.Key(e)
}
