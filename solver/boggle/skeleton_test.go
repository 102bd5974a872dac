package boggle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
)

// Here a band for the skeleton's own budget, and not the word's, would lose every shortest path.
func TestASkeletonKeepsTheStartsThatTheWholeWordNeeds(t *testing.T) {
	const tiles = "AABCCAAAAAAABCCAAAAAAAB"
	s := tabled(Board{1, len(tiles), tiles}, "BCABC")
	s.offerAnyPath()
	for k := newSkeleton(s.task, s.progress, findPeriods(s.task, s.progress), 0); !s.progress.Over(); {
		k.turn()
	}
	optimum, _ := referee.SolveBoggle(s.board, s.word)
	checkProven(t, s, optimum)
}

func TestASkeletonStartedAgainOnARepeatingStripProvesTheOptimum(t *testing.T) {
	random, again, dropped := rand.New(rand.NewPCG(12, 12)), 0, 0
	for range 400 {
		block := drawText(random, "BBC.", 2+random.IntN(3)) + strings.Repeat("A", 7+random.IntN(8))
		tiles := strings.Repeat(block, 6)[random.IntN(len(block)):][:2*len(block)+random.IntN(2*len(block))]
		board, word := Board{1, len(tiles), tiles}, drawText(random, "ABBC", 3+random.IntN(3))
		s := tabled(board, word)
		if s == nil {
			continue
		}
		s.offerAnyPath()
		k := newSkeleton(s.task, s.progress, findPeriods(s.task, s.progress), 0)
		if k == nil || k.exact {
			continue
		}
		for !s.progress.Over() && len(k.filled) <= mostFilled {
			k.turn()
		}
		optimum, _ := referee.SolveBoggle(board, word)
		checkProven(t, s, optimum)
		if t.Failed() {
			t.Fatalf("that was %s on %v", word, board)
		}
		if k.exact {
			again++
			if slices.Contains(k.own.table.Rest[0], search.Far) {
				dropped++
			}
		}
	}
	if again < 30 || dropped < 10 {
		t.Errorf("only %d started again, and %d of those dropped starts", again, dropped)
	}
}

func TestExactLegsPauseAfterEachSlice(t *testing.T) {
	const side = grid.MaxSide
	task, last := tabled(Board{side, side, "B" + strings.Repeat("A", side*side-2) + "B"}, "BAB").task, 0
	var p *search.Progress
	p = search.NewProgress(task, nil, func() bool {
		if p.Work()-last > search.SliceWork*3/2 {
			t.Errorf("a slice took %d steps", p.Work()-last)
		}
		last = p.Work()
		return true
	})
	if got, want := (legFinder{task, p}).between(0, 2), []uint16{2, side - 1, side - 1, 2}; !slices.Equal(got, want) || last == 0 {
		t.Errorf("got %v, want %v; the last pause was after %d steps", got, want, last)
	}
}

// This can fail only where an int has 32 bits: GOARCH=386.
func TestCostlyExactLegsWaitOnEveryPlatform(t *testing.T) {
	scarce, plentiful := &search.Letter{Spots: make([]search.Spot, mostExactCells)}, &search.Letter{}
	task := &search.Task{Rows: grid.MaxSide, Cols: grid.MaxSide, Letters: []*search.Letter{scarce, plentiful, plentiful, plentiful, scarce}}
	k := skeleton{word: task, progress: search.NewProgress(task, nil, nil), positions: []int{0, 4}, exact: true}
	if k.due() {
		t.Error("the legs are due before any other work")
	}
	k.progress.Count(1 << 30)
	if !k.due() {
		t.Error("the legs are not due after more than a quarter of their work")
	}
}
