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

// Answer is the first method's.
func (m *Mode) Answer() widget.Answer {
	first := m.reels[0]
	if m.place.Puzzle().Questions() == 0 {
		return widget.Answer{Question: first.name(), Headline: text.Say("common.noWord"), Sentence: text.Say("watch.noWord")}
	}
	title := m.kind.Replays.Title(first.name(), m.recorded)
	if m.Waiting() {
		return widget.Solving(title)
	}
	sentence, _ := first.sentence()
	a := widget.Answer{Question: title, Headline: first.headline(), Verdict: first.verdict(), Sentence: sentence, Hushed: m.playing}
	if m.predicts(first) {
		return m.asking(a)
	}
	return a
}

// Details are the choice of methods, and the visits to a cell.
func (m *Mode) Details() []*ui.Node { return []*ui.Node{m.choosers(), m.visits()} }

// Reels draws each method's count of work and its pseudocode.
func (m *Mode) Reels() (nodes []*ui.Node) {
	for i, r := range m.reels {
		sentence, lit := r.sentence()
		// The first method's verdict and sentence are at the top of the panel.
		nodes = append(nodes, widget.Section(r.name(), ui.Class("reel"),
			ui.El("p", ui.El("b", r.headline()), " · ", ui.El("span.work", r.work())),
			ui.If(i > 0, r.verdict()), ui.If(i > 0, ui.El("p.told", sentence)),
			r.overshooting(),
			ui.El("ol.code", r.code(lit)),
			ui.If(r.method.Wrong, widget.Button(".outlined", func() { m.breakIt(r.method) }, text.Say("watch.break")))))
	}
	return nodes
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

type challenge struct {
	Method string
	Seed   int
}

var breaking = jobs.Define("break", func(in challenge, job jobs.Job[puzzle.Puzzle]) {
	method, _ := methods.ByID(in.Method)
	if p, found := stress.CounterExample(method, in.Seed, job.Pause); found {
		job.Reply(p)
	}
})

// breakIt offers a small puzzle on which a wrong method fails, a new one each time.
func (m *Mode) breakIt(method methods.Method) {
	origin := place.Origin{Text: text.Say(m.kind.Broken), Trial: true}
	breaking.Ask(m.jobs, jobs.Maker, challenge{method.ID, gallery.FreshSeed(m.gallery.Clock)}, m.gallery.OfferLater(origin))
}
