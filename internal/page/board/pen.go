package board

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/solver/grid"
)

// A tool is a way of putting the brush on the grid.
type tool = int

const (
	pencil tool = iota
	straightLine
	rectangle
	fill
	eraser
	hand
	toolCount
)

// A Pen edits a place's grid.
type Pen struct {
	place   *place.Place
	kind    *kind.Kind
	view    *Viewport
	notices *widget.Notices

	tool     tool
	allTools bool // on a wide screen
	brush    int
	forms    []int // for each of the kind's brushes
	stroke   *stroke
	// carried is the last stroke, if keys carried something by it. The next press goes on with it, as a drag would.
	carried *stroke
	typed   *typedLetter // the last, for Backspace
}

// A stroke lasts from a press to its release, and is one step of the history.
type stroke struct {
	pointer       int
	tool          tool
	first, last   grid.Cell
	moved         bool
	carrying      bool // the treasure or a gate
	before, drawn puzzle.Grid
}

// NewPen takes up the tool and the brush that were last used there.
func NewPen(p *place.Place, view *Viewport, notices *widget.Notices) *Pen {
	k := kind.Of(p.Puzzle().Kind)
	pen := &Pen{place: p, kind: k, view: view, notices: notices, brush: int(k.FirstBrush), forms: make([]int, len(k.Brushes))}
	p.Setting("tool", &pen.tool)
	p.Setting("tools", &pen.allTools)
	p.Setting("brush", &pen.brush)
	for i, brush := range k.Brushes {
		pen.forms[i] = brush.First
		p.Setting("brush/"+strconv.Itoa(i), &pen.forms[i])
	}
	return pen
}

// Follow drops a stroke whose grid has been changed under it.
func (pen *Pen) Follow() {
	if pen.stroke != nil && !pen.stroke.before.Equal(pen.grid()) {
		pen.stroke = nil
	}
}

// Puzzle returns the place's puzzle, with a stroke that is still being drawn.
func (pen *Pen) Puzzle() puzzle.Puzzle {
	if pen.stroke != nil {
		return pen.place.Puzzle().WithGrid(pen.stroke.drawn)
	}
	return pen.place.Puzzle()
}

func (pen *Pen) grid() puzzle.Grid { return pen.place.Puzzle().Grid() }

func (pen *Pen) edit(g puzzle.Grid) { pen.place.Edit(pen.place.Puzzle().WithGrid(g)) }

func (pen *Pen) paint(before, drawn puzzle.Grid, char byte, cells ...grid.Cell) puzzle.Grid {
	after, remark := pen.kind.Paint(before, drawn, char, cells)
	if remark != "" {
		pen.notices.Tell(remark)
	}
	return after
}

func (pen *Pen) begin(pointer int, t tool, cell grid.Cell) {
	s := &stroke{pointer: pointer, tool: t, first: cell, last: cell, before: pen.grid(), drawn: pen.grid()}
	s.carrying = t == pencil && pen.kind.Carry(s.before, cell, cell) != nil
	pen.stroke, pen.typed, pen.view.Cursor = s, nil, cell
	// With the pencil, a click on a tile only chooses it, and one on the treasure may be the start of a drag.
	if t != pencil || !pen.kind.Typed && !s.carrying {
		pen.redraw(cell)
	}
}

func (pen *Pen) extend(cell grid.Cell) {
	if s := pen.stroke; cell != s.last && s.tool != fill {
		from := s.last
		s.last, s.moved, pen.view.Cursor = cell, true, s.before.Nearest(cell)
		pen.redraw(from)
	}
}

// redraw brings the drawn grid up to date. A fast pointer skips cells, so it takes where the pointer was last seen.
func (pen *Pen) redraw(from grid.Cell) {
	s, brush := pen.stroke, byte(pen.brush)
	switch end := s.before.Nearest(s.last); {
	case s.carrying:
		s.drawn = pen.kind.Carry(s.before, s.first, end)
	case s.tool == straightLine:
		s.drawn = pen.paint(s.before, s.before, brush, pen.line(s.first, end)...)
	case s.tool == rectangle:
		s.drawn = pen.paint(s.before, s.before, brush, puzzle.Rectangle(s.first, end)...)
	case s.tool == fill:
		s.drawn = pen.paint(s.before, s.before, brush, s.before.Patch(s.first)...)
	case s.tool == eraser:
		s.drawn = pen.kind.Erase(s.drawn, pen.line(from, s.last))
	default:
		s.drawn = pen.paint(s.before, s.drawn, brush, pen.line(from, s.last)...)
	}
}

func (pen *Pen) line(from, to grid.Cell) []grid.Cell {
	if pen.kind.Walked {
		return puzzle.SideBySide(puzzle.Line(from, to))
	}
	return puzzle.Line(from, to)
}

// Lift makes an edit of the stroke, if there is one.
func (pen *Pen) Lift() {
	s := pen.stroke
	if s == nil {
		return
	}
	if s.carrying && !s.moved && s.pointer != keyboard {
		s.carrying = false
		pen.redraw(s.last)
	}
	pen.stroke, pen.carried = nil, nil
	if s.carrying && s.pointer == keyboard {
		pen.carried = s
	}
	pen.edit(s.drawn)
}
