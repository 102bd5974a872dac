package homework

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// start is the pupil's first page: their name, their tasks, and the way to hand in.
type start struct {
	*Tools
	set
	typed   string
	asked   string // the name that pupil is, or is about to be
	pupil   *pupil
	refusal string
}

// Follow takes the name that was last given in this browser.
func (s *start) Follow() {
	if name := s.nameInUse(s.set); name != s.asked {
		s.asked, s.pupil, s.refusal = name, nil, ""
		s.Jobs.Stop(jobs.Maker)
		if name != "" {
			s.loadPupil(s.set, name, jobs.Maker, func(p *pupil, refusal string) { s.pupil, s.refusal = p, refusal })
		}
	}
}

func (s *start) begin() {
	if name := homework.CleanName(s.typed); name != "" {
		s.takeTurn(s.set, name, false)
	} else {
		s.refusal = text.Say("homework.noName")
	}
}

// title follows the pupil's language, if the teacher left it as that of one of our lessons.
func (s *start) title() string {
	for _, ours := range s.course.Lessons() {
		if ours.ID == s.Ours && strings.HasPrefix(lesson.Tidy(s.Lesson), "# "+s.Title+"\n") {
			return ours.Title
		}
	}
	return s.kept.Name()
}

func (s *start) View() *ui.Node {
	body := ui.El("form.stack", widget.OnSubmit(s.begin),
		widget.Field("homework.name", &s.typed, ui.Attr("maxlength", homework.MostNameBytes/3), ui.Attr("autocomplete", "name")),
		ui.El("div.row", ui.El("button.primary", text.Say("homework.start"))))
	if s.asked != "" {
		body = s.tasks()
	}
	return ui.El("main.screen.slim", s.Heading(s.title(), s.Navigator.Uncover), body, widget.Complaint(s.refusal),
		ui.El("p.quiet", text.Say("homework.about")), caution(),
		ui.El("div.row", widget.Button(".aside", func() { s.Visit(s.kept.Address(place.Marks)) }, text.Say("homework.forTeacher"))))
}

func (s *start) tasks() *ui.Node {
	p := s.pupil
	leave := func() { s.takeTurn(s.set, s.asked, true) }
	who := ui.El("div.row", ui.El("strong", s.asked), widget.Button(".aside", leave, text.Say("homework.notMe")))
	if p == nil {
		return ui.El("div.stack", who, ui.If(s.refusal == "", widget.Loading()))
	}
	var rows []*ui.Node
	done, next := 0, -1
	for i, task := range p.Tasks {
		verdict, isDone := p.verdict(i)
		if isDone {
			done++
		} else if next < 0 {
			next = task.Step
		}
		name := text.Say("puzzles.level", "number", i+1, "title", cmp.Or(p.worded(i).Title, kind.Of(task.Puzzle.Kind).Task(task.Puzzle)))
		rows = append(rows, ui.El("li", widget.Button(".choice.outlined",
			func() { s.Visit(p.addressOf(task.Step)) }, ui.El("span.name", name), " ",
			ui.El("span.value", ui.When(verdict == homework.Right, ui.Class("proven")), verdict.String()))))
	}
	look := ".outlined"
	if done == len(p.Tasks) {
		look = ".primary"
	}
	if done == 0 {
		next = 0 // a lesson may start with steps that ask nothing
	}
	return ui.El("div.stack", who, ui.El("ol.tasks", rows), ui.El("div.row",
		ui.If(next >= 0, widget.Button(".primary", func() { s.Visit(p.addressOf(next)) }, text.Say("homework.go", "begun", done > 0))),
		widget.Button(look, func() { s.handIn(len(p.Tasks) - done) }, text.Say("homework.handIn"))))
}

func (s *start) handIn(left int) {
	const codeID = "hand-in-code"
	p, remark := s.pupil, ""
	code := p.code()
	copyIt := func() { s.Copy(code, codeID, &remark) }
	s.Overlay.Open(text.Say("homework.handIn"), func() *ui.Node {
		return ui.El("div.stack",
			ui.El("p", text.Say("homework.send", "left", left)),
			ui.El("textarea#"+codeID, ui.Label(text.Say("homework.code")),
				ui.Flag("readonly", true), ui.Attr("rows", 4), ui.Attr("value", code)),
			ui.El("div.row.end", widget.Status(remark),
				widget.Outlined("writing.download", func() { s.Download(p.kept.Name()+" "+p.name, ".txt", "text/plain", code+"\n") }),
				widget.Button(".primary", copyIt, text.Say("puzzles.copy"))))
	})
}
