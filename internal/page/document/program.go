package document

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A Program is a solver that was written in Code.
type Program struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

// Programs that differ are both kept.
var Programs = Kind{
	Kind:  store.Kind{ID: "program"},
	Icon:  widget.IconCode,
	Check: checkAs[Program],
	Describe: func(d store.Document) Label {
		p := store.Decode[Program](d.Body)
		language, lines := text.Say("code.language", "language", p.Language), strings.Count(strings.TrimSpace(p.Source), "\n")+1
		return Label{
			Title: text.Say("mywork.program", "puzzle", puzzleName(d.Puzzle)),
			About: text.Say("mywork.program.about", "language", language, "lines", lines),
		}
	},
	Open: func(t *page.Tab, d store.Document) { t.Navigator.OpenIn(place.Code, d) },
}

func (p Program) Document(about puzzle.Kind) store.Document {
	d := Programs.New("", store.Encode(p))
	d.Puzzle = about
	return d
}
