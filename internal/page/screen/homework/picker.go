package homework

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
)

// A picker gathers puzzles from several lists, in the order in which they are chosen.
type picker struct {
	lists  []list
	shown  int
	chosen []puzzle.Puzzle
}

type list struct {
	name   string
	offers []*offer
}

type offer struct {
	name         string
	puzzle       puzzle.Puzzle
	key, picture string
}

// add offers each of a puzzle's first questions.
func (l *list) add(name string, p puzzle.Puzzle, most int) {
	for i := range min(p.Questions(), most) {
		if one := p.Only((p.Question() + i) % p.Questions()); homework.Fits(one) {
			l.offers = append(l.offers, &offer{
				name: cmp.Or(name, one.Word(), prose.Size(one.Grid().Rows(), one.Grid().Cols())), puzzle: one, key: one.Fingerprint(),
			})
		}
	}
}

func (p *picker) open(t *Tools) {
	const mostSaved = 30
	p.lists = []list{{name: text.Say("writing.board")}, {name: text.Say("mywork.title")}}
	p.lists[0].add("", t.OnShow(), homework.MostPuzzles)
	for _, k := range t.Kinds {
		ofExamples := list{name: text.Say("homework.examples", "puzzle", text.Say(k.Name))}
		for _, e := range k.Examples {
			ofExamples.add(text.Say(e.Name), e.Puzzle, 1)
		}
		ofLevels := list{name: text.Say("homework.levels", "puzzle", text.Say(k.Name))}
		for i, level := range levels.For(k.ID) {
			ofLevels.add(text.Say("puzzles.level", "number", i+1, "title", text.Say(level.Title)), level.Puzzle(), 1)
		}
		p.lists = append(p.lists, ofExamples, ofLevels)
	}
	own := &p.lists[1]
	saved := t.Store.List(store.Puzzles)
	for _, d := range saved[:min(len(saved), mostSaved)] {
		t.Store.ReadPuzzle(d, func(z puzzle.Puzzle, ok bool) {
			if ok {
				own.add(d.Title, z, 1)
			}
		})
	}
}

func (p *picker) toggle(o *offer) {
	if at := slices.Index(ui.Each(p.chosen, puzzle.Puzzle.Fingerprint), o.key); at >= 0 {
		p.chosen = slices.Delete(p.chosen, at, at+1)
	} else if len(p.chosen) < homework.MostPuzzles {
		p.chosen = append(p.chosen, o.puzzle)
	}
}

func (p *picker) view() *ui.Node {
	names := ui.Each(p.lists, func(l list) string { return l.name })
	keys := ui.Each(p.chosen, puzzle.Puzzle.Fingerprint)
	var cards []*ui.Node
	for _, o := range p.lists[p.shown].offers {
		if o.picture == "" {
			o.picture = kind.Sketch(o.puzzle)
		}
		at, about := slices.Index(keys, o.key), ""
		if at >= 0 {
			about = text.Say("homework.task", "number", at+1)
		}
		cards = append(cards, ui.El("li", widget.Card(o.name, about, func() { p.toggle(o) },
			ui.Attr("aria-pressed", at >= 0), widget.Picture(o.picture))))
	}
	return ui.El("div.stack", widget.DropDown(text.Say("homework.from"), names, p.shown, func(i int) { p.shown = i }),
		ui.El("ul.gallery", cards),
		ui.El("div.row", ui.El("p", ui.Attr("aria-live", "polite"),
			text.Say("homework.chosen", "count", len(p.chosen), "limit", homework.MostPuzzles)),
			ui.If(len(p.chosen) > 0, widget.Button(".aside", func() { p.chosen = nil }, text.Say("workbench.clear")))))
}
