package picture

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Pair is the layout of two boards, each under a caption.
type Pair struct {
	Bounds scene.Rect
	Second grid.Cell // how far the second board is moved

	board   scene.Rect
	caption float64 // the height of its room
}

// NewPair puts two boards side by side, or one above the other if that shows them larger.
func NewPair(board scene.Rect, screen scene.Screen) Pair {
	beside := Pair{Bounds: board, board: board, caption: max(board.Width, board.Height) / 13}
	beside.Bounds.Y -= beside.caption
	beside.Bounds.Height += beside.caption
	stacked := beside

	beside.Second.Col = int(board.Width*1.04)/scene.Unit + 1
	beside.Bounds.Width += float64(beside.Second.Col * scene.Unit)
	stacked.Second.Row = int(stacked.Bounds.Height)/scene.Unit + 1
	stacked.Bounds.Height += float64(stacked.Second.Row * scene.Unit)
	if scene.Fit(stacked.Bounds, screen).Cell > scene.Fit(beside.Bounds, screen).Cell {
		return stacked
	}
	return beside
}

// Caption names one of the boards.
func (p Pair) Caption(text string, view scene.View) scene.Shape {
	return scene.Text{
		At:   scene.Pt(p.board.Middle().X, p.board.Y-min(p.caption/2, view.AtLeast(0, 14))),
		Size: min(view.AtLeast(0, 16), p.caption*0.8, p.board.Width/ems(text)),
		Text: text, Color: scene.Color{"#1f2a30", "#ece7db", "#000000"},
	}
}
