package game

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

func anyCell(random *rand.Rand, g puzzle.Grid) grid.Cell {
	return grid.Cell{Row: random.IntN(g.Rows()), Col: random.IntN(g.Cols())}
}

func anyMap(random *rand.Rand) puzzle.Grid {
	g := puzzle.EmptyMap(4+random.IntN(4), 4+random.IntN(4))
	return puzzle.NewGrid(g.Rows(), g.Cols(), func(c grid.Cell) byte {
		chars := "......**1235799$"
		if g.OnBorder(c) {
			chars = "*********.3#AB"
		}
		return chars[random.IntN(len(chars))]
	})
}

// wander makes random moves, and keeps its own account of the map and the sticks.
func wander(random *rand.Rand, g Game) (after Game, ground puzzle.Grid, sticks int) {
	ground = g.Grid
	for range random.IntN(40) {
		cell, begun := anyCell(random, g.Grid), g.Begun()
		next, blocked, _ := g.Walk(cell)
		if next.AtTreasure() {
			break
		}
		g = next
		if !begun && g.Begun() {
			ground, sticks = ground.With(island.Corridor, cell), strings.IndexByte("#AB", ground.At(cell))
		} else if blocked {
			blast := sticks > 0 && random.IntN(2) == 0
			g, _ = g.Clear(cell, blast)
			if blast {
				sticks--
			}
			ground = ground.With(island.Corridor, cell)
		}
	}
	return g, ground, sticks
}

func TestHintsOnAMapAreLegalAndBestFromAnyPosition(t *testing.T) {
	random, solver, finished := rand.New(rand.NewPCG(5, 1)), new(island.Solver), 0
	for range 500 {
		g, ground, sticks := wander(random, Game{Grid: anyMap(random)})
		want := referee.IslandDays(ground.Map())
		if g.Begun() {
			want = referee.IslandTable(ground.Map())[g.Here().Row][g.Here().Col][sticks]
		}
		plan, err := g.PlanRoute(solver)
		if err != nil || plan.Game.Begun() != (want != island.Impossible) {
			t.Fatalf("%v: the plan is %v, %v; the referee says %d", g, plan, err, want)
		}
		if want == island.Impossible {
			continue
		}
		want += g.Cost()
		for !g.AtTreasure() {
			move, known := plan.Next(g)
			next, blocked, refusal := g.Walk(move.Cell)
			if blocked {
				next, refusal = next.Clear(move.Cell, move.Blast)
			}
			if !known || refusal != "" || !slices.Equal(next.Moves, g.With(move).Moves) {
				t.Fatalf("%v: the hint %v is not one legal move. %s", g, move, refusal)
			}
			g = next
		}
		if again := g.Rewalk(g.Moves); !slices.Equal(again.Moves, g.Moves) {
			t.Fatalf("%v: walked again, it is %v", g, again.Moves)
		}
		finished++
		if g.Cost() != want {
			t.Fatalf("%v: the hints take %d days, want %d", g, g.Cost(), want)
		}
	}
	if finished < 200 {
		t.Errorf("only %d games could be finished", finished)
	}
}

func checkWordHints(t *testing.T, g Game) {
	t.Helper()
	var plan Plan
	g.PlanWord(func(p Plan) { plan = p }, func() bool { return true })
	rest, possible := referee.FinishBoggle(g.Grid.Board(), g.Word, g.Path())
	if !plan.Proven || plan.Game.Begun() != possible {
		t.Fatalf("%v: the plan is %v, but possible is %v", g, plan, possible)
	}
	if !possible {
		return
	}
	want := g.Cost() + rest
	for !g.Spelt() {
		move, known := plan.Next(g)
		var refusal string
		g, refusal = g.Tap(move.Cell)
		if !known || refusal != "" {
			t.Fatalf("%v: the hint %v is not legal. %s", g, move, refusal)
		}
	}
	if err := referee.CheckBogglePath(g.Grid.Board(), g.Word, g.Path(), want); err != nil || g.Cost() != want {
		t.Fatalf("%v: the hints take %d steps, want %d: %v", g, g.Cost(), want, err)
	}
}

func TestHintsForAWordAreLegalAndBestFromAnyPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 2))
	for range 500 {
		g := Game{Grid: puzzle.NewGrid(3, 5, func(grid.Cell) byte { return "AABCD."[random.IntN(6)] })}
		for range 1 + random.IntN(7) {
			g.Word += string("AABCD"[random.IntN(5)])
		}
		for range random.IntN(15) {
			if next, _ := g.Tap(anyCell(random, g.Grid)); !next.Spelt() {
				g = next
			}
		}
		checkWordHints(t, g)
	}
}

func TestHintsWhenNoLetterIsSpare(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 3))
	for range 40 {
		tiles := []byte("ABCDEFGHIJKLMNOPQRSTUVWXYZAAABBCDEZZ")
		random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		board := puzzle.NewGrid(6, 6, func(c grid.Cell) byte { return tiles[c.Row*6+c.Col] })
		g, _ := Game{Grid: board, Word: "ZABABCDEFGHIJKLMNOPQRSTUVWXYZ"}.Tap(board.Find('Z')[0])
		checkWordHints(t, g)
	}
}

func TestAStoppedSearchGivesNoHint(t *testing.T) {
	g, reports := Game{Grid: puzzle.Grid{"AB"}, Word: "AB"}, 0
	g.PlanWord(func(p Plan) {
		reports++
		if move, known := p.Next(g); known {
			t.Errorf("an unproven plan hints at %v", move)
		}
	}, func() bool { return false })
	if reports != 1 {
		t.Errorf("got %d plans, want 1", reports)
	}
}

func TestMovesMadeAgainEndAtTheFirstThatIsIllegal(t *testing.T) {
	walk := func(cols ...int) (moves []Move) {
		for _, col := range cols {
			moves = append(moves, Move{Cell: grid.Cell{Col: col}, Blast: true})
		}
		return moves
	}
	for _, c := range []struct {
		row   string
		moves []Move
		want  int
	}{
		{"A1.$.", walk(0, 1, 0, 1, 2, 3, 4), 6}, {"A12$", walk(0, 1, 2), 2}, {"A..$", walk(0, 2), 1},
		{"A*$", walk(0, 1), 1}, {"AB$", walk(0, 1), 1}, {"A.$", walk(1), 0}, {"A.$", walk(0, -1), 1},
	} {
		if g := (Game{Grid: puzzle.Grid{c.row}}).Rewalk(c.moves); len(g.Moves) != c.want {
			t.Errorf("%s: %v were made, want %d", c.row, g.Moves, c.want)
		}
	}
	if g := (Game{Grid: puzzle.Grid{"ABAB"}, Word: "ABA"}).Retap(walk(0, 3, 0, 2)); len(g.Moves) != 2 || g.Cost() != 3 {
		t.Errorf("%v were made", g.Moves)
	}
}
