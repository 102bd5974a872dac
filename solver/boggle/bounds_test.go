package boggle

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/boggle/internal/zones"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/grid"
)

// A trial holds what a stage is given, so that a test can run that stage alone.
type trial struct {
	board    Board
	word     string
	task     *search.Task
	table    *search.Table
	progress *search.Progress
}

// tabled returns a trial with its table filled and no path yet, or nil if the word is impossible.
func tabled(b Board, word string) *trial {
	stock, task := takeStock(b, word), newTask(b, word)
	if stock.shortages(word) != nil {
		return nil
	}
	s := &trial{b, word, task, search.NewTable(task), search.NewProgress(task, nil, func() bool { return true })}
	stock.findLetters(b, word, task, s.progress)
	s.table.Fill(s.progress)
	return s
}

func (s *trial) offerAnyPath()             { s.progress.Offer(takeStock(s.board, s.word).anyPath(s.word)) }
func (s *trial) backtracker() *backtracker { return newBacktracker(s.task, s.table, s.progress) }
func (s *trial) result() Result            { return resultOf(s.word, s.progress) }

// onSmallPuzzles forces stages on, on puzzles too easy to reach them by themselves. Each trial has its table, and no path.
func onSmallPuzzles(t *testing.T, count int, check func(s *trial, optimum int)) {
	t.Helper()
	random := rand.New(rand.NewPCG(4, uint64(count)))
	for range count {
		board, word := drawSmallPuzzle(random)
		if s := tabled(board, word); s != nil && len(word) > 1 {
			optimum, _ := referee.SolveBoggle(board, word)
			check(s, optimum)
			if t.Failed() {
				t.Fatalf("that was %s, whose distance is %d, on\n%v", word, optimum, board)
			}
		}
	}
}

// truth is the least cost of finishing from cell n at position i, with some tiles taken.
func truth(s *trial, i, n int, taken ...int32) int {
	tiles := []byte(s.board.tiles)
	for _, tile := range taken {
		tiles[tile] = Blank
	}
	at := s.task.Letters[i].Spots[n]
	begun := []grid.Cell{at.Cell()}
	if cost, possible := referee.FinishBoggle(Board{s.board.rows, s.board.cols, string(tiles)}, s.word[i:], begun); possible {
		return cost
	}
	return search.Far
}

// checkTable returns the sum of the table.
func checkTable(t *testing.T, s *trial) (sum int) {
	t.Helper()
	for i, layer := range s.table.Rest {
		for n, rest := range layer {
			if want := truth(s, i, n); int(rest) > want || int(rest) < s.table.Floor[i] {
				t.Errorf("rest[%d][%d] is %d, with floor %d and truth %d", i, n, rest, s.table.Floor[i], want)
			}
			sum += int(rest)
		}
	}
	return sum
}

func checkProven(t *testing.T, s *trial, optimum int) {
	t.Helper()
	r := s.result()
	if err := referee.CheckBogglePath(s.board, s.word, r.Path, r.Distance); err != nil || !r.Proven || r.Distance != optimum {
		t.Errorf("got %v, want %d; path: %v", r, optimum, err)
	}
}

func TestBacktrackingLearnsOnlyTrueBounds(t *testing.T) {
	failures := 0
	for _, method := range []func(*backtracker){(*backtracker).deepen, (*backtracker).undercut} {
		onSmallPuzzles(t, 2500, func(s *trial, optimum int) {
			b := s.backtracker()
			method(b)
			checkProven(t, s, optimum)
			checkTable(t, s)
			for _, first := range b.failures.roots {
				for root := first; root != 0; root = b.failures.branches[root].sibling {
					failures += checkFailures(t, s, b, b.failures.branches[root].key, root, nil)
				}
			}
		})
	}
	if failures < 100 {
		t.Errorf("only %d failures were remembered: too few to test", failures)
	}
}

func TestAnEndingTriedAloneFailsExactlyBelowItsTrueCost(t *testing.T) {
	onSmallPuzzles(t, 600, func(s *trial, _ int) {
		b, i := s.backtracker(), len(s.task.Letters)/2
		for n := range s.table.Rest[i] {
			want := truth(s, i, n)
			for budget := int(s.table.Rest[i][n]); budget <= want && want < search.Far && i < len(s.task.Letters)-1; budget++ {
				b.first = i
				if failed := b.failsAlone(i, n, budget); failed != (budget < want) {
					t.Errorf("from cell %d at %d within %d, failing is %t, but the truth is %d", n, i, budget, failed, want)
				}
			}
		}
		checkTable(t, s)
	})
}

func checkFailures(t *testing.T, s *trial, b *backtracker, key, at int32, taken []int32) (count int) {
	t.Helper()
	here := b.failures.branches[at]
	if here.bound > 0 {
		count++
		if want := truth(s, int(key>>fieldBits), int(key&fieldMax), taken...); int(here.bound) > want {
			t.Errorf("a failure with tiles %v taken claims %d, but the truth is %d", taken, here.bound, want)
		}
	}
	for below := here.child; below != 0; below = b.failures.branches[below].sibling {
		count += checkFailures(t, s, b, key, below, append(taken, b.failures.branches[below].key))
	}
	return count
}

func TestClustersRaiseTheTableButNeverPastTheTruth(t *testing.T) {
	raised := 0
	onSmallPuzzles(t, 3000, func(s *trial, _ int) {
		before := checkTable(t, s)
		s.offerAnyPath()
		raiseByClusters(s.task, s.table, s.progress)
		if checkTable(t, s) > before {
			raised++
		}
	})
	if raised < 100 {
		t.Errorf("clusters raised only %d tables", raised)
	}
}

