package check

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// A walker is Dijkstra's algorithm over cells and sticks, with something got wrong. It only ever sees small maps.
type walker struct {
	// The mistakes.
	forgetsSticks bool // in what it has visited
	marksQueued   bool // a state as visited, and not only once it is taken
	breadthFirst  bool
	countsSteps   bool // in place of days

	// Habits, which change no answer of a right program, but do change those of a wrong one.
	order
	blastsFirst bool
	gateByGate  bool
	exhaustive  bool // it goes on after the first way to the treasure
}

// An order says which neighbour is queued first, and which of two states with equal days is taken first.
type order struct {
	steps   [4]grid.Cell
	winsTie func(newer, older visit) bool
}

func orders() []order {
	up, down, left, right := grid.Cell{Row: -1}, grid.Cell{Row: 1}, grid.Cell{Col: -1}, grid.Cell{Col: 1}
	byPlace := func(a, b visit) int { return cmp.Or(a.cell.Row-b.cell.Row, a.cell.Col-b.cell.Col, a.sticks-b.sticks) }
	never := func(_, _ visit) bool { return false }
	clockwise := [4]grid.Cell{up, right, down, left}
	return []order{
		{clockwise, never},
		{[4]grid.Cell{down, up, right, left}, never},
		{[4]grid.Cell{left, right, up, down}, func(a, b visit) bool { return a.sticks < b.sticks }},
		{[4]grid.Cell{right, down, left, up}, func(a, b visit) bool { return a.sticks > b.sticks }},
		{clockwise, func(a, b visit) bool { return byPlace(a, b) < 0 }}, // a heap of tuples
		{clockwise, func(a, b visit) bool { return byPlace(a, b) > 0 }},
	}
}

// canGive reports whether the walker gives an answer with any habits.
func (w walker) canGive(question puzzle.Puzzle, answer string) bool {
	for habits := range 8 {
		w.blastsFirst, w.gateByGate, w.exhaustive = habits&1 != 0, habits&2 != 0, habits&4 != 0
		for _, w.order = range orders() {
			if judgeLine(w.walk(question)) == answer {
				return true
			}
		}
	}
	return false
}

func (w walker) overtakes(newer, older visit) bool {
	return !w.breadthFirst && (newer.days < older.days || newer.days == older.days && w.winsTie(newer, older))
}

type visit struct {
	cell         grid.Cell
	sticks, days int
}

func (w walker) walk(question puzzle.Puzzle) int {
	var starts []visit
	for _, gate := range question.Grid().Map().Gates() {
		starts = append(starts, visit{gate.Cell, gate.Sticks, 0})
	}
	together := max(len(starts), 1)
	if w.gateByGate {
		together = 1
	}
	var arrivals []int
	for queue := range slices.Chunk(starts, together) {
		arrivals = append(arrivals, w.search(question.Grid(), queue)...)
	}
	if len(arrivals) == 0 {
		return island.Impossible
	}
	return slices.Min(arrivals)
}

// search returns the days of each way by which it comes to the treasure.
func (w walker) search(g puzzle.Grid, queue []visit) (arrivals []int) {
	visited := map[visit]bool{}
	mark := func(v visit) (isNew bool) {
		v.days = 0
		if w.forgetsSticks {
			v.sticks = 0
		}
		isNew, visited[v] = !visited[v], true
		return isNew
	}
	for len(queue) > 0 && (len(arrivals) == 0 || w.exhaustive) {
		v := queue[0]
		queue = queue[1:]
		if !w.marksQueued && !mark(v) {
			continue
		}
		if g.At(v.cell) == island.Treasure {
			arrivals = append(arrivals, v.days)
			continue
		}
		for _, next := range w.moves(g, v) {
			if w.marksQueued && !mark(next) {
				continue
			}
			place := len(queue)
			for place > 0 && w.overtakes(next, queue[place-1]) {
				place--
			}
			queue = slices.Insert(queue, place, next)
		}
	}
	return arrivals
}

func (w walker) moves(g puzzle.Grid, from visit) (moves []visit) {
	for _, step := range w.steps {
		cell := puzzle.Step(from.cell, step)
		if !g.Has(cell) || g.OnBorder(cell) || g.At(cell) == island.Wall {
			continue
		}
		dug := visit{cell, from.sticks, from.days + puzzle.Hardness(g.At(cell))}
		blasted := visit{cell, from.sticks - 1, from.days}
		switch {
		case w.countsSteps:
			moves = append(moves, visit{cell, 0, from.days + 1})
		case g.At(cell) == island.Corridor || g.At(cell) == island.Treasure:
			moves = append(moves, visit{cell, from.sticks, from.days})
		case from.sticks == 0:
			moves = append(moves, dug)
		case w.blastsFirst:
			moves = append(moves, blasted, dug)
		default:
			moves = append(moves, dug, blasted)
		}
	}
	return moves
}

// overGates is right but for taking the other gates for corridors.
func overGates(question puzzle.Puzzle) int {
	g, best := question.Grid(), island.Impossible
	gates, open := g.Map().Gates(), g
	for _, gate := range gates {
		open = open.With(island.Corridor, gate.Cell)
	}
	for _, gate := range gates {
		r := island.Solve(open.With(g.At(gate.Cell), gate.Cell).Map())
		if r.Possible && (best == island.Impossible || r.Days < best) {
			best = r.Days
		}
	}
	return best
}
