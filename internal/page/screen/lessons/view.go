package lessons

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

func (r *Reader) position() *ui.Node {
	return ui.El("p", text.Say("lesson.position", "title", r.Title, "step", r.at+1, "total", len(r.Steps)))
}

func (r *Reader) heading() *ui.Node {
	return ui.El("h2#"+HeadingID, ui.Attr("tabindex", -1), r.step.Title)
}

func (r *Reader) body() []*ui.Node {
	edited := r.quiz.edited()
	return []*ui.Node{
		ui.El("div.prose", Markup(r.step.Text)), r.quiz.view(edited),
		ui.If(edited && !r.step.Question.IsTask(), ui.El("p.quiet", text.Say(kind.Of(r.step.Puzzle.Kind).Changed))),
	}
}

func (r *Reader) buttons() *ui.Node {
	next, name := func() { r.turn(1) }, text.Key("common.next")
	if r.at == len(r.Steps)-1 {
		next, name = r.leaving(r.Finish), r.FinishName
	}
	return ui.El("div.row.turn",
		widget.Outlined("common.back", func() { r.turn(-1) }, widget.Unavailable(r.at == 0)),
		ui.If(r.quiz.edited() || r.strayed(), widget.Button("", r.reset, text.Say("lesson.reset"))),
		ui.If(next != nil, widget.Button(".primary", next, text.Say(name))))
}

func (r *Reader) origin() []*ui.Node {
	var whose *ui.Node
	if r.Homework != nil {
		whose = ui.El("p.quiet", ui.El("bdi", r.Homework.Whose))
	}
	return []*ui.Node{whose, ui.If(r.Foreign, ui.El("p.foreign", text.Say("lesson.foreign")))}
}

// View is for the top of the panel.
func (r *Reader) View() *ui.Node {
	var leave *ui.Node
	if r.Leave != nil {
		leave = widget.Button(".leave", r.leaving(r.Leave), text.Say(r.LeaveName))
	}
	return ui.El("section.lesson", ui.Label(text.Say("lesson.panel")),
		ui.El("div.place", r.position(),
			ui.If(r.Close != nil, widget.IconButton(text.Say("lesson.close"), widget.IconClose, r.leaving(r.Close)))),
		r.origin(), r.heading(), r.body(), r.buttons(),
		leave)
}

// Slide is the same in parts, for a projector.
func (r *Reader) Slide() page.Slide {
	return page.Slide{
		Heading: ui.El("div.place", r.heading(), r.position()), Buttons: r.buttons(), Details: r.step.Gates,
		Body: ui.El("section.lesson", ui.Label(text.Say("lesson.panel")), ui.Attr("tabindex", 0),
			ui.Attr("style", fmt.Sprintf("--fit: %.2f", r.fit())), r.body(), r.origin()),
		Progress: ui.El("progress", ui.Attr("aria-hidden", true), ui.Attr("max", len(r.Steps)), ui.Attr("value", r.at+1)),
	}
}

// fit makes the type of a long step smaller, since a clicker cannot scroll.
func (r *Reader) fit() float64 {
	const usual, smallest = 620, 0.7
	q := r.step.Question
	needed := textLength(r.step.Text) + textLength(q.Text) + textLength(slices.Concat(q.Choices...)) + 30*len(q.Choices)
	return min(max(math.Sqrt(usual/float64(needed+1)), smallest), 1)
}

// textLength guesses how many letters would take as much room as some text.
func textLength(parts []lesson.Markup) (letters int) {
	const lineEnd = 30
	for _, m := range parts {
		letters += len(m.Text) + len(m.Value)/2 + textLength(m.Children) + lineEnd*strings.Count(m.Text, "\n")
		if slices.Contains([]string{"p", "li", "tr", "h3", "pre", "br", lesson.DisplayMaths}, m.Tag) {
			letters += lineEnd
		}
	}
	return letters
}

// Markup draws a lesson's text.
func Markup(parts []lesson.Markup) []*ui.Node {
	return ui.Each(parts, func(m lesson.Markup) *ui.Node {
		inside := Markup(m.Children)
		switch m.Tag {
		case "":
			return &ui.Node{Text: m.Text}
		case "a":
			return ui.El("a", ui.Attr("href", m.Value), ui.Attr("target", "_blank"), ui.Attr("rel", "noopener noreferrer"), inside)
		case "ol":
			return ui.El("ol", ui.Attr("start", m.Value), inside)
		case "th", "td":
			return ui.El(m.Tag, ui.Attr("data-align", m.Value), inside)
		case "pre":
			return ui.El("pre", ui.Attr("tabindex", 0), inside) // it may scroll
		case lesson.InlineMaths, lesson.DisplayMaths:
			return ui.El("tex-maths", ui.Attr(ui.Key, m.Tag+m.Value), ui.Attr("data-tex", m.Value), ui.Class(m.Tag))
		}
		return ui.El(m.Tag, inside)
	})
}

// Choices lists those of a question by their letters. It is nil if there are none.
func Choices(q lesson.Question) *ui.Node {
	items := ui.Each(q.Choices, func(words []lesson.Markup) *ui.Node { return ui.El("li", Markup(words)) })
	return ui.If(items != nil, ui.El("div.prose", ui.El("ol.lettered", items)))
}

// Answer tells that of a question which is no task.
func Answer(q lesson.Question) string {
	if q.Choices != nil {
		return text.Say("lesson.answerChoice", "letter", lesson.Letter(q.Answer))
	}
	return text.Say("lesson.answer", "answer", q.Answer)
}
