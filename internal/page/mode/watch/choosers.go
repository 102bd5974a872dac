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
	var second methods.Method
	if len(m.runs) == 2 {
		second = m.runs[1].method
	}
	first, p := m.runs[0].method, m.place.Puzzle()
	setFirst, setSecond := func(id string) { m.chooseMethods(id, second.ID) }, func(id string) { m.chooseMethods(first.ID, id) }
	return ui.El("div.choosers.live",
		widget.DropDown(text.Say("watch.method"), names[1:], slices.Index(ids, first.Family())-1, func(i int) { setFirst(ids[i+1]) }),
		guideChoosers(first.Guide, "watch.estimate", "watch.weight", setFirst),
		widget.DropDown(text.Say("watch.compare"), names, slices.Index(ids, second.Family()), func(i int) { setSecond(ids[i]) }),
		guideChoosers(second.Guide, "watch.otherEstimate", "watch.otherWeight", setSecond),
		widget.LongDropDown(text.Say("watch.word"), len(p.Words), func(i int) string { return p.Words[i] }, p.Chosen, m.place.Show),
		m.speedChooser(), m.predictButton())
}

// guideChoosers is nil for a method that has no guide to choose.
func guideChoosers(g methods.Guide, estimate, weight text.Key, choose func(id string)) *ui.Node {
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
			choose(methods.Guide{Estimate: methods.Estimate(i), Tenths: g.Tenths}.ID())
		}),
		ui.If(g.Estimate != methods.NoEstimate, widget.DropDown(text.Say(weight), weights,
			slices.Index(methods.Weights, g.Tenths), func(i int) {
				choose(methods.Guide{Estimate: g.Estimate, Tenths: methods.Weights[i]}.ID())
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
