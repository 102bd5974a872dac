package watch

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

func (m *Mode) choosers() *ui.Node {
	ids, names := []string{""}, []string{text.Say("watch.nothing")}
	for _, method := range methods.For(m.kind.ID) {
		ids, names = append(ids, method.ID), append(names, method.Title())
	}
	first, second, p := m.method(0), m.method(1), m.place.Puzzle()
	return ui.El("div.choosers.live",
		widget.DropDown(text.Say("watch.method"), names[1:], slices.Index(ids, first.Family())-1, func(i int) { m.setMethod(0, ids[i+1]) }),
		m.guideChoosers(0, "watch.estimate", "watch.weight"),
		widget.DropDown(text.Say("watch.compare"), names, slices.Index(ids, second.Family()), func(i int) { m.setMethod(1, ids[i]) }),
		m.guideChoosers(1, "watch.otherEstimate", "watch.otherWeight"),
		widget.LongDropDown(text.Say("watch.word"), len(p.Words), func(i int) string { return p.Words[i] }, p.Chosen, m.place.Show),
		m.speedChooser(), m.predictButton())
}

// method gives that of the first board or the second, which may have the zero one.
func (m *Mode) method(side int) methods.Method {
	if side >= len(m.runs) {
		return methods.Method{}
	}
	return m.runs[side].method
}

// setMethod with no ID takes the second board away.
func (m *Mode) setMethod(side int, id string) {
	ids, before := []string{m.method(0).ID, m.method(1).ID}, len(m.runs)
	ids[side] = id
	m.place.Methods = slices.DeleteFunc(ids, func(id string) bool { return id == "" })
	m.record()
	if len(m.runs) != before {
		m.view.Fit()
	}
}

func (m *Mode) changeGuide(side int, change func(*methods.Guide)) {
	if g := m.method(side).Guide; g.Tenths != 0 {
		change(&g)
		m.setMethod(side, g.ID())
	}
}

// guideChoosers is nil for a method that has no guide to choose.
func (m *Mode) guideChoosers(side int, estimate, weight text.Key) *ui.Node {
	g := m.method(side).Guide
	if g.Tenths == 0 {
		return nil
	}
	var estimates, weights []string
	for _, each := range methods.Estimates {
		estimates = append(estimates, text.Say(each.Name))
	}
	for _, tenths := range methods.Weights {
		weights = append(weights, "× "+methods.Weight(tenths))
	}
	return ui.El("div.guide",
		widget.DropDown(text.Say(estimate), estimates, int(g.Estimate), func(i int) {
			m.changeGuide(side, func(now *methods.Guide) { now.Estimate = methods.Estimate(i) })
		}),
		ui.If(g.Estimate != methods.NoEstimate, widget.DropDown(text.Say(weight), weights,
			slices.Index(methods.Weights, g.Tenths), func(i int) {
				m.changeGuide(side, func(now *methods.Guide) { now.Tenths = methods.Weights[i] })
			})))
}

// overshooting says whether the method's estimate is ever too high on this map.
func (r *run) overshooting() *ui.Node {
	if r.method.Guide.Tenths == 0 || !r.checked {
		return nil
	}
	o := r.Overshoot
	if o.Count == 0 {
		return ui.El("p.overshoot", text.Say("watch.neverOvershoots"))
	}
	marked := r.Player == nil || !r.UnderWay() // as the picture has it
	return ui.El("p.overshoot", ui.If(marked, ui.El("i")), text.Say("watch.overshoots",
		"count", o.Count, "cell", prose.Place(o.Worst), "sticks", o.Sticks, "says", o.Says, "truth", o.Truth))
}
