package code

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A report is how far a test has come, and what it found.
type report struct {
	of      program // as it was tested
	call    call    // the latest
	stage   int     // an index into check.Stages
	slowest int     // run, in milliseconds
	failed  Outcome // the latest run that gave no answer
	opening bool    // its puzzle is on its way to the board
}

// test runs the stages of `hopblast check`.
func (m *Mode) test() {
	wanted := m.begin(task{testing: true})
	m.setRun(nil)
	m.tools.report, m.fromLink = report{of: m.program}, false
	r := &m.tools.report
	var hear func(call)
	hear = func(c call) {
		r.call, r.stage = c, max(r.stage, slices.Index(check.Stages[:], c.Stage))
		if c.Over {
			m.finishTest()
			return
		}
		order := Order{Language: r.of.language.ID, Source: r.of.source, Input: c.Input, Limit: limitFor(c.Input)}
		m.tools.sandbox.Run(order, func(o Outcome) {
			if !wanted() {
				return
			}
			if o.undecided() {
				m.stop()
				m.setRun(&run{Outcome: o, about: m.about()})
				return
			}
			r.slowest = max(r.slowest, o.Time)
			if o.End != Done {
				r.failed = o
			}
			judging.Ask(m.Jobs, jobs.Maker, turn{Output: o.Output, Failed: o.End != Done, How: faultKind(o.End)}, hear)
		})
	}
	judging.Ask(m.Jobs, jobs.Maker, turn{Kind: m.kind.ID}, hear)
}

// faultKind keeps the checker from shrinking a fault that costs the sandbox its life, and so seconds for each try.
func faultKind(end End) check.FaultKind {
	switch end {
	case Endless:
		return check.EndlessOutput
	case TooSlow, TooLarge, TooDeep:
		return check.TimeOut
	default:
		return check.Crash
	}
}

// finishTest opens the puzzle at fault, in a place from which Undo leads back.
func (m *Mode) finishTest() {
	m.task.testing = false
	if fault := m.tools.report.call.Fault; fault != nil {
		origin := text.Say("code.found", "shrunk", fault.Kind != check.TimeOut && fault.Kind != check.EndlessOutput)
		m.tools.report.opening = true
		m.Navigator.Offer(fault.Input, place.Origin{Text: origin, Trial: true})
		if m.Navigator.Place() == m.Place { // it was on the board already
			m.Place.Show(fault.Input.Question())
			m.takeFinding()
		}
	}
}

// takeFinding shows what the program did on the puzzle at fault. A puzzle by itself is run again, for its replay.
func (m *Mode) takeFinding() {
	r := &m.tools.report
	if !r.opening {
		return
	}
	r.opening = false
	m.Mode.Follow()
	switch fault := r.call.Fault; {
	case fault.Kind == check.WrongAnswer && len(fault.Want) > 1:
		m.setRun(&run{Outcome: Outcome{End: Done, Output: fault.Got[fault.Line]}, about: m.about()})
	case fault.Kind == check.WrongAnswer:
		m.start(0)
	case fault.Kind == check.MalformedOutput:
		m.setRun(&run{Outcome: Outcome{End: Done, Output: strings.Join(fault.Got, "\n")}, about: m.about(), wanted: len(fault.Want)})
	default:
		m.setRun(&run{Outcome: r.failed, about: m.about()})
	}
}

// reportView is of the program on show, or of the one that it was edited from.
func (m *Mode) reportView() []*ui.Node {
	r := m.tools.report
	edited := r.of.source != m.program.source
	if r.of.kind != m.kind.ID || r.of.language != m.program.language || edited && (r.call.Fault == nil || r.of.hold != m.program.hold) {
		return nil
	}
	var chips []*ui.Node
	for i, stage := range check.Stages {
		name, state := stageName(stage), ""
		var mark *ui.Node
		switch {
		case i < r.stage || i == r.stage && r.call.Over && r.call.Fault == nil:
			mark, state = widget.Icon(widget.IconCheck), "passed"
		case i == r.stage && (r.call.Over || r.call.Stage != stage && r.call.Stage != ""):
			mark, state = widget.Icon(widget.IconClose), "failed"
		}
		said := text.Say("code.stage.state", "state", state)
		chips = append(chips, ui.El("li", ui.When(state != "", ui.Class(state)), mark, name, " ", ui.El("span.unseen", said)))
	}
	return []*ui.Node{m.finding(r), ui.El("ul.chips", chips)}
}

func stageName(stage string) string {
	return text.Say("code.stage", "stage", strings.Fields(stage + " sample")[0])
}

func (m *Mode) finding(r report) *ui.Node {
	fault, limit := r.call.Fault, int(check.JudgeLimits[m.kind.ID].Milliseconds())
	switch {
	case !r.call.Over:
		counted := ui.When(r.call.Total > 0, []any{ui.Attr("max", r.call.Total), ui.Attr("value", r.call.Done)})
		return ui.El("label", ui.Attr(ui.Key, r.call.Stage), stageName(r.call.Stage), ui.El("progress", counted))
	case fault == nil:
		return ui.El("div.finding", ui.Role("alert"),
			ui.El("h3", text.Say("code.passed", "answers", r.call.Answers)),
			ui.El("p", text.Say("code.speed",
				"fast", r.slowest <= limit, "time", r.slowest, "limit", limit)))
	case r.failed.End == TooSlow && r.stage == len(check.Stages)-1:
		return ui.El("div.finding", ui.El("h3", text.Say("code.slow")))
	case len(fault.Mistakes) == 0:
		return nil
	}
	var said []*ui.Node
	for _, mistake := range fault.Mistakes {
		said = append(said, ui.El("p", text.Say("code.mistake", "first", said == nil, "mistake", mistake.String())))
	}
	lesson := lessons[fault.Mistakes[0].Name]
	toLesson := func() { m.Navigator.Visit(place.Address("").With(place.ToLesson, lesson)) }
	return ui.El("div.finding", ui.El("h3", text.Say("code.known")), said,
		ui.If(lesson != "", widget.Button("", toLesson, text.Say("code.lesson"))))
}

// lessons names the one that explains a mistake.
var lessons = map[text.Key]string{
	"mistake.table": "boggle-2-table", "mistake.reuse": "boggle-2-table",
	"mistake.nearest": "boggle-1-greedy", "mistake.nearestOfAll": "boggle-1-greedy",
	"mistake.eager": "island-1-greedy", "mistake.cheapest": "island-2-state", "mistake.forgetsSticks": "island-2-state",
}
