package workbench

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// The ids of the element that holds a workbench, and of a challenge's title.
const ID, HeadingID = "workbench", "challenge"

const detailsID = "details"

// View draws the workbench, with a lesson or nil at the top of its panel.
// It puts the poster, if there is one, where the canvas is still blank.
func (w *Workbench) View(lesson, poster *ui.Node, attributes ...any) *ui.Node {
	modeName := cmp.Or(string(w.madeFor), "build")
	key := ui.Attr(ui.Key, string(w.kind.ID)+modeName)
	arrange := w.arrangeWide
	if w.loading() {
		arrange = w.arrangeLoading
	} else if w.madeFor == place.Code {
		arrange = w.arrangeCode
	} else if w.Device.Narrow {
		arrange = w.arrangeNarrow
	}
	parts := arrange(lesson)
	summary := ui.El("div.summary", w.mode.Answer().View(), parts.handle)
	above := ui.If(parts.rule != "", ui.El("p.rule", parts.rule))
	if parts.answerFirst {
		above, summary = summary, nil
	}
	return ui.El("div#"+ID+".workbench", ui.Attr("tabindex", -1), ui.Class(modeName), attributes, parts.classes,
		ui.When(w.Challenge != nil, ui.Class("challenge")), ui.When(w.game != nil && w.game.Finished(), ui.Class("finished")),
		ui.El("div.board-side", w.toolbar(), above, w.stage.Node(text.Say(w.kind.Canvas), poster),
			ui.El("div.palette.live", key, parts.palette), ui.If(parts.under != nil, ui.El("div.details.under", key, parts.under)), parts.footer),
		ui.El("div.panel", parts.lesson, summary, ui.El("div#"+detailsID+".details", key, parts.details)))
}

// An arrangement says where the parts go that a phone and a wide screen put in different places.
type arrangement struct {
	rule                    string
	palette, under, details []*ui.Node
	footer, lesson, handle  *ui.Node
	answerFirst             bool // in place of the rule
	classes                 any
}

func (w *Workbench) rule() string {
	if w.Challenge != nil && w.Challenge.Nudge() != "" {
		return w.Challenge.Nudge()
	}
	return text.Say(w.kind.Rule)
}

func (w *Workbench) replayParts() (settings *ui.Node, reels []*ui.Node) {
	if w.replay == nil {
		return nil, nil
	}
	return w.replay.Settings(), w.replay.Reels()
}

func (w *Workbench) frontiers(most int) *ui.Node {
	if w.replay == nil {
		return nil
	}
	return w.replay.Frontiers(most)
}

func (w *Workbench) hint() *ui.Node {
	return ui.El("p.hint.live", cmp.Or(w.place.Origin.Text, w.mode.Hint(w.Device.Touch)))
}

// arrangeWide has a projector show some of the details under the board, since nobody scrolls there.
func (w *Workbench) arrangeWide(lesson *ui.Node) arrangement {
	if w.Challenge != nil {
		hint := ui.If(!w.game.Finished(), w.hint())
		return arrangement{rule: w.rule(), details: append([]*ui.Node{w.mode.Controls(), hint}, w.mode.Details()...)}
	}
	settings, reels := w.replayParts()
	var tools *ui.Node
	if w.stage.Pen != nil {
		tools = w.stage.Pen.FoldingTools()
	}
	a := arrangement{
		rule: w.rule(), palette: []*ui.Node{w.frontiers(2), w.mode.Controls(), settings}, lesson: lesson, details: []*ui.Node{w.gridStepper()},
		footer: ui.El("div.footer", tools, w.hint(), w.stage.View.Buttons(w.kind.Fit)),
	}
	switch {
	case !w.Projector.On():
		a.details = slices.Concat(a.details, w.mode.Details(), reels)
	case lesson == nil:
		a.details, a.under = append(a.details, w.mode.Details()...), reels
	case reels != nil:
		a.under = reels
	default:
		a.under = w.mode.Details()
	}
	return a
}

// arrangeNarrow keeps the board, the answer and the tools in use in view, and puts the rest in a sheet.
// A lesson holds the sheet open.
func (w *Workbench) arrangeNarrow(lesson *ui.Node) arrangement {
	a := arrangement{rule: cmp.Or(w.place.Origin.Text, w.rule()), palette: []*ui.Node{w.frontiers(1), w.mode.Controls()}}
	if w.Challenge != nil {
		return a
	}
	settings, reels := w.replayParts()
	if w.stage.Pen != nil {
		a.palette = append(a.palette, w.stage.Pen.ToolsAtHand())
	}
	if lesson == nil {
		a.handle = w.handle()
	}
	if lesson == nil && !w.sheetOpen {
		return a
	}
	a.classes = ui.Class("sheet-open")
	if w.stage.Pen != nil {
		a.palette, settings = nil, ui.El("div.palette", w.mode.Controls(), w.stage.Pen.Tools())
	}
	a.details = slices.Concat([]*ui.Node{lesson, w.gridStepper()}, w.mode.Details(), reels, []*ui.Node{
		settings, ui.El("div.actions", w.actions()), ui.El("div.footer", w.stage.View.Buttons(w.kind.Fit), w.hint()),
	})
	return a
}

func (w *Workbench) handle() *ui.Node {
	name := map[place.Mode]text.Key{place.Build: w.kind.Sheet, place.Play: "workbench.sheet.play", place.Watch: "workbench.sheet.watch", place.Code: "workbench.sheet.code"}[w.madeFor]
	return widget.Button(".handle.outlined", func() { w.sheetOpen = !w.sheetOpen }, ui.Attr("aria-expanded", w.sheetOpen), ui.Attr("aria-controls", detailsID),
		ui.El("span", text.Say(name)), widget.Icon(widget.IconDown))
}
