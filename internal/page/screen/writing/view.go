package writing

import (
	"maps"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// View draws the text beside its preview.
func (e *editor) View() *ui.Node {
	return ui.El("main.screen.writing",
		e.Heading(text.Say("lesson.write"), e.Navigator.Uncover,
			widget.Outlined("writing.startFrom", e.openStarts),
			widget.Outlined("writing.download", e.download),
			widget.Outlined("writing.try", e.tryIt),
			widget.Button(".primary", e.share, text.Say("share.title"))),
		ui.El("div.text-side", e.inserts(), e.box(), e.faults()),
		e.preview.view(e.showStep))
}

func (e *editor) showStep(at int) {
	if 0 <= at && at < len(e.preview.lesson.Steps) {
		e.goToLine(e.preview.lesson.Steps[at].Line)
		e.selection = "" // the keyboard stays on the button
	}
}

func (e *editor) inserts() *ui.Node {
	return ui.El("div.row.inserts", ui.Role("group"), ui.Label(text.Say("writing.insert")), ui.El("span", text.Say("writing.insert")),
		widget.Outlined("writing.insert.step", func() { e.insert(true) }), widget.Outlined("writing.insert.board", e.askForBoard),
		widget.Outlined("writing.insert.question", e.askForQuestion), widget.Outlined("writing.insert.choices", e.askForChoices),
		widget.Outlined("writing.insert.replay", e.askForReplay), widget.Outlined("writing.insert.number", e.askForNumber),
		widget.IconButton(text.Say("workbench.undo"), widget.IconUndo,
			func() { e.step(e.history.Undo) }, widget.Unavailable(!e.history.CanUndo())),
		widget.IconButton(text.Say("workbench.redo"), widget.IconRedo,
			func() { e.step(e.history.Redo) }, widget.Unavailable(!e.history.CanRedo())))
}

// box lays the text over an unseen copy of itself, which wraps alike and so can mark whole lines.
// Only a marked line is an element of its own, and has its number.
func (e *editor) box() *ui.Node {
	marks := map[int]string{e.selectedLine + 1: ""}
	for _, f := range worst(e.checked.Faults) {
		marks[f.Line] = severity(f)
	}
	var runs []*ui.Node
	lines, from := strings.Split(e.source(), "\n"), 0
	for _, number := range slices.Sorted(maps.Keys(marks)) {
		if number <= len(lines) {
			runs = append(runs, ui.If(from < number-1, ui.El("div", strings.Join(lines[from:number-1], "\n")+"\n")),
				ui.El("div", lines[number-1]+"\n",
					ui.When(marks[number] != "", []any{ui.Class(marks[number]), ui.Attr("data-line", number)}),
					ui.When(number == e.selectedLine+1, ui.Attr(ui.Reveal, e.requests))))
			from = number
		}
	}
	runs = append(runs, ui.If(from < len(lines), ui.El("div", strings.Join(lines[from:], "\n")+"\n")))
	return ui.El("div.source", ui.El("div.sheet-of-lines", ui.El("div.lines", ui.Attr("aria-hidden", true), runs),
		ui.El("textarea#"+textID, ui.Label(text.Say("writing.text")), ui.Attr("aria-describedby", "lesson-faults"),
			ui.Attr("aria-invalid", e.checked.Refusal() != nil),
			ui.Attr("value", e.source()), ui.Flag(ui.Caret, true), ui.When(e.selection != "", ui.Attr(ui.Select, e.selection)),
			ui.Attr("spellcheck", false), ui.Attr("autocapitalize", "off"), ui.Attr("autocorrect", "off"),
			ui.On("input", e.typed), ui.On("paste", e.pasted),
			ui.On("keydown", e.key), ui.On("keyup", e.moved), ui.On("click", e.moved))))
}

func severity(f lesson.Fault) string {
	if f.Mild {
		return "mild"
	}
	return "grave"
}

func (e *editor) faults() *ui.Node {
	var items []*ui.Node
	for _, f := range worst(e.checked.Faults) {
		items = append(items, ui.El("li."+severity(f), widget.Button("", func() { e.goToLine(f.Line) },
			text.Say("import.fault", "line", f.Line, "column", 0, "cause", f.Cause))))
	}
	sound := items == nil && e.checked.Lesson.Steps != nil
	return ui.El("div#lesson-faults", ui.Attr("aria-live", "polite"),
		ui.If(sound, widget.Proven(text.Say("writing.sound"))), ui.El("ul", items))
}
