// Package gallery offers puzzles that the visitor need not draw: the examples, and Shuffle.
package gallery

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

const MostSeed = 999_999_999

// FreshSeed is short, so that it can be read out to a class.
func FreshSeed(clock browser.Clock) int { return 1 + clock.Random(99_999) }

// A Gallery offers puzzles of one place's kind.
type Gallery struct {
	*page.Tab
	Place *place.Place
	kind  *kind.Kind
	style int
}

// New takes up the style that was last used.
func New(t *page.Tab, p *place.Place) *Gallery {
	g := &Gallery{Tab: t, Place: p, kind: kind.Of(p.Puzzle().Kind)}
	p.Setting("style", &g.style)
	return g
}

// OpenExamples shows them solved, unless the visitor is playing.
func (g *Gallery) OpenExamples() {
	solved, examples := g.Place.Mode != place.Play, g.kind.Examples
	pictures := make([]string, len(examples))
	var puzzles []puzzle.Puzzle
	for _, e := range examples {
		puzzles = append(puzzles, e.Puzzle)
	}
	Thumbnails(g.Jobs, puzzles, solved, func(i int, url string) { pictures[i] = url })
	g.Overlay.OpenWide(text.Say("gallery.examples"), func() *ui.Node {
		var cards []*ui.Node
		for i, e := range examples {
			idea := ""
			if solved {
				idea = text.Say(e.Idea)
			}
			cards = append(cards, ui.El("li", widget.Card(text.Say(e.Name), idea,
				func() { g.Navigator.Offer(e.Puzzle, place.Origin{}) }, widget.Picture(pictures[i]))))
		}
		return ui.El("ul.gallery", cards)
	})
}

// OfferLater returns what takes the worker's puzzle, unless the visitor has edited theirs in the meantime.
func (g *Gallery) OfferLater(origin place.Origin) func(puzzle.Puzzle) {
	before := g.Place.Fingerprint()
	return func(p puzzle.Puzzle) {
		if g.Place.Fingerprint() == before {
			g.Navigator.Offer(p, origin)
		}
	}
}
