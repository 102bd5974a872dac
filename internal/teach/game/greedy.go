package game

import (
	"math"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// The greedy scores say how well the obvious ways of playing can do, given luck at every tie.
//
// A puzzle that one of them fails only by the order in which our code looks would refute the code, and not the idea.
// Today's puzzle is chosen by these scores, so they must never change.

// GreedyScore returns the best that any of them can do on a puzzle that has a path.
func GreedyScore(p puzzle.Puzzle) int {
	if p.Kind == puzzle.Boggle {
		return Nearest(p.Grid(), p.Word())
	}
	return min(CheapestThenBlast(p.Grid()), BlastEagerly(p.Grid()))
}

// Nearest returns the fewest steps of any path that starts anywhere, and then always takes a nearest free tile.
func Nearest(g puzzle.Grid, word string) int {
	tiles := make([][]grid.Cell, len(word))
	for i := range tiles {
		tiles[i] = g.Find(word[i])
	}
	fewest := math.MaxInt
	var follow func(path []grid.Cell, steps int)
	follow = func(path []grid.Cell, steps int) {
		if len(path) == len(word) || steps >= fewest {
			fewest = min(fewest, steps)
			return
		}
		here, least := path[len(path)-1], math.MaxInt
		for _, tile := range tiles[len(path)] {
			if !slices.Contains(path, tile) {
				least = min(least, puzzle.Jump(here, tile))
			}
		}
		for _, tile := range tiles[len(path)] {
			if puzzle.Jump(here, tile) == least && !slices.Contains(path, tile) {
				follow(append(path, tile), steps+least)
			}
		}
	}
	path := make([]grid.Cell, 1, len(word))
	for _, path[0] = range tiles[0] {
		follow(path, 0)
	}
	return fewest
}

// CheapestThenBlast returns the fewest days, after its blasts, of any route that is cheapest without dynamite.
func CheapestThenBlast(g puzzle.Grid) int {
	// A day that the route would take without dynamite outweighs all the days that it does take.
	const outweighs = 1 << 20
	return leastCost(g, func(hardness, _ int) (dig, blast int) {
		return hardness*outweighs + hardness, hardness * outweighs
	}) % outweighs
}

// BlastEagerly returns the fewest days of any route that digs only once its sticks are gone.
func BlastEagerly(g puzzle.Grid) int {
	return leastCost(g, func(hardness, sticks int) (dig, blast int) {
		if sticks > 0 {
			return barred, 0
		}
		return hardness, 0
	})
}

const barred = math.MaxInt / 2

// leastCost improves the cost of each cell and count of sticks until none changes, which is quick on a small map.
func leastCost(g puzzle.Grid, prices func(hardness, sticks int) (dig, blast int)) int {
	type state struct {
		at           grid.Cell
		sticks, cost int
	}
	var queue []state
	most := 0
	for _, gate := range g.Map().Gates() {
		queue = append(queue, state{gate.Cell, gate.Sticks, 0})
		most = max(most, gate.Sticks)
	}
	answer := barred
	known := slices.Repeat([]int{barred}, g.Rows()*g.Cols()*(most+1))
	reach := func(s state) {
		i := (s.at.Row*g.Cols()+s.at.Col)*(most+1) + s.sticks
		if s.cost < min(answer, known[i]) {
			known[i] = s.cost
			queue = append(queue, s)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		for _, side := range puzzle.Sides {
			next := puzzle.Step(s.at, side)
			if !g.Has(next) {
				continue
			}
			switch char := g.At(next); {
			case char == island.Treasure:
				answer = min(answer, s.cost)
			case char == island.Corridor:
				reach(state{next, s.sticks, s.cost})
			case puzzle.IsBlock(char):
				dig, blast := prices(puzzle.Hardness(char), s.sticks)
				reach(state{next, s.sticks, s.cost + dig})
				if s.sticks > 0 {
					reach(state{next, s.sticks - 1, s.cost + blast})
				}
			}
		}
	}
	return answer
}
