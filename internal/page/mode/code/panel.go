package code

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/page/screen/problem"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// Arrange has the verdict above the board, or on a phone a sheet that holds either the program or the brushes.
func (m *Mode) Arrange(handle *ui.Node, sheetOpen bool) workbench.Layout {
	layout, tools := workbench.Layout{Details: m.Details()}, m.Stage.Pen.ToolsAtHand()
	switch {
	case !m.Device.Narrow:
		layout.AnswerFirst, layout.Palette = true, []*ui.Node{m.Controls(), m.replayControls()}
		layout.Footer = ui.El("div.footer", tools, ui.El("p.hint", m.Hint(m.Device.Touch)), m.Stage.View.Buttons(m.kind.Fit))
	case sheetOpen:
		layout.Handle, layout.Palette = handle, []*ui.Node{m.Controls(), tools}
	default:
		layout.Handle, layout.Palette, layout.SheetOpen = handle, []*ui.Node{m.replayControls()}, true
	}
	return layout
}

// Details are the commands, the program, and what came of it.
func (m *Mode) Details() []*ui.Node {
	var faulty, current string
	if m.run != nil {
		faulty = m.run.Line
	}
	if at := m.lineAtHand(); at != nil {
		current = strconv.Itoa(at.number)
	}
	return []*ui.Node{
		m.commands(),
		ui.El("code-editor", ui.Attr("data-label", text.Say("code.program")),
			ui.Attr("data-language", m.program.language.ID), ui.Attr("value", m.program.source),
			ui.Attr("data-faulty", faulty), ui.Attr("data-current", current), ui.On("edit", func(e *ui.Event) { m.edit(e.Value) })),
		ui.El("div.results", ui.Role("region"), ui.Label(text.Say("code.results")), ui.Attr("tabindex", 0), m.results()),
	}
}

func (m *Mode) commands() *ui.Node {
	return ui.El("div.commands",
		widget.DropDown(text.Say("code.chooseLanguage"), ui.Each(languages, (*Language).name),
			slices.Index(languages, m.program.language), func(i int) { m.showNewest(languages[i]) }),
		widget.Outlined("code.startFrom", m.openPrograms),
		ui.If(!m.Device.Narrow, m.statement()),
		widget.Button(".outlined.run", func() { m.start(0) }, text.Say("code.run")),
		widget.Button(".accent", m.test, text.Say("code.test")),
		widget.Outlined("code.stop", m.pressStop, widget.Unavailable(!m.busy())))
}

// statement stands among the commands, or on a phone, where they have no room, among the results.
func (m *Mode) statement() *ui.Node {
	return widget.Outlined("problem.title", func() { m.Visit(problem.Statement(m.kind.ID)) })
}

func (m *Mode) results() []*ui.Node {
	var loading, together, back, variables *ui.Node
	if l := m.tools.loads[m.program.language.ID]; l != nil && !l.done {
		megabytes := (l.bytes + 500_000) / 1_000_000
		said := text.Say("code.loadingLanguage", "percent", l.percent, "language", m.program.language.name(), "megabytes", megabytes)
		loading = ui.El("label", said, ui.El("progress", ui.Attr("max", 110), ui.Attr("value", l.percent)))
	} else if m.compiling() && m.tools.compiled == "" {
		loading = ui.El("label", text.Say("code.firstCompile"), ui.El("progress"))
	}
	if about := m.about(); about.Questions() > 1 && !m.task.testing {
		together = ui.El("p", text.Say("code.together", "kind", string(about.Kind), "count", about.Questions()))
	}
	if m.Place.Origin.Trial && m.Navigator.CanUndo() {
		back = widget.Button(".outlined", m.Navigator.Undo, widget.Icon(widget.IconBack), text.Say("code.back"))
	}
	if at := m.lineAtHand(); at != nil {
		var chips []*ui.Node
		for _, variable := range at.variables {
			name, value, _ := strings.Cut(variable, " ")
			chips = append(chips, ui.El("li", name, " ", ui.El("code", value)))
		}
		variables = ui.El("ul.chips", ui.Label(text.Say("code.variables")), chips)
	}
	steps, report := m.program.language.Traced && !m.task.testing, m.reportView()
	idle := !m.busy() && report == nil && (m.run == nil || m.run.End == sandbox.Done)
	task := ui.If(m.Assigned() && idle && m.run == nil, ui.El("p", ui.El("b", text.Say("code.assigned", "puzzle", text.Say(m.kind.Name)))))
	return slices.Concat(
		[]*ui.Node{task, loading, ui.If(m.program.unread, ui.El("p.finding", text.Say("code.fromLink"))), variables},
		m.runView(), []*ui.Node{together}, report,
		[]*ui.Node{
			ui.El("div.row", back, ui.If(m.Device.Narrow, m.statement()),
				ui.If(steps, widget.Outlined("code.step", func() { m.start(mostLines) }))),
			ui.If(idle, ui.El("p.quiet", text.Say("code.about", "touch", m.Device.Touch))),
		})
}

// runView shows what the program printed, but for its one answer and what it drew.
func (m *Mode) runView() []*ui.Node {
	const mostShown = 4000
	r := m.run
	if r == nil {
		return nil
	}
	printed := func(title text.Key, said string) *ui.Node {
		return ui.If(said != "", ui.El("div", ui.El("h3", text.Say(title)),
			ui.El("pre", strings.ToValidUTF8(said[:min(len(said), mostShown)], ""))))
	}
	output := r.Output
	if got := verdict.Lines(output); r.End == sandbox.Done && len(got) == 1 && verdict.Of(got, 0, "") != verdict.Malformed {
		output = ""
	}
	return []*ui.Node{
		printed("code.traceback", r.Traceback),
		printed("code.output", output),
		printed("code.errors", strings.Join(r.trace.printed, "\n")),
		ui.If(r.trace.strays > 0, ui.El("p.quiet", text.Say("code.strays", "count", r.trace.strays))),
		ui.If(r.trace.tooLong, ui.El("p.quiet", text.Say("code.longPath", "most", longestPath))),
		ui.If(len(r.trace.lines) >= mostLines || len(r.Errors) > sandbox.MostErrors,
			ui.El("p.quiet", text.Say("code.cutShort", "steps", r.trace.length()))),
	}
}

// Controls are the brushes, and a choice of the word or map if there are several.
func (m *Mode) Controls() *ui.Node {
	p := m.Place.Puzzle()
	name := func(i int) string {
		if word := p.Showing(i).Word(); word != "" {
			return word
		}
		return text.Say(m.kind.Stepper, "number", i+1, "total", p.Questions())
	}
	return ui.El("div.setting-up", m.Mode.Controls(),
		widget.LongDropDown(text.Say("code.runOn"), p.Questions(), name, p.Question(), m.Show))
}
