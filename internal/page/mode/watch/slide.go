package watch

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

// Slide says one thing of each method: its step while it is under way, and else its answer.
func (m *Mode) Slide() workbench.ReplaySlide {
	first := m.runs[0]
	s := workbench.ReplaySlide{Title: m.kind.Task(m.recorded), Choosers: []*ui.Node{m.choosers(), m.breakButton(first)}}
	if len(m.runs) == 1 {
		s.Title = m.kind.Replays.Title(first.name(), m.recorded)
	}
	s.UnderWay = !m.predicts(first) && 0 < m.step && m.step < m.length()
	if len(m.runs) == 1 && !m.predicts(first) && (s.UnderWay || m.place.Sort != place.Lesson) {
		s.Code = first.code()
	}
	outcomes := ui.Each(m.runs, m.outcome)
	if len(m.runs) == 2 && !s.UnderWay && m.hides(first) && m.hides(m.runs[1]) {
		outcomes = outcomes[:1] // both would say the same
	}
	s.Said = ui.El("div.outcomes", ui.Role("status"), ui.When(m.playing, ui.Attr("aria-live", "off")), outcomes)
	return s
}

func (m *Mode) outcome(r *run) *ui.Node {
	a := m.answer(r)
	asks := m.predicts(r) && r.frontier.NextSettle(m.step) > 0
	if r.Player != nil && !asks && (r.UnderWay() || a.Headline == unknown) {
		return ui.El("div.outcome", ui.El("p.sentence", a.Sentence))
	}
	var work *ui.Node
	if r.Player != nil && !asks {
		work = ui.El("p.work", text.Say("watch.operations", "steps", r.Steps))
		if r.Fault == nil && !m.predicts(r) && !r.CutShort() && r.Answer != methods.Impossible {
			a.Sentence = ""
		}
	}
	return ui.El("div.outcome", ui.El("p.headline", a.Headline), " ", a.Verdict, " ", work, " ", ui.El("p.sentence", a.Sentence))
}
