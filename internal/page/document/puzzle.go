package document

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

// Puzzles are what is drawn or imported. Two that differ are both kept.
var Puzzles = Kind{
	Kind: store.Puzzles,
	Check: func(body string) (store.Document, bool) {
		r, err := record.Parse(body)
		if err != nil {
			return store.Document{}, false
		}
		return store.OfPuzzle(r.Puzzle), true
	},
	Describe: describePuzzle,
	Open:     func(t *page.Tab, d store.Document) { t.Navigator.OpenPuzzle(d) },
}

// describePuzzle has only the name of the kind until the body has been read.
func describePuzzle(d store.Document) Label {
	r, err := record.Parse(d.Body)
	p, k := r.Puzzle, kind.Of(d.Puzzle)
	if err != nil || k == nil {
		return Label{Title: puzzleName(d.Puzzle)}
	}
	size, questions := prose.Size(p.Grid().Rows(), p.Grid().Cols()), text.Say(k.Questions, "count", p.Questions())
	return Label{
		Title:   cmp.Or(text.And(p.Words[:min(len(p.Words), 3)]), text.Say(k.Name)),
		About:   text.Say("mywork.about", "size", size, "questions", questions),
		Picture: &p,
	}
}
