package workbench

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// The ids of the element that holds a workbench, and of a challenge's title.
const ID, HeadingID = "workbench", "challenge"

const detailsID = "details"

// View draws the workbench. It puts the poster, if there is one, where the canvas is still blank.
func (w *Workbench) View(poster *ui.Node, attributes ...any) *ui.Node {
	modeName := cmp.Or(string(w.mode.ID), "build")
	key := ui.Attr(ui.Key, string(w.Kind.ID)+modeName)
	attributes = append(attributes, ui.Attr("tabindex", -1), ui.Class(modeName), ui.Class(string(w.Kind.ID)))
	stage := w.Stage.Node(text.Say(w.Kind.Canvas), poster)
	if w.OnSlide() {
		return w.slide(stage, key, attributes)
	}
	parts := w.arrange()
	summary := ui.El("div.summary", w.Activity.Answer().View(), parts.Handle)
	above := cmp.Or(parts.Above, ui.If(parts.Rule != "", ui.El("p.rule", parts.Rule)))
	if parts.AnswerFirst {
		above, summary = summary, nil
	}
	return ui.El("div#"+ID+".workbench", attributes,
		ui.When(parts.SheetOpen, ui.Class("sheet-open")),
		ui.When(w.Challenge != nil, ui.Class("challenge")), ui.When(w.finished(), ui.Class("finished")),
		ui.El("div.board-side", w.toolbar(), above, stage,
			ui.El("div.palette.live", key, parts.Palette), parts.Footer),
		ui.El("div.panel", parts.Lead, summary, ui.El("div#"+detailsID+".details", key, parts.Details)))
}

// A Layout says where the parts go that a phone and a wide screen put in different places.
type Layout struct {
	Rule                 string
	Palette, Details     []*ui.Node
	Above                *ui.Node // in place of the rule
	Footer, Lead, Handle *ui.Node // Lead tops the panel
	AnswerFirst          bool     // in place of the rule
	SheetOpen            bool
}

func (w *Workbench) arrange() Layout {
	var lesson *ui.Node
	if w.Lesson != nil {
		lesson = w.Lesson.View()
	}
	if own, has := w.Activity.(Arranger); has {
		return own.Arrange(w.handle(), w.sheetOpen)
	}
	if w.Device.Narrow {
		return w.arrangeNarrow(lesson)
	}
	return w.arrangeWide(lesson)
}

func (w *Workbench) rule() string {
	if w.Challenge != nil && w.Challenge.Nudge() != "" {
		return w.Challenge.Nudge()
	}
	return text.Say(w.Kind.Rule)
}

// remark says where the puzzle came from, or has gone.
func (w *Workbench) remark() string {
	if w.Place.Deleted {
		return text.Say("places.deleted")
	}
	return w.Place.Origin.Text
}

func (w *Workbench) hint() *ui.Node {
	return ui.El("p.hint.live", cmp.Or(w.remark(), w.Activity.Hint(w.Device.Touch)))
}

func (w *Workbench) arrangeWide(lesson *ui.Node) Layout {
	if w.Challenge != nil {
		hint := ui.If(!w.finished(), w.hint())
		return Layout{Rule: w.rule(), Details: append([]*ui.Node{w.Activity.Controls(), hint}, w.Activity.Details()...)}
	}
	a := Layout{Rule: w.rule(), Lead: lesson, Details: append([]*ui.Node{w.gridStepper()}, w.Activity.Details()...)}
	zoom := w.Stage.View.Buttons(w.Kind.Fit)
	if w.Replay != nil { // its controls are one row
		a.Rule, a.Details = cmp.Or(w.remark(), a.Rule), append(a.Details, ui.El("p.quiet", w.Activity.Hint(w.Device.Touch)))
		a.Palette, a.Footer = []*ui.Node{w.Replay.Legend(), w.Replay.Frontiers()}, ui.El("div.footer.replay", w.Activity.Controls(), zoom)
		return a
	}
	var tools *ui.Node
	if w.Stage.Pen != nil {
		tools = w.Stage.Pen.FoldingTools()
	}
	a.Palette, a.Footer = []*ui.Node{w.Activity.Controls()}, ui.El("div.footer", tools, w.hint(), zoom)
	return a
}

// arrangeNarrow keeps the board, the answer and the tools in use in view, and puts the rest in a sheet.
// A lesson holds the sheet open.
func (w *Workbench) arrangeNarrow(lesson *ui.Node) Layout {
	a := Layout{Rule: cmp.Or(w.remark(), w.rule()), Palette: []*ui.Node{w.Activity.Controls()}}
	if w.Challenge != nil {
		return a
	}
	var settings *ui.Node
	if w.Replay != nil {
		a.Palette, settings = []*ui.Node{w.Replay.Frontiers(), w.Activity.Controls()}, w.Replay.Legend()
	}
	if pen := w.Stage.Pen; pen != nil {
		a.Palette = append(a.Palette, pen.HowToType(w.Device.Touch), pen.ToolsAtHand())
	}
	if lesson == nil {
		a.Handle = w.handle()
	}
	if lesson == nil && !w.sheetOpen {
		return a
	}
	a.SheetOpen = true
	top, tools := lesson, []*ui.Node{settings, w.hint()}
	if pen := w.Stage.Pen; pen != nil {
		top = cmp.Or(lesson, w.Stage.ToTools())
		a.Palette, tools = nil, []*ui.Node{pen.SheetBrushes(), pen.SheetTools(), w.hint()}
	}
	actions := w.actions()
	a.Details = slices.Concat([]*ui.Node{top, w.gridStepper()}, w.Activity.Details(), []*ui.Node{ui.El("div.sheet-tools", tools,
		w.Stage.View.SheetView(w.Kind.Fit, w.Stage.Pen), ui.If(actions != nil, board.SheetRow("workbench.wholePuzzle", actions)))})
	return a
}

func (w *Workbench) handle() *ui.Node {
	name := cmp.Or(w.mode.Sheet, w.Kind.Sheet)
	return widget.Button(".handle.outlined", func() { w.sheetOpen = !w.sheetOpen },
		ui.Attr("aria-expanded", w.sheetOpen), ui.Attr("aria-controls", detailsID),
		ui.El("span", text.Say(name)), widget.Icon(widget.IconDown))
}
