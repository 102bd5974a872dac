// Package worksheet is a worksheet and its answer key, shown in place of the page. Its address holds all of it.
package worksheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

const (
	mostExercises    = 24
	mostPrintedCells = 10_000

	levelPart, countPart, seedPart = "level", "count", "seed"
)

type Tools struct{ *page.Tab }

func addressOf(o worksheet.Order) place.Address {
	return place.NewAddress(place.Worksheet, string(o.Kind)).
		With(levelPart, strconv.Itoa(o.Level+1)).With(countPart, strconv.Itoa(o.Count)).With(seedPart, seedText(o))
}

func seedText(o worksheet.Order) string {
	if o.NoRepeats {
		return worksheet.Mark + strconv.Itoa(o.Seed)
	}
	return strconv.Itoa(o.Seed)
}

func orderAt(address place.Address) (o worksheet.Order, valid bool) {
	id := address.Value(place.Worksheet)
	digits, marked := strings.CutPrefix(address.Value(seedPart), worksheet.Mark)
	seed, err := strconv.Atoi(digits)
	o = worksheet.Order{
		Kind: puzzle.Kind(id), Level: address.Int(levelPart) - 1, Count: address.Int(countPart), Seed: seed, NoRepeats: marked,
	}
	return o, err == nil && kind.Of(o.Kind) != nil && 0 <= o.Level && o.Level < len(worksheet.Levels) &&
		0 < o.Count && o.Count <= mostExercises && 0 <= o.Seed && o.Seed <= gallery.MostSeed
}

// Ask opens the dialog that makes a worksheet, of new puzzles or of the one in a place.
func (t Tools) Ask(p *place.Place) {
	t.ask(worksheet.Order{Kind: p.Puzzle().Kind, Count: 4, Seed: gallery.FreshSeed(t.Clock), NoRepeats: true}, t.current(p))
}

func (t Tools) ask(o worksheet.Order, current func(*kind.Kind) *ui.Node) {
	levelNames := ui.Each(worksheet.Levels[:], func(level text.Key) string { return text.Say(level) })
	chosen, form := slices.Index(t.Kinds, kind.Of(o.Kind)), widget.NumberForm{}
	count := form.Add(text.Say("worksheet.count"), o.Count, 1, mostExercises)
	seed := form.Add(text.Say("common.seed"), o.Seed, 0, gallery.MostSeed)
	seed.AllowMark(worksheet.Mark, o.NoRepeats)
	makeNew := func() {
		o.Kind, o.Count, o.Seed, o.NoRepeats = t.Kinds[chosen].ID, count.Value, seed.Value, seed.Marked
		t.Visit(addressOf(o))
	}
	t.Overlay.Open(text.Say("worksheet.title"), func() *ui.Node {
		return form.View(text.Say("worksheet.make"), makeNew, ui.El("div.stack",
			widget.Segments(text.Say("common.puzzle"), t.KindNames(), &chosen),
			current(t.Kinds[chosen]),
			widget.Segments(text.Say("worksheet.level"), levelNames, &o.Level)),
			text.Say("worksheet.about"))
	})
}

// current offers a place's own puzzle, unless the key would give away a game.
func (t Tools) current(p *place.Place) func(*kind.Kind) *ui.Node {
	given := printable(p.Puzzle())
	use := func() { t.Visit(place.LinkTo(record.Record{Puzzle: given}).With(place.Worksheet, "")) }
	return func(chosen *kind.Kind) *ui.Node {
		switch {
		case chosen.ID != p.Puzzle().Kind || p.Mode == place.Play:
			return nil
		case given.Questions() == 0:
			return ui.El("p.quiet", text.Say(chosen.Unprintable))
		}
		return ui.El("div.row", widget.Outlined(chosen.UseCurrent, use), text.Say("worksheet.orNew"))
	}
}

// printable keeps the questions from the one on show onwards, as far as paper can hold them.
func printable(p puzzle.Puzzle) puzzle.Puzzle {
	var questions []int
	cells := 0
	for i := range min(p.Questions(), mostExercises) {
		question := (p.Question() + i) % p.Questions()
		g := p.Showing(question).Grid()
		cells += g.Rows() * g.Cols()
		if cells > mostPrintedCells {
			break
		}
		questions = append(questions, question)
	}
	return p.Only(questions...)
}
