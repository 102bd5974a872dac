package replay

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// A State is a cell in one layer: with so many sticks left, or at one position of the word.
type State struct {
	Cell  grid.Cell
	Layer int
}

// AllLayers is the layer of a state that stands for its cell in every layer.
const AllLayers = -1

// Covers reports whether the state is, or stands for, another.
func (s State) Covers(other State) bool {
	return s.Cell == other.Cell && (s.Layer == AllLayers || s.Layer == other.Layer)
}

// State returns the one that a step is about.
func (r *Recording) State(step int) State {
	s := r.Step(step)
	return State{s.Cell, s.Layer}
}

// States follows a path through its layers.
func States(p puzzle.Puzzle, path, blasts []grid.Cell) (states []State) {
	for i, cell := range path {
		layer := i
		switch {
		case p.Kind != puzzle.Island:
		case i == 0:
			layer = puzzle.Sticks(p.Grid().At(cell))
		case slices.Contains(blasts, cell):
			layer = states[i-1].Layer - 1
		default:
			layer = states[i-1].Layer
		}
		states = append(states, State{cell, layer})
	}
	return states
}

// Cells undoes [States].
func Cells(states []State) (path []grid.Cell) {
	for _, s := range states {
		path = append(path, s.Cell)
	}
	return path
}

// MostSticks returns those of a map's best-stocked gate. The map has one layer more.
func MostSticks(g puzzle.Grid) (most int) {
	for _, row := range g {
		most = max(most, puzzle.Sticks(row[0]), puzzle.Sticks(row[len(row)-1]))
	}
	for _, char := range []byte(g[0] + g[len(g)-1]) {
		most = max(most, puzzle.Sticks(char))
	}
	return most
}

// A View is a way to draw a search, as links and lessons name it.
type View string

const (
	Flat   View = ""       // on the one board
	Layers View = "layers" // with each layer apart
	Graph  View = "graph"  // the layers as nodes and edges
)

// Past these sizes a view could not be read.
const (
	mostLayeredCells, mostGraphCells = 10_000, 150
	mostColumns, mostColumnCells     = 30, 400
)

// Views lists those that a puzzle has beside the flat one.
func Views(p puzzle.Puzzle) (views []View) {
	g := p.Grid()
	cells, isMap := g.Rows()*g.Cols(), p.Kind == puzzle.Island
	if isMap && cells <= mostLayeredCells && MostSticks(g) > 0 ||
		p.Word() != "" && len(p.Word()) <= mostColumns && cells <= mostColumnCells {
		views = append(views, Layers)
	}
	if isMap && cells <= mostGraphCells && len(g.Map().Gates()) > 0 {
		views = append(views, Graph)
	}
	return views
}
