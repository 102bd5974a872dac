package board

import (
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// keyboard stands for the pointer of a stroke that keys draw.
const keyboard = -1

// shortcutKeys go on to the page, so no cell can be given one by typing.
const shortcutKeys = "+=-0/[]?"

// key reports whether the pen used a key that was pressed on the board.
func (pen *Pen) key(e *ui.Event) bool {
	cursor := &pen.view.Cursor
	switch step := StepOf(e.Key); {
	case step != grid.Cell{}:
		pen.move(step, e.Shift)
	case e.Key == "Escape" && pen.stroke != nil:
		pen.stroke = nil
	case e.Key == "Enter" && pen.kind.Typed && pen.tool == pencil:
		// Typing has already moved on from a full row.
		if cursor.Col > 0 {
			*cursor = pen.grid().Nearest(grid.Cell{Row: cursor.Row + 1})
		}
	case e.Key == " " && pen.kind.Typed && pen.tool == pencil: // as between typed words
	case e.Key == "Enter", e.Key == " ":
		pen.useTool()
	case e.Key == "Backspace" && pen.kind.Typed:
		pen.backspace()
	case e.Key == "Backspace", e.Key == "Delete":
		pen.erase()
	case utf8.RuneCountInString(e.Key) == 1 && !strings.Contains(shortcutKeys, e.Key):
		pen.typeText(e.Key)
	default:
		return false
	}
	return true
}

func (pen *Pen) move(step grid.Cell, drawing bool) {
	from, to := pen.view.Cursor, pen.view.beside(step)
	pen.typed = nil
	switch {
	case pen.stroke != nil:
		pen.extend(to)
	case drawing && pen.stillCarries():
		pen.stroke = pen.carried
		pen.extend(to)
		pen.Lift()
	case drawing && (pen.tool == pencil || pen.tool == eraser):
		pen.begin(keyboard, pen.tool, from)
		pen.extend(to)
		pen.Lift()
	}
	pen.view.Cursor = to
}

func (pen *Pen) stillCarries() bool {
	s := pen.carried
	return s != nil && pen.tool == pencil && s.last == pen.view.Cursor && s.drawn.Equal(pen.grid())
}

func (pen *Pen) erase() {
	pen.Lift()
	pen.edit(pen.kind.Erase(pen.grid(), []grid.Cell{pen.view.Cursor}))
}

// A typedLetter is where one went, and where that left the cursor.
type typedLetter struct{ at, then grid.Cell }

// backspace erases the letter just typed, or else the one at the cursor, or else the one before.
func (pen *Pen) backspace() {
	switch cursor := &pen.view.Cursor; {
	case pen.typed != nil && pen.typed.then == *cursor && pen.grid().Has(pen.typed.at):
		*cursor = pen.typed.at
	case pen.grid().At(*cursor) == pen.kind.Blank:
		pen.advance(-1)
	}
	pen.typed = nil
	pen.erase()
}

// retype follows a text field from one value to the next. A keyboard that composes words sends the whole word again with each letter.
func (pen *Pen) retype(before, after string) {
	old, fresh := []rune(strings.ToUpper(text.Narrow(before))), []rune(strings.ToUpper(text.Narrow(after)))
	for len(old) > 0 && len(fresh) > 0 && old[0] == fresh[0] {
		old, fresh = old[1:], fresh[1:]
	}
	for _, char := range old {
		if strings.ContainsRune(pen.kind.Chars, char) {
			pen.backspace()
		}
	}
	pen.typeText(string(fresh))
}

// useTool acts at the cursor. A line or a rectangle takes a press at either end.
func (pen *Pen) useTool() {
	switch {
	case pen.stroke != nil:
		pen.Lift()
	case pen.tool == pencil:
		pen.put(byte(pen.brush))
	case pen.tool == straightLine, pen.tool == rectangle:
		pen.begin(keyboard, pen.tool, pen.view.Cursor)
	case pen.tool != hand:
		pen.begin(keyboard, pen.tool, pen.view.Cursor)
		pen.Lift()
	}
}

// typeText puts each character at the cursor. The last one becomes the brush.
func (pen *Pen) typeText(typed string) {
	pen.Lift()
	for _, char := range strings.ToUpper(strings.Join(strings.Fields(text.Narrow(typed)), "")) {
		if !strings.ContainsRune(pen.kind.Chars, char) {
			pen.notices.Tell(text.Say(pen.kind.Stranger, "char", string(char)))
			continue
		}
		at := pen.view.Cursor
		pen.put(byte(char))
		if !pen.kind.Typed || byte(char) != pen.kind.Blank {
			pen.chooseBrush(byte(char))
		}
		if pen.kind.Typed {
			pen.advance(1)
			pen.typed = &typedLetter{at, pen.view.Cursor}
		}
	}
}

func (pen *Pen) put(char byte) { pen.edit(pen.paint(pen.grid(), pen.grid(), char, pen.view.Cursor)) }

// advance moves the cursor in reading order, and stops at either end.
func (pen *Pen) advance(cells int) {
	g, cursor := pen.grid(), &pen.view.Cursor
	at := min(max(cursor.Row*g.Cols()+cursor.Col+cells, 0), g.Rows()*g.Cols()-1)
	*cursor = grid.Cell{Row: at / g.Cols(), Col: at % g.Cols()}
}

// spoken is what a screen reader adds after naming a cell.
func (pen *Pen) spoken() string {
	var tool, stroke string
	if pen.tool != pencil {
		tool = text.Say("editor.usingTool", "name", text.Say(tools[pen.tool].name))
	}
	if pen.stroke != nil {
		stroke = text.Say("editor.finishStroke")
	}
	return text.Sentences(tool, stroke)
}
