package island_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// drawMap makes a map with the character that at gives for each cell.
func drawMap(tb testing.TB, rows, cols int, at func(row, col int) byte) island.Map {
	tb.Helper()
	lines := make([]string, rows)
	for row := range lines {
		line := make([]byte, cols)
		for col := range line {
			line[col] = at(row, col)
		}
		lines[row] = string(line)
	}
	m, err := island.NewMap(lines...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// eachSmallMap calls check on seeded maps from 1×1 up, with anything at all on their borders.
func eachSmallMap(t *testing.T, count int, check func(m island.Map, random *rand.Rand)) {
	t.Helper()
	mixes := []string{"123456789", "123456789...***", "....*5", "1199*", "2229.*", "55555554"}
	for seed := range count {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		rows, cols, mix := 1+random.IntN(10), 1+random.IntN(14), mixes[seed%len(mixes)]
		treasure := random.IntN(rows * cols)
		m := drawMap(t, rows, cols, func(row, col int) byte {
			switch border := row == 0 || col == 0 || row == rows-1 || col == cols-1; {
			case row*cols+col == treasure && seed%50 != 0, random.IntN(200) == 0:
				return '$'
			case border && random.IntN(12) == 0:
				return "##AAABBBCCDEZ"[random.IntN(13)]
			}
			return mix[random.IntN(len(mix))]
		})
		check(m, random)
		if t.Failed() {
			t.Fatalf("on the map of seed %d:\n%v", seed, m)
		}
	}
}

func checkResult(t *testing.T, m island.Map, got island.Result, want int) {
	t.Helper()
	if err := referee.CheckIsland(m, got); err != nil || got.Days != want {
		t.Errorf("got %d days, want %d; the referee says %v", got.Days, want, err)
	}
}

func TestSolveAgreesWithExhaustiveSearch(t *testing.T) {
	var reused island.Solver
	eachSmallMap(t, 2500, func(m island.Map, random *rand.Rand) {
		want, got := referee.IslandDays(m), island.Solve(m)
		checkResult(t, m, got, want)
		checkResult(t, m, island.SearchAlone(m, 1+random.IntN(9)), want)
		if want != island.Impossible {
			checkResult(t, m, island.LayersAlone(m), want)
		}
		if days, err := reused.Days(m); days != want || err != nil {
			t.Errorf("Days = %d, %v; want %d", days, err, want)
		}
		if again, _ := reused.Solve(m); !reflect.DeepEqual(again, got) {
			t.Errorf("a used solver gives %v, a new one %v", again.Route, got.Route)
		}
	})
}

func TestEveryStartAgreesWithExhaustiveSearch(t *testing.T) {
	var solver island.Solver
	eachSmallMap(t, 600, func(m island.Map, random *rand.Rand) {
		table, price := referee.IslandTable(m), 1+random.IntN(9)
		want := []island.GateDays{}
		for _, gate := range m.Gates() {
			want = append(want, island.GateDays{Gate: gate, Days: table[gate.Cell.Row][gate.Cell.Col]})
		}
		if got, err := solver.Survey(m); !slices.Equal(got, want) || err != nil {
			t.Errorf("Survey = %v, %v; want %v", got, err, want)
		}
		bound := island.BoundAt(m, price)
		for range 20 {
			cell := grid.Cell{Row: random.IntN(m.Rows()), Col: random.IntN(m.Cols())}
			if m.At(cell) == island.Wall {
				continue
			}
			start := island.Gate{Cell: cell, Sticks: random.IntN(6)}
			days := table[cell.Row][cell.Col][start.Sticks]
			got, err := solver.SolveFrom(m, cell, start.Sticks)
			err = errors.Join(err, referee.CheckIslandFrom(m, start, got))
			if err != nil || got.Days != days {
				t.Errorf("from %v: %d days, %v; want %d", start, got.Days, err, days)
			}
			isGate := m.At(cell) == island.EmptyGate || m.At(cell) >= 'A'
			if got := bound(cell, start.Sticks); !isGate && days != island.Impossible && got > days {
				t.Errorf("from %v at price %d the bound is %d, above the true %d", start, price, got, days)
			}
		}
	})
}

func TestTurningAndMirroringKeepTheDays(t *testing.T) {
	for _, m := range casesOf(t, "../../testdata/island/rock.in") {
		want := island.Solve(m).Days
		for i := range 7 { // two reflections in turn give all eight symmetries
			old := m
			if i%2 == 0 {
				m = drawMap(t, old.Cols(), old.Rows(), func(row, col int) byte { return old.At(grid.Cell{Row: col, Col: row}) })
			} else {
				m = drawMap(t, old.Rows(), old.Cols(), func(row, col int) byte {
					return old.At(grid.Cell{Row: old.Rows() - 1 - row, Col: col})
				})
			}
			checkResult(t, m, island.Solve(m), want)
		}
	}
}

func casesOf(tb testing.TB, path string) []island.Map {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	maps, err := island.Read(strings.NewReader(string(text)))
	if err != nil {
		tb.Fatal(path, err)
	}
	return maps
}

func TestJudgeCases(t *testing.T) {
	answers, _ := filepath.Glob("../../testdata/island/*.out")
	if len(answers) == 0 {
		t.Fatal("no cases found")
	}
	for _, path := range answers {
		var got strings.Builder
		for _, m := range casesOf(t, strings.TrimSuffix(path, ".out")+".in") {
			result := island.Solve(m)
			got.WriteString(result.String() + "\n")
			if err := referee.CheckIsland(m, result); err != nil {
				t.Error(path, err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || got.String() != string(want) {
			t.Errorf("%s: got\n%swant\n%s%v", path, &got, want, err)
		}
	}
}

func TestSolveFromRefusesBadStarts(t *testing.T) {
	m, _ := island.NewMap("A.*$")
	for cause, start := range map[string]island.Gate{
		"is a wall":   {Cell: grid.Cell{Col: 2}},
		"off the map": {Cell: grid.Cell{Row: 1}},
		"not 27":      {Sticks: 27},
		"not -1":      {Sticks: -1},
	} {
		if _, err := new(island.Solver).SolveFrom(m, start.Cell, start.Sticks); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("from %v: got %v, want %q", start, err, cause)
		}
	}
}

func TestReachable(t *testing.T) {
	m, _ := island.NewMap("A9$.*.", "#****$", "B*.*1C", "**.***")
	want := "yyyy-y" + "y----y" + "y---yy" + "------"
	for i, reached := range island.Reachable(m) {
		if reached != (want[i] == 'y') {
			t.Errorf("cell %d: reached = %v", i, reached)
		}
	}
}

// field is a square of random ground, with a gate and the treasure at opposite corners.
func field(tb testing.TB, side int, ground string) island.Map {
	tb.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	return drawMap(tb, side, side, func(row, col int) byte {
		switch row + col {
		case 0:
			return 'Z'
		case 2*side - 2:
			return '$'
		}
		return ground[random.IntN(len(ground))]
	})
}

// forkedField defeats the bound. Past a field of equal blocks, where every way to spend the sticks
// ties, Bob must choose between a few hard blocks and many soft ones; the bound takes half of each.
func forkedField(tb testing.TB, side int) island.Map {
	tb.Helper()
	padded := func(blocks string) string { return strings.Repeat(".", side-len(blocks)) + blocks }
	rows := slices.Repeat([]string{strings.Repeat("5", side)}, side-4)
	rows[0] = "Z" + rows[0][1:]
	m, err := island.NewMap(append(rows,
		strings.Repeat("*", side-1)+".",
		padded(strings.Repeat("9", 40)+"."),
		"$"+strings.Repeat("*", side-2)+".",
		padded(strings.Repeat("4", 58)+"."))...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestWorkStaysLinearWhereTheBoundFails(t *testing.T) {
	m, total := forkedField(t, 100), 0
	solver := island.Solver{Interrupt: func(work int) bool { total += work; return false }}
	result, _ := solver.Solve(m)
	checkResult(t, m, result, 1072)
	if perCell := total / (100 * 100); perCell > 80 {
		t.Errorf("%d units of work for each cell", perCell)
	}
}

func TestInterruptAtEverySliceThenReuse(t *testing.T) {
	m := forkedField(t, 100)
	for name, call := range map[string]func(*island.Solver) (any, error){
		"Solve":     func(s *island.Solver) (any, error) { return s.Solve(m) },
		"Days":      func(s *island.Solver) (any, error) { return s.Days(m) },
		"SolveFrom": func(s *island.Solver) (any, error) { return s.SolveFrom(m, grid.Cell{Row: 3}, 7) },
		"Survey":    func(s *island.Solver) (any, error) { return s.Survey(m) },
	} {
		want, _ := call(new(island.Solver))
		var solver island.Solver
		for allowed := 0; ; allowed += 1 + allowed/4 {
			calls := 0
			solver.Interrupt = func(work int) bool {
				if work <= 0 || work > 40_000 {
					t.Errorf("%s: a slice of %d", name, work)
				}
				calls++
				return calls > allowed
			}
			got, err := call(&solver)
			if calls <= allowed {
				if allowed == 0 || err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%s, allowed %d slices: got %v, %v; want %v", name, allowed, got, err, want)
				}
				break
			}
			if !errors.Is(err, island.ErrInterrupted) || calls != allowed+1 {
				t.Fatalf("%s, allowed %d slices: took %d, and gave %v", name, allowed, calls, err)
			}
		}
	}
}
