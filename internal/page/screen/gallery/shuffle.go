package gallery

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

var shuffling = jobs.Define("shuffle", func(in generate.Recipe, job jobs.Job[puzzle.Puzzle]) {
	if p, err := generate.Puzzle(in, job.Pause); err == nil {
		job.Reply(p)
	}
})

// Shuffle offers a new puzzle of the same size.
func (g *Gallery) Shuffle() {
	now := g.Place.Puzzle().Grid()
	g.generate(now.Rows(), now.Cols(), FreshSeed(g.Clock))
}

func (g *Gallery) generate(rows, cols, seed int) {
	style := g.kind.Styles[g.style]
	order := generate.Recipe{Style: style.ID, Rows: rows, Cols: cols, Seed: seed}
	origin := place.Origin{Text: text.Say("gallery.origin", "style", text.Say(style.Name), "seed", seed)}
	offer := g.OfferLater(origin)
	shuffling.Ask(g.Jobs, jobs.Maker, order, func(p puzzle.Puzzle) { offer(g.kind.Reshuffled(g.Place, p)) })
}

// OpenShuffle asks for a style, a size and a seed.
func (g *Gallery) OpenShuffle() {
	names := ui.Each(g.kind.Styles, func(style generate.Style) string { return text.Say(style.Name) })
	form := widget.NumberForm{}
	cols, rows := form.AddSize(g.Place.Puzzle().Grid(), g.kind.Smallest)
	seed := form.Add(text.Say("common.seed"), FreshSeed(g.Clock), 0, MostSeed)
	makeIt := func() {
		g.generate(rows.Value, cols.Value, seed.Value)
		g.Overlay.Close()
	}
	g.Overlay.Open(text.Say("gallery.shuffle"), func() *ui.Node {
		return form.View(text.Say("gallery.make"), makeIt, widget.Segments(text.Say("gallery.style"), names, &g.style),
			text.Say("gallery.sameSeed"))
	})
}
