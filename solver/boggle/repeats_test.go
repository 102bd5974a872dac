package boggle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// drawPattern repeats a small block over a board whose edges cut it anywhere.
func drawPattern(random *rand.Rand, tiles string) Board {
	block := drawBoard(random, tiles, 1+random.IntN(6), 1+random.IntN(6))
	b := Board{rows: 1 + random.IntN(30), cols: 1 + random.IntN(30)}
	var text strings.Builder
	for tile := range b.rows * b.cols {
		text.WriteByte(block.tiles[tile/b.cols%block.rows*block.cols+tile%b.cols%block.cols])
	}
	b.tiles = text.String()
	return b
}

func TestDroppingCopiesKeepsAShortestPath(t *testing.T) {
	random, dropped := rand.New(rand.NewPCG(10, 10)), 0
	for range 1500 {
		board, word := drawPattern(random, "AABC......"), drawText(random, "AABC", 2+random.IntN(5))
		plain, s := tabled(board, word), tabled(board, word)
		if plain == nil {
			continue
		}
		plain.backtracker().deepen()
		// The budget falls as paths are found, and what was dropped stays dropped.
		for budget := plain.progress.Distance() + 12; budget >= plain.progress.Distance(); budget -= 4 {
			findPeriods(s.task, s.progress).dropCopies(s.task, s.table, budget, s.progress)
		}
		if slices.Contains(s.table.Rest[0], search.Far) {
			dropped++
		}
		s.backtracker().deepen()
		checkProven(t, s, plain.progress.Distance())
		if t.Failed() {
			t.Fatalf("that was %s on\n%v", word, board)
		}
	}
	if dropped < 300 {
		t.Errorf("starts were dropped on only %d boards", dropped)
	}
}

// A band that is a line too narrow seldom loses the only shortest path, so this tries every stretch that a path could cover.
func TestEveryStretchWithinTheBudgetCanBeMovedIntoTheBand(t *testing.T) {
	for size := 2; size <= 16; size++ {
		tiles := strings.Repeat("A", size)
		for axis, board := range [2]Board{{size, 1, tiles}, {1, size, tiles}} {
			for period := 1; period <= size/2; period++ {
				var ps periods
				ps[axis] = period
				s := tabled(board, "AA")
				for budget := size - 1; budget > 0; budget-- {
					ps.dropCopies(s.task, s.table, budget, s.progress)
					checkBand(t, s.table.Rest[0], period, budget)
				}
			}
		}
	}
}

func checkBand(t *testing.T, starts []uint16, period, budget int) {
	t.Helper()
	for low := 0; low+budget < len(starts); low++ {
		for start := range budget + 1 {
			kept := false
			for moved := low % period; moved+budget < len(starts); moved += period {
				kept = kept || starts[moved+start] != search.Far
			}
			if !kept {
				t.Fatalf("period %d: lines %d to %d, begun at %d, have no copy in %v", period, low, low+budget, low+start, starts)
			}
		}
	}
}

func TestASkeletonOfAPatternNeverBoundsPastTheOptimum(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(11, 11)), 0
	for range 400 {
		board, word := drawPattern(random, "AAAAAAAAAAAB."), drawText(random, "AABB", 4+random.IntN(4))
		plain, s := tabled(board, word), tabled(board, word)
		if plain == nil {
			continue
		}
		plain.backtracker().deepen()
		(&greedy{task: s.task, table: s.table, progress: s.progress}).fromSeveralStarts()
		k := newSkeleton(s.task, s.progress, findPeriods(s.task, s.progress), 0)
		for k != nil && !s.progress.Over() && len(k.filled) <= mostFilled {
			tried++
			k.turn()
		}
		if want := plain.progress.Distance(); s.progress.LowerBound() > want || s.progress.Distance() < want {
			t.Fatalf("%s: got %v, want %d on\n%v", word, s.result(), want, board)
		}
	}
	if tried < 50 {
		t.Errorf("the skeleton had only %d turns", tried)
	}
}

func TestOneOddTileEndsThePattern(t *testing.T) {
	const side = 12
	tiles := []byte(strings.Repeat("AB.", side*side/3))
	for odd := -1; odd < len(tiles); odd++ {
		changed, want := slices.Clone(tiles), periods{1, 3}
		if odd >= 0 {
			changed[odd], want = "B.A"[odd%3], periods{}
		}
		s := tabled(Board{side, side, string(changed)}, "AB")
		if got := findPeriods(s.task, s.progress); got != want {
			t.Errorf("with tile %d changed, got %v, want %v", odd, got, want)
		}
	}
}
