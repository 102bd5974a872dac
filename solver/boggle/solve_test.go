package boggle

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/grid"
)

const allLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// follow checks every result of a search, up to a limit, and returns the last.
// As the bounds only ever close in, they all bracket whatever the last ones do.
func follow(t *testing.T, b Board, word string, limit int) Result {
	t.Helper()
	var last Result
	for r := range Search(b, word) {
		if last.Proven {
			t.Fatalf("%s: a result came after the proven one", word)
		}
		if r.Possible() {
			if err := referee.CheckBogglePath(b, word, r.Path, r.Distance); err != nil {
				t.Fatalf("%s: %v", word, err)
			}
		}
		if r.LowerBound > r.Distance || r.Proven != (r.LowerBound == r.Distance) {
			t.Fatalf("%s: %+v contradicts itself", word, r)
		}
		if last.Possible() && (r.Distance > last.Distance || r.LowerBound < last.LowerBound || r.Work < last.Work) {
			t.Fatalf("%s: went from %v back to %v", word, last, r)
		}
		if last.Possible() && r.Work-last.Work > search.SliceWork*3/2 {
			t.Fatalf("%s: a slice took %d steps", word, r.Work-last.Work)
		}
		last = r
		limit--
		if limit == 0 {
			break
		}
	}
	return last
}

const toTheEnd = -1

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		board, word := drawSmallPuzzle(random)
		want := "IMPOSSIBLE"
		if distance, possible := referee.SolveBoggle(board, word); possible {
			want = strconv.Itoa(distance)
		}
		if got := follow(t, board, word, toTheEnd); got.String() != want {
			t.Fatalf("%s: got %v, want %s on\n%v", word, got, want, board)
		}
	}
}

func TestProvesEveryCase(t *testing.T) {
	for _, c := range loadJudgeCases(t, "sample", "easy-*", "hard-*", "frontier-*", "open-*", "slow-*", "adversary-*") {
		var got []string
		for _, word := range c.Words {
			got = append(got, follow(t, c.Board, word, toTheEnd).String())
		}
		if !slices.Equal(got, c.answers) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.answers)
		}
	}
}

func TestTurningMirroringAndReversingChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 150 {
		tiles := "AAAABBC" + strings.Repeat(".", random.IntN(40))
		board := drawBoard(random, tiles, 1+random.IntN(40), 1+random.IntN(40))
		word := []byte(drawText(random, "ABC", 2+random.IntN(8)))
		want := Solve(board, string(word)).String()
		for range 4 {
			board = turned(board)
			for _, b := range []Board{board, transposed(board)} {
				if got := follow(t, b, string(word), toTheEnd); got.String() != want {
					t.Fatalf("%s: got %v, want %s on\n%v", word, got, want, b)
				}
			}
			slices.Reverse(word)
		}
	}
}

// Go panics if an iterator yields after a break, so this tries one in every stage.
func TestStopsAndResumesAfterAnySlice(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	board, word := drawBoard(random, "AAAAAABC"+allLetters, 400, 400), "QAABQQZZ"
	want := slices.Collect(Search(board, word))
	if len(want) < 10 {
		t.Fatalf("only %d slices: too few to test", len(want))
	}
	next, stop := iter.Pull(Search(board, word))
	defer stop()
	for i := range want {
		stopped := follow(t, board, word, i+1)
		resumed, _ := next()
		if !reflect.DeepEqual(stopped, want[i]) || !reflect.DeepEqual(resumed, want[i]) {
			t.Fatalf("slice %d: stopped at %v and resumed to %v, want %v", i, stopped, resumed, want[i])
		}
		clear(resumed.Path) // it is ours, so this must do the search no harm
	}
}

func TestLargestBoard(t *testing.T) {
	// Every tile near the diagonal is an equally good A, so the queue of moves is at its longest.
	const side = grid.MaxSide
	board := Board{rows: side, cols: side, tiles: "X" + strings.Repeat("A", side*side-2) + "Y"}
	for word, want := range map[string]int{"XAAY": side - 1, "AXYA": side + 1} {
		if got := follow(t, board, word, toTheEnd); got.Distance != want || !got.Proven {
			t.Errorf("%s: got %v, want %d", word, got, want)
		}
	}
}

func TestLongestDistance(t *testing.T) {
	const half = MaxWord / 2
	row := strings.Repeat("A", half) + strings.Repeat(".", grid.MaxSide-MaxWord) + strings.Repeat("B", half)
	got := follow(t, Board{rows: 1, cols: len(row), tiles: row}, strings.Repeat("AB", half), 5)
	// Each cell is reached and left once, except the two ends, which are best put outermost.
	const want = MaxWord*(grid.MaxSide-half) - (grid.MaxSide - 1)
	if got.LowerBound < (MaxWord-1)*(grid.MaxSide-MaxWord+1) || got.LowerBound > want || got.Distance < want {
		t.Errorf("got %v, want tight bounds around %d", got, want)
	}
}

func TestUnusualWords(t *testing.T) {
	board := Board{rows: 2, cols: 40, tiles: "AB.I" + strings.Repeat("C", 76)}
	for _, c := range []struct {
		word, want string
		short      []Shortage
	}{
		{"", "0", nil},
		{"b", "0", nil},
		{"aBi", "3", nil},
		{"ZAAZ", "IMPOSSIBLE", []Shortage{{'Z', 2, 0}, {'A', 2, 1}}},
		{"A.1", "IMPOSSIBLE", []Shortage{{'.', 1, 0}, {'1', 1, 0}}},
		{"ı", "IMPOSSIBLE", []Shortage{{0xC4, 1, 0}, {0xB1, 1, 0}}},
		{strings.Repeat("C", MaxWord), "63", nil},
		{strings.Repeat("C", MaxWord+1), "64..102", nil},
		{strings.Repeat("C", 300), "IMPOSSIBLE", []Shortage{{'C', 300, 76}}},
	} {
		if got := follow(t, board, c.word, 100); got.String() != c.want || !slices.Equal(got.Short, c.short) {
			t.Errorf("%q: got %v %v, want %s %v", c.word, got, got.Short, c.want, c.short)
		}
	}
	if got := Solve(Board{}, "A"); got.Possible() || !got.Proven {
		t.Errorf("on the zero Board: got %v", got)
	}
}