// These are too large for the referee, and large enough for zones to be divided and their nodes split.
func TestZonesAgreeWithBacktracking(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for k := range 120 {
		side := 8 + random.IntN(25)
		board := drawBoard(random, "AAB"+strings.Repeat(".", side*side/(8+random.IntN(20))), side, side)
		word := drawText(random, "AB", 9+random.IntN(4))
		if plain, s := tabled(board, word), tabled(board, word); plain != nil {
			plain.backtracker().deepen()
			s.offerAnyPath()
			for d := zones.NewDivider(s.task, s.table, s.progress, zones.Methods{Exhaust: k%2 == 0, Split: true}); !s.progress.Over(); {
				d.GoOn(firstShare)
			}
			checkProven(t, s, plain.progress.Distance())
		}
	}
}

func TestPolishingAndTheBeamKeepThePathLegalAndUsuallyFindTheOptimum(t *testing.T) {
	for name, improve := range map[string]func(s *trial){
		"polishing": func(s *trial) { polish(s.task, s.progress, firstShare) },
		"the beam":  func(s *trial) { searchBeam(s.task, s.table, s.progress, narrowestBeam) },
	} {
		tried, found := 0, 0
		onSmallPuzzles(t, 400, func(s *trial, optimum int) {
			s.offerAnyPath()
			improve(s)
			r := s.result()
			if err := referee.CheckBogglePath(s.board, s.word, r.Path, r.Distance); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			tried++
			if r.Distance == optimum {
				found++
			}
		})
		if found < tried*3/4 {
			t.Errorf("%s found %d of %d", name, found, tried)
		}
	}
}

func TestTableIsOneShortForGranddaddy(t *testing.T) {
	if s := tabled(loadJudgeCases(t, "sample")[0].Board, "GRANDDADDY"); s.table.Floor[0] != 12 {
		t.Errorf("got %d, want 12", s.table.Floor[0])
	}
}

func TestASkeletonAloneProvesTheOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	var tried [2]int // with legs by length, and with exact legs
	for _, tiles := range []string{"AAAAAAAAAAAABC", "AAAAAACCCCCCB..."} {
		for range 1500 {
			board, word := drawBoard(random, tiles, 3+random.IntN(3), 4+random.IntN(3)), drawText(random, "ABBC", 3+random.IntN(3))
			s := tabled(board, word)
			if s == nil {
				continue
			}
			s.offerAnyPath()
			k := newSkeleton(s.task, s.progress, periods{}, 0)
			if k == nil {
				continue
			}
			optimum, _ := referee.SolveBoggle(board, word)
			exact := k.exact
			for !s.progress.Over() && len(k.filled) <= mostFilled {
				k.turn()
			}
			checkProven(t, s, optimum)
			if exact {
				tried[1]++
			} else {
				tried[0]++
			}
		}
	}
	if min(tried[0], tried[1]) < 30 {
		t.Errorf("only %v were tried: too few to test", tried)
	}
}

// These are too large for the referee, and their skeletons often cannot be filled in at no cost.
func TestSkeletonsAgreeWithBacktracking(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	for range 150 {
		side := 10 + random.IntN(10)
		board := drawBoard(random, "AAAAAAAAAAAACCCB"+strings.Repeat(".", random.IntN(40)), side, side)
		word := drawText(random, "AABBC", 6+random.IntN(4))
		plain, s := tabled(board, word), tabled(board, word)
		if plain == nil {
			continue
		}
		plain.backtracker().deepen()
		s.offerAnyPath()
		for k := newSkeleton(s.task, s.progress, periods{}, 0); k != nil && !s.progress.Over() && len(k.filled) <= mostFilled; {
			k.turn()
		}
		if s.progress.LowerBound() > plain.progress.Distance() || s.progress.Distance() < plain.progress.Distance() {
			t.Fatalf("%s: got %v, want %d on\n%v", word, s.result(), plain.progress.Distance(), board)
		}
	}
}

func TestTheScheduleProvesTheOptimumWithAnyStageLeftOut(t *testing.T) {
	for without := backtracking; without <= repeating; without <<= 1 {
		onSmallPuzzles(t, 300, func(s *trial, optimum int) {
			s.offerAnyPath()
			newSchedule(s.task, s.table, s.progress, without).finish()
			checkProven(t, s, optimum)
		})
	}
}

func TestHardAnswersSurviveTurningAndReversing(t *testing.T) {
	for _, c := range loadJudgeCases(t, "hard-*", "frontier-*") {
		word := []byte(c.Words[7])
		slices.Reverse(word)
		if got := follow(t, turned(c.Board), string(word), toTheEnd); got.String() != c.answers[7] {
			t.Errorf("%s: got %v, want %s", c.name, got, c.answers[7])
		}
	}
}

func TestASkeletonIsNotFilledInPastItsMemory(t *testing.T) {
	const side = 300
	tiles := "B" + strings.Repeat("A", side*side-2) + "B"
	s := tabled(Board{side, side, tiles}, "BAAB")
	s.offerAnyPath()
	k := newSkeleton(s.task, s.progress, periods{}, 0)
	k.setUp()
	if task, fits := k.pin([]search.Spot{{0, 0}, {side - 1, side - 1}}); task != nil || fits {
		t.Errorf("the whole board was pinned, or no path was said to be left: %t", fits)
	}
}
