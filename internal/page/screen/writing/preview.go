package writing

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

// A preview shows the step that the caret is in, of the last text that had any steps.
type preview struct {
	lesson  lesson.Lesson
	at      int
	drawn   string // the fingerprint of the puzzle in the picture
	picture string
	words   []*ui.Node // made once for each reply, since a step may have thousands
}

type previewOrder struct {
	Source string
	Line   int // of the caret
}

// latest is the worker's, so that a move of the caret needs no new check.
var latest struct {
	language string
	lesson.Checked
}

// previewing leaves out all words but those of the caret's step. The page would take long to read the rest after every key.
var previewing = jobs.Define("preview lesson", func(in previewOrder, job jobs.Job[lesson.Checked]) {
	c := latest.Checked
	if c.Lesson.Source != in.Source || in.Source == "" || latest.language != text.Language() {
		c = lesson.Check(in.Source, job.Pause)
		if !job.Pause() {
			return
		}
		latest.Checked, latest.language = c, text.Language()
	}
	at := stepAt(c.Lesson, in.Line)
	c.Lesson.Source, c.Lesson.Steps, c.Faults = "", slices.Clone(c.Lesson.Steps), worst(c.Faults)
	for i, step := range c.Lesson.Steps {
		if i != at {
			c.Lesson.Steps[i] = lesson.Step{Line: step.Line}
		}
	}
	job.Reply(c)
})

// worst returns the first faults, the grave ones before the rest.
func worst(faults []lesson.Fault) []lesson.Fault {
	const mostListed = 50
	faults = slices.Clone(faults)
	slices.SortStableFunc(faults, func(a, b lesson.Fault) int { return cmp.Compare(severity(a), severity(b)) })
	return faults[:min(len(faults), mostListed)]
}

func stepAt(l lesson.Lesson, line int) (at int) {
	for at+1 < len(l.Steps) && l.Steps[at+1].Line <= line {
		at++
	}
	return at
}

func (p *preview) show(l lesson.Lesson, line int) {
	if l.Steps == nil {
		return
	}
	p.lesson, p.at = l, stepAt(l, line)
	step := l.Steps[p.at]
	if step.Puzzle.Fingerprint() != p.drawn {
		p.drawn, p.picture = step.Puzzle.Fingerprint(), kind.Sketch(step.Puzzle)
	}
	p.words = []*ui.Node{ui.El("div.prose", lessons.Markup(step.Text)), question(step.Question)}
}

func (p *preview) view(showStep func(int)) *ui.Node {
	name := ui.Label(text.Say("writing.preview"))
	if p.lesson.Steps == nil {
		return ui.El("section.preview", name)
	}
	step, total := p.lesson.Steps[p.at], len(p.lesson.Steps)
	return ui.El("section.preview.lesson", name, ui.Attr("tabindex", 0),
		ui.El("div.place", ui.El("p", text.Say("lesson.position", "title", p.lesson.Title, "step", p.at+1, "total", total)),
			widget.IconButton(text.Say("common.previous"), widget.IconLeft, func() { showStep(p.at - 1) }, widget.Unavailable(p.at == 0)),
			widget.IconButton(text.Say("common.next"), widget.IconRight,
				func() { showStep(p.at + 1) }, widget.Unavailable(p.at == total-1))),
		ui.El("h2", step.Title), widget.Image(p.picture, text.Say(kind.Of(step.Puzzle.Kind).Canvas)), ui.El("p.quiet", modeOf(step)),
		p.words)
}

func modeOf(step lesson.Step) string {
	var names []string
	for _, id := range step.Watch {
		if m, known := methods.ByID(id); known {
			names = append(names, m.Title())
		}
	}
	return text.Say("writing.mode", "mode", step.Mode, "predict", step.Predict, "methods", text.And(names))
}

func question(q lesson.Question) *ui.Node {
	return ui.If(q.Text != nil, ui.El("div.quiz", ui.El("div.asked", lessons.Markup(q.Text)), lessons.Choices(q),
		ui.If(!q.IsTask(), widget.Proven(lessons.Answer(q))), ui.El("div.prose", lessons.Markup(q.Hint))))
}
