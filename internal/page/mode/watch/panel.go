package watch

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/stress"
	"github.com/hopblast/hopblast/internal/text"
)

// Details are the choice of methods, the visits to a cell, and each method's count of work and its pseudocode.
func (m *Mode) Details() []*ui.Node {
	nodes := []*ui.Node{m.choosers(), m.visits()}
	for i, r := range m.runs {
		var answer []*ui.Node
		if a := m.answer(r); i > 0 { // the first method's is at the top of the panel
			answer = []*ui.Node{ui.El("p", ui.El("b", a.Headline)), a.Verdict, ui.El("p.told", a.Sentence)}
		}
		title := ui.El("h2", r.name(), ui.When(len(m.runs) == 1, ui.Class("unseen"))) // the answer and the chooser name it already
		nodes = append(nodes, ui.El("section.method", title, answer, ui.El("p.work", r.work()),
			r.overshooting(), r.code(), m.breakButton(r)))
	}
	return nodes
}

func (m *Mode) breakButton(r *run) *ui.Node {
	return ui.If(r.method.Wrong, widget.Outlined("watch.break", func() { m.breakIt(r.method) }))
}

func (m *Mode) visits() *ui.Node {
	r := m.inspecting
	if r == nil {
		return nil
	}
	visits := r.Visits(m.inspected)
	title := text.Say("watch.visits", "count", len(visits), "cell", prose.Place(m.inspected))
	return widget.Section(title, ui.Class("visits short"), m.visitPager.View(len(visits), func(i int) *ui.Node {
		n := visits[i]
		sentence, _ := m.kind.Replays.Tell(r.Player, n)
		later := ui.When(n > r.At(), ui.Class("later"))
		return ui.El("li", widget.Choice(sentence, text.Number(n), n == r.At(), func() { m.stopAt(n) }, later))
	}))
}

type breakOrder struct {
	Method string
	Seed   int
}

var breaking = jobs.Define("break", func(in breakOrder, job jobs.Job[puzzle.Puzzle]) {
	method, _ := methods.ByID(in.Method)
	if p, found := stress.CounterExample(method, in.Seed, job.Pause); found {
		job.Reply(p)
	}
})

// breakIt offers a small puzzle on which a wrong method fails, a new one each time.
func (m *Mode) breakIt(method methods.Method) {
	origin := place.Origin{Text: text.Say(m.kind.Broken), Trial: true}
	breaking.Ask(m.jobs, jobs.Maker, breakOrder{method.ID, gallery.FreshSeed(m.gallery.Clock)}, m.gallery.OfferLater(origin))
}
