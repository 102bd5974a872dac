package playground

import (
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/scene"
	"github.com/hopblast/hopblast/internal/ui"
	"github.com/hopblast/hopblast/solver/grid"
)

// A stroke lasts from a press to its release, and is one step of the history.
type stroke struct {
	pointer int
	last    grid.Cell
	moved   bool
	drawn   puzzle.Grid
}

const mainButton = 1

func (d *desk) cellUnder(e *ui.Event) grid.Cell { return d.camera().CellAt(scene.Pt(e.X, e.Y)) }

func (d *desk) pointerDown(e *ui.Event) {
	cell := d.cellUnder(e)
	if e.Buttons != mainButton || d.stroke != nil || !d.grid().Has(cell) {
		return
	}
	e.Capture = true
	d.app.host.Focus(boardID)
	d.cursor, d.showCursor = cell, d.about.typist
	d.stroke = &stroke{pointer: e.Pointer, last: cell, drawn: d.grid()}
	if !d.about.typist || d.brush == d.about.blank {
		d.stroke.drawn = d.game.paint(d.stroke.drawn, d.brush, []grid.Cell{cell})
	}
}

func (d *desk) pointerMove(e *ui.Event) {
	s := d.stroke
	if s == nil || s.pointer != e.Pointer {
		return
	}
	// The release may have been lost, to a menu or another window.
	if e.Buttons&mainButton == 0 {
		e.Handled = true
		d.endStroke()
		return
	}
	cell := d.cellUnder(e)
	if cell == s.last {
		return
	}
	// A fast pointer skips cells, so the stroke is a line from where it was last seen.
	line := puzzle.Line(s.last, cell)
	if d.about.walked {
		line = puzzle.SideBySide(line)
	}
	s.drawn, s.last, s.moved = d.game.paint(s.drawn, d.brush, line), cell, true
	d.cursor, e.Handled = s.drawn.Nearest(cell), true
}

func (d *desk) pointerUp(e *ui.Event) {
	if s := d.stroke; s != nil && s.pointer == e.Pointer {
		d.endStroke()
		if e.Touch && d.about.typist && !s.moved && d.brush != d.about.blank {
			d.app.host.Focus(typingID)
		}
	}
}

func (d *desk) endStroke() {
	if s := d.stroke; s != nil {
		d.stroke = nil
		d.editGrid(s.drawn)
	}
}
