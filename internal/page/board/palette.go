package board

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

var tools = [toolCount]struct {
	name, hint text.Key
	icon       string
}{
	pencil:       {"editor.pencil", "", widget.IconPencil},
	straightLine: {"editor.line", "editor.line.hint", widget.IconLine},
	rectangle:    {"editor.rectangle", "editor.rectangle.hint", widget.IconRectangle},
	fill:         {"editor.fill", "editor.fill.hint", widget.IconFill},
	eraser:       {"editor.eraser", "editor.eraser.hint", widget.IconEraser},
	hand:         {"editor.hand", "editor.hand.hint", widget.IconPan},
}

// Hint says how to use the tool.
func (pen *Pen) Hint(touch bool) string {
	return text.Say(cmp.Or(tools[pen.tool].hint, pen.kind.DrawHint), "touch", touch)
}

// Shortcut reports whether it used a key.
func (pen *Pen) Shortcut(key string) bool {
	switch key {
	case "]":
		pen.tool = (pen.tool + 1) % toolCount
	case "[":
		pen.tool = (pen.tool + toolCount - 1) % toolCount
	default:
		return false
	}
	return true
}

// ToolsAtHand are for where there is little room: the two most used, and the one in use.
func (pen *Pen) ToolsAtHand() *ui.Node { return pen.toolButtons(pen.atHand(), nil) }

// FoldingTools are those at hand, with a button that shows the rest.
func (pen *Pen) FoldingTools() *ui.Node {
	shown, icon := pen.atHand(), widget.IconMore
	if pen.allTools {
		shown, icon = everyTool, widget.IconLeft
	}
	return pen.toolButtons(shown,
		widget.IconButton(text.Say("editor.moreTools"), icon, func() { pen.allTools = !pen.allTools },
			ui.Attr("aria-expanded", pen.allTools)))
}

var everyTool = []tool{pencil, straightLine, rectangle, fill, eraser, hand}

func (pen *Pen) atHand() []tool {
	if pen.tool == pencil || pen.tool == eraser {
		return []tool{pencil, eraser}
	}
	return []tool{pencil, eraser, pen.tool}
}

func (pen *Pen) toolButtons(shown []tool, last *ui.Node) *ui.Node {
	var buttons []*ui.Node
	for _, t := range shown {
		button := widget.IconButton(text.Say(tools[t].name), tools[t].icon, func() { pen.tool = t }, ui.Attr("aria-pressed", pen.tool == t))
		buttons = append(buttons, button)
	}
	return ui.El("div.tools.live", ui.Role("group"), ui.Label(text.Say("editor.tool")), ui.El("div", buttons), last)
}

// chooseBrush also puts down a tool that does not paint.
func (pen *Pen) chooseBrush(char byte) {
	pen.brush = int(char)
	if pen.tool >= eraser {
		pen.tool = pencil
	}
	for i, brush := range pen.kind.Brushes {
		if form := strings.IndexByte(brush.Forms, char); form >= 0 {
			pen.forms[i] = form
		}
	}
}

func (pen *Pen) charOf(brush int) byte { return pen.kind.Brushes[brush].Forms[pen.forms[brush]] }

func (pen *Pen) holds(brush int) bool {
	return byte(pen.brush) == pen.charOf(brush) && pen.tool < eraser
}

func (pen *Pen) brushButton(brush int, selector string) *ui.Node {
	return widget.Button(selector, func() { pen.chooseBrush(pen.charOf(brush)) }, ui.Attr("aria-pressed", pen.holds(brush)),
		swatch(pen.kind, pen.charOf(brush)), ui.El("span", text.Say(pen.kind.Brushes[brush].Name)))
}

// keyboardSuffices reports whether letters are typed, and no tool that needs a brush has been asked for.
func (pen *Pen) keyboardSuffices() bool {
	return pen.kind.Typed && !pen.allTools && len(pen.atHand()) == 2
}

// HowToType takes the place of a palette that is left out, on a phone, which has no line for hints.
func (pen *Pen) HowToType(touch bool) *ui.Node {
	return ui.If(pen.keyboardSuffices(), ui.El("p.quiet.how-to-type", pen.Hint(touch)))
}

// Palette is the brushes, or nil while the keyboard suffices.
func (pen *Pen) Palette() *ui.Node {
	if pen.keyboardSuffices() {
		return nil
	}
	var brushes []*ui.Node
	for i, brush := range pen.kind.Brushes {
		brushes = append(brushes, ui.El("div.brush", ui.When(pen.holds(i), ui.Class("chosen")),
			pen.brushButton(i, ""), pen.stepper(brush, &pen.forms[i])))
	}
	return ui.El("div.brushes", ui.Role("group"), ui.Label(text.Say("editor.brush")), brushes)
}

func (pen *Pen) stepper(brush kind.Brush, form *int) *ui.Node {
	last := len(brush.Forms) - 1
	if last == 0 {
		return nil
	}
	step := func(by int) func() {
		return func() { pen.chooseBrush(brush.Forms[min(max(*form+by, 0), last)]) }
	}
	return ui.El("div.stepper",
		widget.IconButton(text.Say(brush.Less), widget.IconMinus, step(-1), widget.Unavailable(*form == 0)),
		ui.El("span", ui.Attr("aria-live", "polite"), brush.Label(*form)),
		widget.IconButton(text.Say(brush.More), widget.IconPlus, step(1), widget.Unavailable(*form == last)))
}

// Each swatch is made once, and then costs nothing to redraw.
var swatches = map[string]*ui.Node{}

func swatch(k *kind.Kind, char byte) *ui.Node {
	name := string(k.ID) + string(char)
	if swatches[name] == nil {
		swatches[name] = k.Swatch(char).SVG("", scene.Light, ui.Class("swatch"),
			ui.Attr("width", 34), ui.Attr("height", 34), ui.Attr("aria-hidden", true))
	}
	return swatches[name]
}
