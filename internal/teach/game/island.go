package game

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// AtTreasure reports whether the walk is finished.
func (g Game) AtTreasure() bool { return g.Begun() && g.Grid.At(g.Here()) == island.Treasure }

// Route returns the walk so far, with its blocks. Unlike the solver's, it may pass a cell twice.
func (g Game) Route() island.Result {
	r := island.Result{Route: g.Path()}
	for _, move := range g.Moves {
		if move.Blast {
			r.Blasts = append(r.Blasts, move.Cell)
		} else if move.Cost > 0 {
			r.Digs = append(r.Digs, move.Cell)
		}
	}
	return r
}

// Sticks returns the dynamite that is left in a game that has begun.
func (g Game) Sticks() int { return puzzle.Sticks(g.Grid.At(g.Moves[0].Cell)) - len(g.Route().Blasts) }

// ground is the map as it now stands: the player's own gate and the cleared blocks are as good as corridors.
func (g Game) ground() puzzle.Grid {
	r := g.Route()
	return g.Grid.With(island.Corridor, r.Route[0]).With(island.Corridor, r.Blasts...).With(island.Corridor, r.Digs...)
}

// Walk enters by a gate or, after that, goes to a cell by the fewest free steps.
// If a block stands there, the walk ends beside it, and [Game.Clear] may follow.
func (g Game) Walk(to grid.Cell) (after Game, blocked bool, refusal string) {
	switch {
	case !g.Grid.Has(to):
		return g, false, text.Say("island.offMap")
	case !g.Begun() && puzzle.IsGate(g.Grid.At(to)):
		return g.With(Move{Cell: to}), false, ""
	case !g.Begun():
		return g, false, text.Say("island.noGate")
	}
	ground := g.ground()
	char := ground.At(to)
	switch {
	case char == island.Wall:
		return g, false, text.Say("island.intoWall")
	case puzzle.IsGate(char):
		return g, false, text.Say("island.otherGate")
	}
	steps, found := freeWalk(ground, g.Here(), to)
	switch {
	case !found:
		return g, false, text.Say("island.noCorridor")
	case puzzle.IsBlock(char):
		return g.With(steps[:len(steps)-1]...), true, ""
	}
	return g.With(steps...), false, ""
}

// sides settle which of two equal walks is taken. Homework codes hold only the clicks, so their order must stay.
var sides = [4]grid.Cell{{Row: -1}, {Col: -1}, {Col: 1}, {Row: 1}}

// freeWalk searches breadth first from the far end, so that each corridor learns which way leads there.
func freeWalk(ground puzzle.Grid, from, to grid.Cell) (steps []Move, found bool) {
	// Homework may hold thousands of clicks, so cells go by their index, with a row to spare above and below.
	cols := ground.Cols() + 1
	edge := strings.Repeat("*", cols)
	cells := edge + strings.Join(ground, "*") + "*" + edge
	index := func(c grid.Cell) int { return (c.Row+1)*cols + c.Col }
	way := make([]byte, len(cells)) // 1 + an index into sides, or 0 if not yet reached
	queue := append(make([]int32, 0, len(cells)), int32(index(to)))
	for ; from != to && way[index(from)] == 0; queue = queue[1:] {
		if len(queue) == 0 {
			return nil, false
		}
		for i, side := range &sides {
			if at := int(queue[0]) - side.Row*cols - side.Col; way[at] == 0 && cells[at] == island.Corridor {
				way[at], queue = byte(i+1), append(queue, int32(at))
			}
		}
	}
	for from != to {
		from = puzzle.Step(from, sides[way[index(from)]-1])
		steps = append(steps, Move{Cell: from})
	}
	return steps, true
}

// Clear digs or blasts the block that [Game.Walk] has just stopped at, and steps into its place.
func (g Game) Clear(block grid.Cell, blast bool) (after Game, refusal string) {
	switch {
	case !blast:
		return g.With(Move{Cell: block, Cost: puzzle.Hardness(g.Grid.At(block))}), ""
	case g.Sticks() == 0:
		return g, text.Say("island.noSticks")
	}
	return g.With(Move{Cell: block, Blast: true}), ""
}

// Rewalk starts a game with moves made before, as far as they are legal. It takes only their cells and their blasts.
func (g Game) Rewalk(moves []Move) Game {
	cleared, sticks := map[grid.Cell]bool{}, 0
	g = g.Fresh()
	for _, move := range moves {
		if !g.Grid.Has(move.Cell) || g.AtTreasure() || g.Begun() && puzzle.Manhattan(g.Here(), move.Cell) != 1 {
			break
		}
		made := Move{Cell: move.Cell}
		switch char := g.Grid.At(move.Cell); {
		case !g.Begun() && puzzle.IsGate(char):
			sticks = puzzle.Sticks(char)
		case !g.Begun():
			return g
		case cleared[move.Cell], char == island.Corridor, char == island.Treasure:
		case puzzle.IsBlock(char) && !move.Blast:
			made.Cost = puzzle.Hardness(char)
		case puzzle.IsBlock(char) && sticks > 0:
			made.Blast, sticks = true, sticks-1
		default:
			return g
		}
		cleared[move.Cell] = true
		g.Moves = append(g.Moves, made)
	}
	return g
}

// PlanRoute returns the quickest way to finish on a map. Its only error is [island.ErrInterrupted].
func (g Game) PlanRoute(solver *island.Solver) (plan Plan, err error) {
	plan = Plan{Given: len(g.Moves), Proven: true}
	var r island.Result
	ground := g.Grid
	if g.Begun() {
		ground = g.ground()
		r, err = solver.SolveFrom(ground.Map(), g.Here(), g.Sticks())
	} else {
		r, err = solver.Solve(ground.Map())
	}
	if !r.Possible && !g.Begun() {
		plan.Reached = ground.Reached()
	}
	if !r.Possible {
		return plan, err
	}
	var moves []Move
	for _, cell := range r.Route {
		move := Move{Cell: cell}
		if len(r.Blasts) > 0 && r.Blasts[0] == cell {
			move.Blast, r.Blasts = true, r.Blasts[1:]
		} else if char := ground.At(cell); puzzle.IsBlock(char) {
			move.Cost = puzzle.Hardness(char)
		}
		moves = append(moves, move)
	}
	if g.Begun() {
		moves = moves[1:] // the player stands there already
	}
	plan.Game = g.With(moves...)
	return plan, nil
}

// Reclick starts a game with the clicks of an earlier one, as far as they are legal. It takes only their cells and their blasts.
// Each costs one search of the map, however long the walk has become.
func (g Game) Reclick(clicks []Move) (after Game, legal bool) {
	g = g.Fresh()
	ground, sticks := g.Grid, 0
	for _, click := range clicks {
		here := Game{Grid: ground, Moves: g.Moves[max(len(g.Moves)-1, 0):]}
		walked, blocked, refusal := here.Walk(click.Cell)
		if refusal != "" || g.AtTreasure() || blocked && click.Blast && sticks == 0 {
			return g, false
		}
		if !g.Begun() {
			sticks = puzzle.Sticks(ground.At(click.Cell))
		}
		if blocked || !g.Begun() {
			ground = ground.With(island.Corridor, click.Cell)
		}
		g.Moves = append(g.Moves, walked.Moves[len(here.Moves):]...)
		if blocked && click.Blast {
			g.Moves = append(g.Moves, Move{Cell: click.Cell, Blast: true})
			sticks--
		} else if blocked {
			g.Moves = append(g.Moves, Move{Cell: click.Cell, Cost: puzzle.Hardness(g.Grid.At(click.Cell))})
		}
	}
	return g, true
}
