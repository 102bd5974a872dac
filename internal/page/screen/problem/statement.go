package problem

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

type statement struct {
	Tools
	kind    *kind.Kind
	picture string // of the sample
}

// Screen shows a statement on one page.
func (t Tools) Screen(address place.Address) page.Screen {
	t.Want()
	k := t.kindIn(address, place.Problem)
	return &statement{t, k, kind.Sketch(k.Examples[0].Puzzle)}
}

func (*statement) Follow() {}

func (s *statement) View() *ui.Node {
	l := s.Find(lesson.StatementID(s.kind.ID))
	if l == nil {
		return ui.El("main.screen.slim.statement", s.Heading(text.Say("problem.title"), s.Navigator.Uncover))
	}
	section := func(step lesson.Step) *ui.Node {
		return ui.El("section", ui.El("h2", step.Title), ui.El("div.prose", lessons.Markup(step.Text)))
	}
	withheld := ui.If(Assigned(s.Tab, s.kind.ID), ui.El("p.quiet", text.Say("problem.withheld")))
	return ui.El("main.screen.slim.statement", s.Heading(l.Title, s.Navigator.Uncover),
		ui.El("div.lead", ui.El("div", ui.El("p", l.Summary), s.actions()), widget.Image(s.picture, text.Say("problem.picture"))),
		withheld, ui.Each(l.Steps, section))
}

func (s *statement) actions() *ui.Node {
	toEditorial := func() { s.Visit(Editorial(s.kind.ID)) }
	return ui.El("div.row.ways",
		ui.If(s.HasCode(s.kind), widget.Button(".primary", s.toCode(s.kind, ""), text.Say("problem.solve"))),
		ui.If(!Assigned(s.Tab, s.kind.ID), widget.Outlined("problem.editorial", toEditorial)),
		widget.Outlined("worksheet.print", s.Display.Print))
}
