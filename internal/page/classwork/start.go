package classwork

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// start is the pupil's first page: their name, their tasks, and the way to hand in.
type start struct {
	*Room
	set
	typed   string
	asked   string // the name that pupil is, or is about to be
	pupil   *pupil
	refusal string
}

// Follow takes the name that was last given in this browser.
func (s *start) Follow() {
	if name := s.Shelf.Get(s.key("name")); name != s.asked {
		s.asked, s.pupil, s.refusal = name, nil, ""
		if s.Jobs.Stop(jobs.Maker); name != "" {
			s.meet(s.set, name, jobs.Maker, func(p *pupil, refusal string) { s.pupil, s.refusal = p, refusal })
		}
	}
}

func (s *start) begin() {
	name := homework.CleanName(s.typed)
	if name == "" {
		s.refusal = text.Say("homework.noName")
		return
	}
	s.change(s.key(nameKey(name)), func(f record.Fields) { f["name"] = name })
	s.Shelf.Set(s.key("name"), name)
	s.change(s.key("mine"), func(f record.Fields) { f["title"], f["address"] = s.title(), string(s.address(place.Homework)) })
}

func (s *start) View() *ui.Node {
	body := ui.El("form.stack", widget.OnSubmit(s.begin),
		ui.El("label.field", text.Say("homework.name"), ui.El("input", widget.Bind(&s.typed), ui.Attr("maxlength", homework.MostNameBytes/3), ui.Attr("autocomplete", "name"))),
		ui.El("div.row", ui.El("button.primary", text.Say("homework.start"))))
	if s.asked != "" {
		body = s.tasks()
	}
	return ui.El("main.room.slim", s.Heading(s.title(), s.Uncover), body, widget.Complaint(s.refusal),
		ui.El("p.quiet", text.Say("homework.about")), caution(),
		ui.El("div.row", widget.Button(".aside", func() { s.Visit(s.address(place.Marks)) }, text.Say("homework.forTeacher"))))
}

func (s *start) tasks() *ui.Node {
	p := s.pupil
	who := ui.El("div.row", ui.El("strong", s.asked), widget.Button(".aside", func() { s.Shelf.Delete(s.key("name")) }, text.Say("homework.notMe")))
	if p == nil {
		return ui.El("div.stack", who, ui.If(s.refusal == "", widget.Loading()))
	}
	var rows []*ui.Node
	stored, done, next := p.stored(), 0, -1
	for i, task := range p.Tasks {
		state := ""
		if sheet := (sheet{stored, i}); sheet.get("done") != "" {
			state, done = "done", done+1
		} else if sheet.get("numbers") != "" {
			state = "begun"
		}
		if state != "done" && next < 0 {
			next = task.Step
		}
		name := text.Say("puzzles.level", "number", i+1, "title", cmp.Or(task.Title, kind.Of(task.Puzzle.Kind).Task(task.Puzzle)))
		rows = append(rows, ui.El("li", widget.Button(".choice.outlined", func() { s.Visit(p.addressOf(task.Step)) }, ui.El("span.name", name), " ",
			ui.El("span.value", ui.When(state == "done", ui.Class("proven")), text.Say("homework.state", "state", state)))))
	}
	if done == 0 {
		next = 0 // a lesson may start with steps that ask nothing
	}
	return ui.El("div.stack", who, ui.El("ol.tasks", rows), ui.El("div.row",
		ui.If(next >= 0, widget.Button(".primary", func() { s.Visit(p.addressOf(next)) }, text.Say("homework.go", "begun", done > 0))),
		widget.Button(map[bool]string{true: ".primary", false: ".outlined"}[next < 0], func() { s.handIn(len(p.Tasks) - done) }, text.Say("homework.handIn"))))
}

func (s *start) handIn(left int) {
	const codeID = "hand-in-code"
	p, remark := s.pupil, ""
	code := p.code()
	copyIt := func() {
		s.Files.Copy(code, func(_ []byte, ok bool) {
			if remark = text.Say("share.copied"); !ok {
				remark = text.Say("share.notCopied")
				s.Keyboard.PointAt(codeID, 1, 0)
			}
		})
	}
	s.Overlay.Open(text.Say("homework.handIn"), func() *ui.Node {
		return ui.El("div.stack",
			ui.El("p", text.Say("homework.send", "left", left)),
			ui.El("textarea#"+codeID, ui.Label(text.Say("homework.code")), ui.Flag("readonly", true), ui.Attr("rows", 4), ui.Attr("value", code)),
			ui.El("div.row.end", ui.El("p.quiet", ui.Attr("aria-live", "polite"), remark),
				widget.Button(".outlined", func() { s.Save(p.title()+" "+p.name, ".txt", "text/plain", code+"\n") }, text.Say("writing.download")),
				widget.Button(".primary", copyIt, text.Say("puzzles.copy"))))
	})
}
