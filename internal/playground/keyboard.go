package playground

import (
	"strings"

	"github.com/hopblast/hopblast/internal/ui"
	"github.com/hopblast/hopblast/solver/grid"
)

var arrows = map[string]grid.Cell{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1},
}

// PageKey handles a key that no element wanted.
func (a *App) PageKey(e *ui.Event) {
	if a.dialog != nil || !e.Command || e.InField && e.Value != "" {
		return
	}
	switch key := strings.ToLower(e.Key); {
	case key == "y", key == "z" && e.Shift:
		a.desk.redo()
	case key == "z":
		a.desk.undo()
	default:
		return
	}
	e.Handled = true
}

func (d *desk) boardKey(e *ui.Event) {
	if e.Command || e.Alt {
		return
	}
	step, isArrow := arrows[e.Key]
	switch {
	case isArrow:
		d.cursor = d.grid().Nearest(grid.Cell{Row: d.cursor.Row + step.Row, Col: d.cursor.Col + step.Col})
	case e.Key == "Enter" && d.about.typist:
		// Typing has already moved on from a full row.
		if d.cursor.Col > 0 {
			d.cursor = d.grid().Nearest(grid.Cell{Row: d.cursor.Row + 1})
		}
	case e.Key == "Enter", e.Key == " ":
		d.put(d.brush)
	case e.Key == "Backspace" && d.about.typist && d.grid().At(d.cursor) == d.about.blank:
		d.advance(-1)
		d.put(d.about.blank)
	case e.Key == "Backspace", e.Key == "Delete":
		d.put(d.about.blank)
	case len([]rune(e.Key)) == 1:
		d.typeText(e.Key)
	default:
		return
	}
	d.showCursor, e.Handled = true, true
}

// typeText puts each character at the cursor. The last one becomes the brush.
func (d *desk) typeText(text string) {
	for _, char := range strings.ToUpper(strings.TrimSpace(text)) {
		if !strings.ContainsRune(d.about.chars, char) {
			d.app.tell("A " + d.about.noun + " cannot hold “" + string(char) + "”.")
			return
		}
		d.brush = byte(char)
		if d.put(d.brush); d.about.typist {
			d.advance(1)
		}
	}
}

func (d *desk) put(char byte) { d.editGrid(d.game.paint(d.grid(), char, []grid.Cell{d.cursor})) }

// advance moves the cursor in reading order, and stops at either end.
func (d *desk) advance(cells int) {
	g := d.grid()
	at := min(max(d.cursor.Row*g.Cols()+d.cursor.Col+cells, 0), g.Rows()*g.Cols()-1)
	d.cursor = grid.Cell{Row: at / g.Cols(), Col: at % g.Cols()}
}
