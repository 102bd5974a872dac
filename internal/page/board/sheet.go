package board

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A phone's sheet has titled rows of named buttons, and leaves out those that a small grid does not need.

// The longest side, in cells, of a grid that is quickly drawn cell by cell, and of one that a finger can work on without zooming.
const handDrawnSide, fingerSide = 8, 16

const firstRow, firstRowID = "editor.brush", "first-tools"

// SheetRow is a titled row of controls of one width.
func SheetRow(title text.Key, controls ...any) *ui.Node {
	name := text.Say(title)
	heading := ui.El("h2", name, ui.When(title == firstRow, []any{ui.Attr("id", firstRowID), ui.Attr("tabindex", -1)}))
	return ui.El("section.sheet-row.live", ui.Role("group"), ui.Label(name), heading, ui.El("div", controls))
}

// ToTools tops a sheet, whose words or gates leave the tools out of sight.
func (s *Stage) ToTools() *ui.Node {
	return widget.Button(".to-tools", func() { s.Keyboard.Focus(firstRowID) }, text.Say("editor.moreTools"), widget.Icon(widget.IconDown))
}

func named(name text.Key, icon string, action func(), parts ...any) *ui.Node {
	return widget.Button(".named", action, parts, widget.Icon(icon), ui.El("span", text.Say(name)))
}

func (pen *Pen) namedTool(t tool) *ui.Node {
	return named(tools[t].name, tools[t].icon, func() { pen.tool = t }, ui.Attr("aria-pressed", pen.tool == t))
}

// SheetTools is their row. A tool in use is never left out.
func (pen *Pen) SheetTools() *ui.Node {
	shown := []tool{pencil, eraser, straightLine, rectangle, fill}
	if g := pen.grid(); max(g.Rows(), g.Cols()) <= handDrawnSide {
		shown = slices.DeleteFunc(shown, func(t tool) bool { return !slices.Contains(pen.atHand(), t) })
	}
	return SheetRow("editor.tool", ui.Each(shown, pen.namedTool))
}

// SheetBrushes is their row. All steppers show, so that nothing moves when a brush is chosen.
func (pen *Pen) SheetBrushes() *ui.Node {
	var buttons, steppers []*ui.Node
	for i, brush := range pen.kind.Brushes {
		buttons = append(buttons, pen.brushButton(i, ".named"))
		if stepper := pen.stepper(brush, &pen.forms[i]); stepper != nil {
			var name *ui.Node
			if brush.Measure != "" {
				name = ui.El("span", text.Say(brush.Measure))
			}
			steppers = append(steppers, ui.El("div.measure", name, stepper))
		}
	}
	return SheetRow(firstRow, buttons, ui.El("div.measures", steppers))
}

// SheetView is the row that moves the view, or nil. The pen may be nil.
func (v *Viewport) SheetView(fit text.Key, pen *Pen) *ui.Node {
	var move *ui.Node
	if pen != nil {
		move = pen.namedTool(hand)
	}
	large := v.longestSide() > fingerSide
	return ui.If(large || v.zoomed() || pen != nil && pen.tool == hand, SheetRow("editor.view",
		named("editor.zoomIn", widget.IconZoomIn, v.zoomIn, widget.Unavailable(v.cell == closestCell)),
		named("editor.zoomOut", widget.IconZoomOut, v.zoomOut, widget.Unavailable(!v.zoomed())),
		named(fit, widget.IconFit, v.Fit, widget.Unavailable(!v.zoomed())),
		named("editor.goToPath", widget.IconTarget, v.goToPath), move))
}
