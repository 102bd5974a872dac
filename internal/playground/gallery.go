package playground

import (
	"strings"

	"github.com/hopblast/hopblast/internal/picture"
	"github.com/hopblast/hopblast/internal/prose"
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/scene"
	"github.com/hopblast/hopblast/internal/ui"
)

func (d *desk) openExamples() {
	var cards []*ui.Node
	for _, e := range d.about.examples {
		draw, idea := d.about.solved, e.Idea
		if d.app.mode == playing {
			draw, idea = d.about.unsolved, "" // either would give the answer away
		}
		cards = append(cards, ui.El("li", d.card(e.Puzzle, draw, e.Name, idea)))
	}
	var saved *ui.Node
	d.app.openWide("Examples", func() *ui.Node {
		return ui.El("div.stack", ui.El("ul.gallery", cards), ui.If(saved == nil && len(d.shelf.Filled()) > 0,
			ui.El("div.row", button(".outlined", func() { saved = d.savedWork(&saved) }, "Show my saved work"))), saved)
	})
}

// savedWork lists the shelf, and lists it again into the same place when something is removed.
func (d *desk) savedWork(shown **ui.Node) *ui.Node {
	var cards []*ui.Node
	for _, place := range d.shelf.Filled() {
		p, err := d.shelf.Read(place)
		if err != nil {
			continue
		}
		name := sizeOf(p.Grid())
		idea := prose.List(p.Words[:min(len(p.Words), 3)], "and")
		if len(p.Grids) > 1 {
			idea = prose.Count(len(p.Grids), "map")
		}
		cards = append(cards, ui.El("li", d.card(p, d.about.unsolved, name, idea), iconButton("Delete saved "+name, iconClose, func() {
			d.shelf.Remove(place)
			*shown = d.savedWork(shown)
			d.app.offer("Deleted.", "Undo", func() { d.app.load(p) })
		})))
	}
	return ui.El("section", ui.El("h3", "Your saved work, newest first"), ui.El("ul.gallery", cards))
}

func (d *desk) card(p puzzle.Puzzle, draw func(puzzle.Puzzle, scene.View) scene.Scene, name, idea string) *ui.Node {
	return button(".card", func() { d.app.load(p) }, thumbnail(p, draw), ui.El("strong", name), " ", ui.El("span", idea))
}

var urlEscaper = strings.NewReplacer("#", "%23", "%", "%25")

// thumbnail is an image, not inline SVG, because then its many shapes reach the browser in one call.
func thumbnail(p puzzle.Puzzle, draw func(puzzle.Puzzle, scene.View) scene.Scene) *ui.Node {
	const longestSide, pixels = 64, 230
	g := p.Grid()
	rows, cols := min(g.Rows(), longestSide), min(g.Cols(), longestSide)
	view := scene.Whole(rows, cols, min(pixels/float64(max(cols, rows*4/3)), picture.UnlabelledCell))
	s := draw(p, view)
	if rows < g.Rows() || cols < g.Cols() {
		s.Bounds = scene.Rect{Width: float64(cols * scene.Unit), Height: float64(rows * scene.Unit)}
	}
	return ui.El("img", ui.Attr("alt", ""), ui.Attr("src", "data:image/svg+xml,"+urlEscaper.Replace(s.SVG("t", scene.Light).String())))
}
