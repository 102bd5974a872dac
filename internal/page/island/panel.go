package island

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (s *solution) Answer() widget.Answer {
	a := widget.Answer{
		Question: text.Say("island.question",
			"fromGate", s.asked.FromGate, "several", len(s.puzzle.Grids) > 1, "number", s.puzzle.Shown+1),
		Headline: prose.Impossible(),
	}
	switch {
	case !s.answered:
		return widget.Solving(a.Question)
	case s.route.Possible:
		a.Headline, a.Sentence = prose.Days(s.route.Days), prose.Route(s.asked.Map, s.route)
	case s.asked.FromGate:
		a.Sentence = text.Say("island.noWayFromGate")
	default:
		a.Sentence = prose.NoRoute(s.asked.Map)
	}
	return a
}

func (s *solution) Details() []*ui.Node {
	var maps, gates, chart *ui.Node
	if len(s.maps) > 1 {
		maps = widget.Section(text.Say("island.maps"), ui.Class("short"), s.mapPager.View(len(s.maps), s.mapRow))
	}
	outdated := ui.When(!s.surveyed, []any{ui.Class("outdated"), ui.Attr("aria-busy", true)})
	if len(s.survey.gates) > 0 {
		gates = widget.Section(text.Say("island.everyGate"), ui.Class("short"), outdated, s.gatePager.View(len(s.survey.gates), s.gateRow))
	}
	if s.survey.chart != nil {
		chart = widget.Section(text.Say("island.chart"), outdated, s.survey.chart)
	}
	return []*ui.Node{maps, gates, chart, ui.If(hasOpenBorder(s.asked.Map), ui.El("p.quiet", text.Say("island.openBorder")))}
}

func (s *solution) mapRow(i int) *ui.Node {
	m, value := s.maps[i], "…"
	if m.counted {
		value = prose.Days(m.days)
	}
	name := text.Say("island.mapRow", "number", i+1, "size", prose.Size(m.grid.Rows(), m.grid.Cols()))
	return ui.El("li", widget.Choice(name, value, i == s.puzzle.Shown, func() { s.Show(i) }))
}

func (s *solution) gateRow(i int) *ui.Node {
	gate := s.survey.gates[i]
	return ui.El("li", widget.Choice(s.survey.name(i), prose.Days(gate.Days[gate.Gate.Sticks]), i == s.survey.shown, func() {
		if s.surveyed && i < len(s.survey.gates) {
			s.enterBy(i)
			s.RevealPath()
		}
	}))
}
