package board

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// The values of PointerEvent.buttons.
const (
	mainButton   = 1
	middleButton = 4
	penEraser    = 32
)

// How far a press may slip and still be a click or a tap, in CSS pixels.
const (
	mouseSlip  = 4
	fingerSlip = 10
)

// A press is a pointer that is down. One draws or pans, and two pinch.
type press struct {
	pointer  int
	from, at scene.Point
	pans     bool
	dragged  bool // it has turned out not to be a tap
	swept    bool // a sweeper has been told of a cell
}

func (s *Stage) pressOf(e *ui.Event) int {
	return slices.IndexFunc(s.presses, func(p press) bool { return p.pointer == e.Pointer })
}

func (s *Stage) pointerDown(e *ui.Event) {
	if s.pressOf(e) >= 0 {
		s.pointerUp(e) // its release was lost
	}
	if e.Buttons != mainButton && e.Buttons != middleButton && e.Buttons != penEraser || len(s.presses) == 2 {
		return
	}
	at := scene.Pt(e.X, e.Y)
	cell := s.View.Camera().CellAt(at)
	_, sweeps := s.Chooser.(Sweeper)
	draws := s.Pen != nil && (s.Pen.tool != hand || e.Buttons == penEraser)
	pans := e.Buttons == middleButton || !s.View.grid().Has(cell) || !draws && !sweeps
	e.Capture, s.presses = true, append(s.presses, press{pointer: e.Pointer, from: at, at: at, pans: pans})
	switch {
	case len(s.presses) == 2:
		s.startPinch()
	case !pans:
		s.Keyboard.Focus(BoardID)
		s.showCursor, s.byKeyboard = false, false
		if draws {
			s.startStroke(e, cell)
		}
	}
}

// startPinch takes back what the first finger did not mean to draw.
func (s *Stage) startPinch() {
	if s.Pen != nil {
		s.Pen.stroke = nil
	}
	for i := range s.presses {
		s.presses[i].pans, s.presses[i].dragged = true, true
	}
}

func (s *Stage) startStroke(e *ui.Event, cell grid.Cell) {
	t := s.Pen.tool
	if e.Buttons == penEraser {
		t = eraser
	}
	s.showCursor = s.Pen.kind.Typed && t == pencil
	s.Pen.Lift()
	s.Pen.begin(e.Pointer, t, cell)
}

func (s *Stage) pointerMove(e *ui.Event) {
	i := s.pressOf(e)
	if i < 0 {
		e.Handled = s.point(s.View.Camera().CellAt(scene.Pt(e.X, e.Y)))
		return
	}
	p, to := &s.presses[i], scene.Pt(e.X, e.Y)
	slip := float64(mouseSlip)
	if e.Touch {
		slip = fingerSlip
	}
	if !p.dragged && e.Buttons != 0 && to.Minus(p.from).Length() <= slip {
		return
	}
	from := p.at
	p.at, p.dragged, e.Handled = to, p.dragged || e.Buttons != 0, true
	switch sweeper, sweeps := s.Chooser.(Sweeper); {
	case e.Buttons == 0:
		s.pointerUp(e) // the release was lost, to a menu or another window
	case len(s.presses) == 2:
		other := s.presses[1-i].at
		spread := max(to.Minus(other).Length(), 1) / max(from.Minus(other).Length(), 1)
		s.View.shift(from.Plus(other).Times(0.5), to.Plus(other).Times(0.5), spread)
	case p.pans:
		s.View.shift(from, to, 1)
	case sweeps:
		s.sweep(sweeper, p, from)
	case s.Pen.stroke != nil:
		cell := s.View.Camera().CellAt(to)
		e.Handled = cell != s.Pen.stroke.last
		s.Pen.extend(cell)
	}
}

func (s *Stage) point(cell grid.Cell) (changed bool) {
	pointer, points := s.Chooser.(Pointer)
	return points && pointer.Point(cell)
}

func (s *Stage) pointerLeave(e *ui.Event) {
	if e.Direct && !e.Touch {
		s.point(grid.Cell{Row: -1})
	}
}

func (s *Stage) sweep(sweeper Sweeper, p *press, from scene.Point) {
	camera := s.View.Camera()
	cells := puzzle.SideBySide(puzzle.Line(camera.CellAt(from), camera.CellAt(p.at)))
	if p.swept {
		cells = cells[1:]
	} else if len(cells) == 1 && s.View.grid().Has(cells[0]) {
		p.at, p.dragged = from, false // within its first cell, a press is still a tap
		return
	}
	p.swept = true
	for _, cell := range cells {
		if s.View.grid().Has(cell) {
			sweeper.Sweep(cell)
		}
	}
}

func (s *Stage) pointerUp(e *ui.Event) {
	if i := s.pressOf(e); i >= 0 {
		if p := s.presses[i]; s.Chooser != nil && !p.dragged {
			cell := s.View.Camera().CellAt(p.from)
			s.View.Cursor = s.View.grid().Nearest(cell)
			s.Chooser.Choose(cell)
		}
		s.presses = slices.Delete(s.presses, i, i+1)
	}
	if s.Pen == nil || s.Pen.stroke == nil || s.Pen.stroke.pointer != e.Pointer {
		return
	}
	ended := s.Pen.stroke
	s.Pen.Lift()
	if e.Touch && s.Pen.kind.Typed && ended.tool == pencil && !ended.moved {
		s.Keyboard.Focus(typingID)
	}
}
