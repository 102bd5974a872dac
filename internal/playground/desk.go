package playground

import (
	"github.com/hopblast/hopblast/internal/picture"
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/scene"
	"github.com/hopblast/hopblast/solver/grid"
)

// A desk is one tab: a puzzle with its history, and the means to edit it.
type desk struct {
	app     *App
	about   about
	game    game
	history *puzzle.History

	brush      byte
	stroke     *stroke // while a pointer is down
	cursor     grid.Cell
	showCursor bool
}

func newDesk(app *App, newGame func(*desk) (game, about)) *desk {
	d := &desk{app: app}
	d.game, d.about = newGame(d)
	d.history, d.brush = puzzle.NewHistory(d.about.sample), d.about.brush
	return d
}

// puzzle returns what is on show, with a stroke that is still being drawn.
func (d *desk) puzzle() puzzle.Puzzle {
	if d.stroke != nil {
		return d.history.Now().WithGrid(d.stroke.drawn)
	}
	return d.history.Now()
}

func (d *desk) grid() puzzle.Grid { return d.puzzle().Grid() }

// change runs a step through the history. Every change of the puzzle comes this way.
func (d *desk) change(step func()) {
	d.endStroke()
	step()
	d.cursor = d.grid().Nearest(d.cursor)
	d.app.crashes = 0
}

func (d *desk) edit(p puzzle.Puzzle)   { d.change(func() { d.history.Do(p) }) }
func (d *desk) editGrid(g puzzle.Grid) { d.edit(d.puzzle().WithGrid(g)) }
func (d *desk) undo()                  { d.change(d.history.Undo) }
func (d *desk) redo()                  { d.change(d.history.Redo) }

// replace is an edit after which nothing is where it was.
func (d *desk) replace(p puzzle.Puzzle) {
	d.edit(p)
	d.cursor = grid.Cell{}
}

func (d *desk) clear() {
	g := d.grid()
	d.replace(d.puzzle().WithGrid(d.about.empty(g.Rows(), g.Cols())))
}

func (d *desk) camera() scene.Camera { return scene.Fit(d.about.bounds(d.grid()), d.app.screen) }

func (d *desk) scene() (scene.Scene, scene.Camera) {
	p, camera := d.puzzle(), d.camera()
	view := camera.View(p.Grid().Rows(), p.Grid().Cols())
	s := d.game.draw(p, view)
	if d.showCursor {
		s.Add(picture.Cursor(d.cursor, view)...)
	}
	return s, camera
}
