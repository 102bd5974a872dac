package stress

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/grid"
)

// mayBeLucky reports whether a wrong method would get the right answer if it broke its ties otherwise.
// Depth-first search is nothing but ties, and the answers of the table and of eager blasting hang on none.
func mayBeLucky(method methods.Method, p puzzle.Puzzle, best int) bool {
	switch method.Family() {
	case "nearest":
		return game.Nearest(p.Grid(), p.Word()) == best
	case "cheapest":
		return game.CheapestThenBlast(p.Grid()) == best
	case "bfs", "greedy", "astar":
		return luckyWhenTurned(method, p, best)
	}
	return false
}

// luckyWhenTurned tries the map in all eight of its turns and mirror images, which changes the order of a cell's neighbours.
func luckyWhenTurned(method methods.Method, p puzzle.Puzzle, best int) bool {
	g := p.Grid()
	for turn := range 8 {
		old := g
		g = puzzle.NewGrid(old.Cols(), old.Rows(), func(c grid.Cell) byte { return old[c.Col][c.Row] })
		if turn != 4 { // that one is the mirror image, and the rest are quarter turns
			slices.Reverse(g)
		}
		if method.Run(p.WithGrid(g), nil).Answer == best {
			return true
		}
	}
	return false
}
