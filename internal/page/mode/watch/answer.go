package watch

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
)

// Answer is the first method's.
func (m *Mode) Answer() widget.Answer { return m.answer(m.runs[0]) }

func (m *Mode) answer(r *run) widget.Answer {
	if m.place.Puzzle().Questions() == 0 {
		return widget.Answer{Question: r.name(), Headline: text.Say("common.noWord"), Sentence: text.Say("watch.noWord")}
	}
	title := m.kind.Replays.Title(r.name(), m.recorded)
	if r.Player == nil {
		return widget.Solving(title)
	}
	a := widget.Answer{Question: title, Headline: unknown, Sentence: m.sentence(r), Hushed: m.playing}
	if !m.hides(r) {
		a.Headline, a.Verdict = r.headline(), m.verdict(r)
	}
	if m.predicts(r) {
		return m.asking(a)
	}
	return a
}

// unknown stands for an answer that is hidden.
const unknown = "?"

func (m *Mode) verdict(r *run) *ui.Node {
	switch {
	case r.GaveUp:
		return nil
	case r.Fault != nil:
		off := r.kind.Amount(max(r.Answer-r.truth, r.truth-r.Answer))
		said := text.Say("watch.wrong", "error", off, "answer", r.truth)
		if m.other(r) != nil {
			said = text.Say("watch.wrongBy", "error", off)
		}
		return ui.El("p.verdict.mistaken", widget.Icon(widget.IconClose), said)
	case !r.checked:
		return widget.Searching(text.Say("watch.checking"))
	case r.method.Wrong:
		return widget.Proven(text.Say("watch.lucky"))
	}
	return widget.Proven(text.Say("watch.right"))
}

// sentence tells the latest step, or at either end how things turn out.
func (m *Mode) sentence(r *run) string {
	switch told, _ := r.latest(); {
	case r.UnderWay():
		return told
	case r.GaveUp:
		return text.Say("watch.stopped", "steps", r.Steps, "kept", r.Len())
	case m.hides(r) && r.At() < r.Len():
		return text.Say("watch.ready")
	case m.hides(r):
		return text.Say("watch.hidden")
	case r.Fault != nil && m.other(r) != nil:
		return r.Fault.Sentence(replay.Cells(r.Best))
	case r.Fault != nil:
		return text.Sentences(r.Fault.Sentence(replay.Cells(r.Best)), text.Say("watch.dashed"))
	case r.Answer == methods.Impossible:
		return r.kind.Replays.WhyImpossible(r.Puzzle)
	case r.At() == 0:
		return text.Say("watch.beginning")
	case r.CutShort():
		return text.Say("watch.cutHere")
	default:
		return text.Sentences(told, text.Say("watch.over"))
	}
}
