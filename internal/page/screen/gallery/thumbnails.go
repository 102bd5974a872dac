package gallery

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
)

type thumbnailOrder struct {
	Puzzles []puzzle.Puzzle
	Solved  bool
}

// Thumbnails gives the URL of a small picture of each puzzle in turn. A large one is shown by its corner.
func Thumbnails(client *jobs.Client, puzzles []puzzle.Puzzle, solved bool, take func(i int, url string)) {
	order, next := thumbnailOrder{Solved: solved}, 0
	for _, p := range puzzles {
		if p.Questions() > 0 && solved {
			p = p.Only(p.Question())
		} else {
			p = puzzle.Puzzle{Kind: p.Kind, Grids: []puzzle.Grid{p.Grid()}}
		}
		order.Puzzles = append(order.Puzzles, p)
	}
	drawingThumbnails.Ask(client, jobs.Gallery, order, func(url string) {
		next++
		take(next-1, url)
	})
}

var drawingThumbnails = jobs.Define("thumbnails", func(in thumbnailOrder, job jobs.Job[string]) {
	const longestSide, pixels = 64, 230
	for _, p := range in.Puzzles {
		g, k := p.Grid(), kind.Of(p.Kind)
		rows, cols := min(g.Rows(), longestSide), min(g.Cols(), longestSide)
		view := scene.Whole(rows, cols, min(pixels/float64(max(cols, rows*4/3)), picture.UnlabelledCell))
		s := k.Plain(p, view)
		if in.Solved {
			s = k.Solved(p, methods.Best(p, nil), view)
		}
		if rows < g.Rows() || cols < g.Cols() {
			s.Bounds = scene.Enclosing(grid.Cell{}, grid.Cell{Row: rows - 1, Col: cols - 1})
		}
		job.Reply(s.DataURL(scene.Light))
		if !job.Pause() {
			return
		}
	}
})
