package generate

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

var allStyles = append(Styles(puzzle.Boggle), Styles(puzzle.Island)...)

func mustMake(t testing.TB, r Recipe) puzzle.Puzzle {
	t.Helper()
	p, err := Puzzle(r, nil)
	if err != nil || p.Grid().Rows() != r.Rows || p.Grid().Cols() != r.Cols {
		t.Fatalf("%v: wrong size, or error %v", r, err)
	}
	return p
}

// recipes lists every small size, the usual ones and the extremes, in each style.
func recipes(kind puzzle.Kind, smallest int) []Recipe {
	sizes := [][2]int{{8, 15}, {11, 21}, {21, 31}, {100, 100}, {smallest, grid.MaxSide}, {grid.MaxSide, smallest + 1}}
	for rows := smallest; rows <= 10; rows++ {
		for cols := smallest; cols <= 10; cols++ {
			sizes = append(sizes, [2]int{rows, cols})
		}
	}
	var all []Recipe
	for _, style := range Styles(kind) {
		for _, size := range sizes {
			for range 3 {
				all = append(all, Recipe{style.ID, size[0], size[1], len(all)})
			}
		}
	}
	return all
}

func TestBoardsHavePossibleWordsAndNeedAJump(t *testing.T) {
	for _, r := range recipes(puzzle.Boggle, 1) {
		p := mustMake(t, r)
		if different := len(slices.Compact(slices.Sorted(slices.Values(p.Words)))); different != min(5, max(1, r.Rows*r.Cols/2)) {
			t.Errorf("%v: words %q", r, p.Words)
		}
		for i, word := range p.Words {
			best := boggle.Solve(p.Grid().Board(), word)
			if !best.Possible() || i == 0 && max(r.Rows, r.Cols) > 2 && best.Distance < len(word) {
				t.Errorf("%v: %s takes %v", r, word, best)
			}
		}
	}
}

func TestMapsObeyTheStatementAndNeedBlastsAndDigs(t *testing.T) {
	for _, r := range recipes(puzzle.Island, 3) {
		g := mustMake(t, r).Grid()
		m := g.Map() // refuses a gate off the border
		border := g[0] + g[r.Rows-1]
		for _, row := range g {
			border += row[:1] + row[r.Cols-1:]
		}
		if strings.ContainsAny(border, ".$123456789") || len(g.Find(island.Treasure)) != 1 {
			t.Errorf("%v breaks the statement:\n%v", r, m)
		}
		gates, _ := new(island.Solver).Survey(m)
		packs := map[int]bool{}
		for _, gate := range gates {
			packs[gate.Gate.Sticks] = gate.Days[0] != island.Impossible
			if !packs[gate.Gate.Sticks] {
				t.Errorf("%v: the gate at %v leads nowhere", r, gate.Gate.Cell)
			}
		}
		if len(gates) < 2 || len(packs) != len(gates) {
			t.Errorf("%v: want several gates with different packs:\n%v", r, m)
		}
		roomy := (r.Rows-2)*(r.Cols-2) >= 5
		if best := island.Solve(m); roomy && (len(best.Blasts) == 0 || len(best.Digs) == 0) {
			t.Errorf("%v is trivial:\n%v", r, m)
		}
	}
}

func TestEachDieShowsOnce(t *testing.T) {
	// B and J are on one die only, and so are F and K.
	for seed := range 200 {
		board := strings.Join(mustMake(t, Recipe{"dice", 4, 4, seed}).Grid(), "")
		count := func(letter string) int { return strings.Count(board, letter) }
		if count("B")+count("J") > 1 || count("F")+count("K") > 1 {
			t.Errorf("seed %d shows two faces of one die: %s", seed, board)
		}
	}
}

func TestPausesChangeNothingAndCanStop(t *testing.T) {
	for _, style := range allStyles {
		r, pauses := Recipe{style.ID, 250, 250, 1}, 0
		p, err := Puzzle(r, func() bool { pauses++; return true })
		if err != nil || pauses < 3 || !reflect.DeepEqual(p, mustMake(t, r)) {
			t.Errorf("%v: %d pauses, error %v, or another puzzle", r, pauses, err)
		}
		for stopAt := 1; stopAt <= pauses; stopAt++ {
			calls := 0
			if _, err := Puzzle(r, func() bool { calls++; return calls < stopAt }); !errors.Is(err, ErrStopped) || calls != stopAt {
				t.Errorf("%v stopped at pause %d: %d calls, error %v", r, stopAt, calls, err)
			}
		}
	}
}

func TestBadRecipesAreRefused(t *testing.T) {
	for _, r := range []Recipe{
		{"", 5, 5, 0}, {"dice", 0, 4, 0}, {"english", 4, 1025, 0},
		{"rooms", 2, 9, 0}, {"caves", -1, -1, 0}, {"caves", 1 << 30, 1 << 30, 0},
	} {
		if _, err := Puzzle(r, nil); err == nil {
			t.Errorf("%v was accepted", r)
		}
	}
}

func BenchmarkLargest(b *testing.B) {
	for _, style := range allStyles {
		b.Run(style.ID, func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				mustMake(b, Recipe{style.ID, grid.MaxSide, grid.MaxSide, seed})
			}
		})
	}
}
