package lessons

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// HeadingID is that of a step's heading.
const HeadingID = "lesson-step"

// A Reader is the panel of one step.
type Reader struct {
	Reading
	place *place.Place
	visit func(place.Address)
	at    int
	step  *lesson.Step
	quiz  *quiz
	tell  func(string)
	// Commit adds to the place what is only on screen.
	Commit func()
	hinted bool // by Play
}

// NewReader takes up a lesson's place where it was left.
func NewReader(t *page.Tab, reading Reading, p *place.Place) *Reader {
	if t.Embedded {
		reading.Close, reading.Finish = nil, nil
	} else if reading.Close == nil {
		reading.Close = t.Navigator.CloseLesson
	}
	at := reading.StepAt(p.Address)
	r := &Reader{Reading: reading, place: p, visit: t.Visit, tell: t.Overlay.Tell, at: at, step: &reading.Steps[at]}
	r.quiz = newQuiz(p, r.step, t.Jobs, func(a Attempt) {
		if r.Homework != nil {
			r.Homework.Hear(at, a)
		}
	})
	if r.Homework != nil {
		r.quiz.mark = func() Mark { return r.Homework.Mark(at) }
	}
	p.Withholds = r.quiz.withholds()
	return r
}

// Follow marks the question against the board as it now is.
func (r *Reader) Follow() {
	r.quiz.follow()
	if r.quiz.marked().Revealed { // perhaps in another tab
		r.quiz.revealed = true
	}
	if hinted := r.place.Game(r.place.MovesNote()).Hints > 0; hinted && !r.hinted && r.quiz.counts() {
		r.hinted = true
		r.quiz.tell(Attempt{Hinted: true})
	}
	r.place.Withholds = r.quiz.withholds()
}

// leaving hands in a reply that has only been typed, before it does something.
func (r *Reader) leaving(then func()) func() {
	if then == nil {
		return nil
	}
	return func() {
		r.Commit()
		if r.quiz.counts() && r.quiz.typed != "" {
			r.quiz.check()
		}
		then()
	}
}

func (r *Reader) turn(by int) {
	r.leaving(func() {
		switch at := r.at + by; {
		case by > 0 && r.quiz.counts():
			r.tell(text.Say("homework.answerFirst"))
		case 0 <= at && at < len(r.Steps):
			r.visit(r.AddressOf(at))
		}
	})()
}

// Advance is a press of a clicker, which shows the answer to a question before it moves on.
func (r *Reader) Advance(by int) {
	if by > 0 && r.quiz.open() && r.Homework == nil {
		r.quiz.reveal()
		return
	}
	r.turn(by)
}

// reset shows what the step's text speaks of.
func (r *Reader) reset() {
	r.place.Replace(r.step.Puzzle, place.Origin{})
	setMode(r.place, r.step)
}

func (r *Reader) View() *ui.Node {
	edited := r.quiz.edited()
	next, name := func() { r.turn(1) }, text.Key("common.next")
	if r.at == len(r.Steps)-1 {
		next, name = r.leaving(r.Finish), r.FinishName
	}
	var whose *ui.Node
	if r.Homework != nil {
		whose = ui.El("p.quiet", ui.El("bdi", r.Homework.Whose))
	}
	return ui.El("section.lesson", ui.Label(text.Say("lesson.panel")),
		ui.El("div.place", ui.El("p", text.Say("lesson.position", "title", r.Title, "step", r.at+1, "total", len(r.Steps))),
			ui.If(r.Close != nil, widget.IconButton(text.Say("lesson.close"), widget.IconClose, r.leaving(r.Close)))),
		whose,
		ui.If(r.Foreign, ui.El("p.foreign", text.Say("lesson.foreign"))),
		ui.El("h2#"+HeadingID, ui.Attr("tabindex", -1), r.step.Title),
		ui.El("div.prose", Markup(r.step.Text)),
		r.quiz.view(edited),
		ui.If(edited && !r.step.Question.IsTask(), ui.El("p.quiet", text.Say(kind.Of(r.step.Puzzle.Kind).Changed))),
		ui.El("div.row.turn",
			widget.Outlined("common.back", func() { r.turn(-1) }, widget.Unavailable(r.at == 0)),
			ui.If(edited, widget.Button("", r.reset, text.Say("lesson.reset"))),
			ui.If(next != nil, widget.Button(".primary", next, text.Say(name)))))
}

func Markup(parts []lesson.Markup) []*ui.Node {
	return ui.Each(parts, func(m lesson.Markup) *ui.Node {
		return &ui.Node{Tag: m.Tag, Text: m.Text, Children: Markup(m.Children)}
	})
}
