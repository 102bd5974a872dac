// Package generate makes puzzles from seeds.
//
// A seed is a stored format: a recipe gives the same puzzle on every platform and in every release.
// So the package has its own random numbers, counts in whole numbers, and judges a draw only by exact answers,
// which no change to a solver can move. To draw differently, add a style; frozen_test.go guards the present ones.
package generate

import (
	"errors"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Style is one way to make a puzzle.
type Style struct {
	ID   string
	Name text.Key
	Kind puzzle.Kind
}

// Styles lists a puzzle's styles, the default first.
func Styles(kind puzzle.Kind) []Style {
	if kind == puzzle.Boggle {
		return []Style{{"dice", "gallery.style.dice", kind}, {"english", "gallery.style.english", kind}}
	}
	return []Style{
		{"corridors", "gallery.style.corridors", kind},
		{"rooms", "gallery.style.rooms", kind},
		{"caves", "gallery.style.caves", kind},
	}
}

// A Recipe names one puzzle.
type Recipe struct {
	Style            string // a Style's ID
	Rows, Cols, Seed int
}

// ErrStopped reports that pause asked to give up.
var ErrStopped = errors.New("stopped before the puzzle was ready")

// Puzzle makes a recipe's puzzle, in time linear in its cells.
// Unless pause is nil, it is called after about each millisecond of work.
func Puzzle(r Recipe, pause func() (goOn bool)) (puzzle.Puzzle, error) {
	d := &draft{Random: NewRandom(r.Seed), rows: r.Rows, cols: r.Cols, pause: pause}
	switch r.Style {
	case "dice":
		return d.board(d.rollDice)
	case "english":
		return d.board(d.drawEnglish)
	case "corridors":
		return d.island(d.carveCorridors)
	case "rooms":
		return d.island(d.carveRooms)
	case "caves":
		return d.island(d.carveCaves)
	}
	return puzzle.Puzzle{}, errors.New("there is no such style")
}

// A draft is a board or map in the making. A cell is known by its index, row after row.
type draft struct {
	*Random
	rows, cols int
	cells      []byte

	pause   func() bool
	work    int // since the last pause
	stopped bool
}

const workPerPause = 20_000

// spend counts work, in cells handled, and reports whether to go on.
func (d *draft) spend(work int) bool {
	d.work += work
	if d.work >= workPerPause && d.pause != nil && !d.stopped {
		d.work, d.stopped = 0, !d.pause()
	}
	return !d.stopped
}

func (d *draft) sidesFrom(smallest int) bool {
	return min(d.rows, d.cols) >= smallest && max(d.rows, d.cols) <= grid.MaxSide
}

func (d *draft) grid() puzzle.Grid {
	g := make(puzzle.Grid, d.rows)
	for row := range g {
		g[row] = string(d.cells[row*d.cols:][:d.cols])
	}
	return g
}
