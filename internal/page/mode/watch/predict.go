package watch

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/trace"
)

// "What comes next?" holds the first method's replay just before it takes an entry, until the pupil has chosen that cell.

type prediction struct {
	on           bool
	remark       string
	missed       bool // the question on show
	right, asked int
}

func (m *Mode) predicts(r *run) bool { return m.prediction.on && r == m.runs[0] && r.frontier != nil }

// hidesOrder is for a heap, whose order would be the answer. To read a queue or a stack is the exercise itself.
func (m *Mode) hidesOrder(r *run) bool { return m.predicts(r) && r.method.Frontier >= methods.HeapByG }

func (m *Mode) predictButton() *ui.Node {
	toggle := func() {
		m.prediction = prediction{on: !m.prediction.on}
		if m.prediction.on && m.runs[0].frontier != nil && m.runs[0].frontier.NextSettle(m.step) == 0 {
			m.step = 0
		}
		m.stopAt(m.step)
	}
	return ui.If(m.runs[0].method.Frontier != methods.NoFrontier,
		widget.Button(".outlined.predict", toggle, ui.Attr("aria-pressed", m.prediction.on), text.Say("watch.predict")))
}

// questionNear returns the step at which a question is asked: the first from a step on or, on the way back, the last up to it.
func (m *Mode) questionNear(step int) int {
	f := m.runs[0].frontier
	for n := min(step+1, f.Len()); step < m.step && n > 0; n-- {
		if f.Step(n).Kind == trace.Settle {
			return n - 1
		}
	}
	if next := f.NextSettle(step); next > 0 {
		return next - 1
	}
	return m.length()
}

func (m *Mode) predict(state replay.State) {
	r, p := m.runs[0], &m.prediction
	f := r.frontier
	next := f.NextSettle(m.step)
	if next == 0 {
		return
	}
	taken := f.TakenBy(next)
	chosen := f.First(1, func(n int) bool { return state.Covers(f.State(n)) }, f.Before)
	switch {
	case chosen == nil:
		p.remark, p.missed = text.Say("watch.predict.outside"), true
	case f.Key(chosen[0]) != f.Key(taken):
		e := r.entry(chosen[0])
		p.remark, p.missed = text.Say("watch.predict.later", "heap", m.hidesOrder(r), "key", e.Letter+" "+e.Key), true
	default:
		p.asked++
		if !p.missed {
			p.right++
		}
		m.stopAt(next)
		p.remark = text.Say("watch.predict.right", "tie", f.Step(taken).Cell != state.Cell, "cell", prose.Place(f.Step(taken).Cell))
	}
}

// asking puts the question in place of the answer, for as long as there is one to ask.
func (m *Mode) asking(a widget.Answer) widget.Answer {
	p := m.prediction
	var score string
	if p.asked > 0 {
		score = text.Say("watch.predict.score", "right", p.right, "asked", p.asked)
	}
	if m.runs[0].frontier.NextSettle(m.step) == 0 {
		a.Sentence = text.Sentences(a.Sentence, score)
		return a
	}
	a.Headline, a.Verdict = text.Say("watch.predict.next"), ui.If(score != "", ui.El("p.verdict", score))
	a.Sentence = text.Sentences(p.remark, text.Say("watch.predict.ask"))
	return a
}
