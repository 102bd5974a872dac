package words

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/site"
	"github.com/hopblast/hopblast/solver/boggle"
)

const english = "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOIIIIIIINNNNNNNSSSSSSHHHHHHRRRRRRDDDDLLLLCCCUUUMMWWFFGGYYPPBVKJXQZ"

func randomText(random *rand.Rand, letters string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = letters[random.IntN(len(letters))]
	}
	return string(text)
}

func randomBoard(tb testing.TB, random *rand.Rand, letters string, rows, cols int) boggle.Board {
	tb.Helper()
	lines := make([]string, rows)
	for i := range lines {
		lines[i] = randomText(random, letters, cols)
	}
	board, err := boggle.NewBoard(lines...)
	if err != nil {
		tb.Fatal(err)
	}
	return board
}

// compare checks Find against another solver, on random words of A, B and C, and returns how many it found.
func compare(t *testing.T, random *rand.Rand, board boggle.Board, longest int, solve func(string) (int, bool)) (found int) {
	t.Helper()
	distances := map[string]int{}
	for range 40 {
		word := randomText(random, "ABC", 1+random.IntN(longest))
		distances[word] = -1
		if distance, possible := solve(word); possible && len(word) >= MinLength {
			distances[word] = distance
		}
	}
	list := slices.Sorted(maps.Keys(distances))
	for _, extra := range []int{0, 1, 3, levels - 1, levels + 2, math.MaxInt} {
		want, got := maps.Clone(distances), map[string]int{}
		maps.DeleteFunc(want, func(word string, distance int) bool { return distance < 0 || distance-len(word)+1 > extra })
		Rules{Extra: extra}.Find(board, strings.ToLower(strings.Join(list, "\n")+"\n"), func(m Match) {
			got[m.Word] += m.Distance // so that a second report shows
			if err := referee.CheckBogglePath(board, m.Word, m.Path, m.Distance); err != nil {
				t.Errorf("%s on\n%v%v", m.Word, board, err)
			}
		}, nil)
		if !maps.Equal(got, want) {
			t.Fatalf("extra %d on\n%vgot  %v\nwant %v", extra, board, got, want)
		}
		found += len(got)
		random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	return found
}

func TestAgreesWithTheReferee(t *testing.T) {
	random, found := rand.New(rand.NewPCG(1, 1)), 0
	for range 150 {
		board := randomBoard(t, random, "AABC..", 1+random.IntN(4), 1+random.IntN(5))
		found += compare(t, random, board, 6, func(word string) (int, bool) { return referee.SolveBoggle(board, word) })
	}
	if found < 1000 {
		t.Errorf("only %d words were compared", found)
	}
}

func TestAgreesWithTheSolverWhereRowsSpanSeveralElements(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, cols := range []int{63, 64, 65, 127, 128, 130} {
		for _, blanks := range []int{0, 6, 20, 40} {
			board := randomBoard(t, random, "ABC"+strings.Repeat(".", blanks), 1+random.IntN(5), cols)
			compare(t, random, board, 9, func(word string) (int, bool) {
				result := boggle.Solve(board, word)
				return result.Distance, result.Possible()
			})
		}
	}
}

func TestQTileStandsForQu(t *testing.T) {
	board, err := boggle.NewBoard("SQAD", "UIT.", "....", "....", "Q...")
	if err != nil {
		t.Fatal(err)
	}
	const list = "qat\nqua\nquiqu\nquit\nsit\nsquad\n"
	for rules, want := range map[Rules]string{
		{}: "QAT 2 [[1,2] [1,3] [2,3]], QUIT 3 [[1,2] [2,1] [2,2] [2,3]], SIT 2 [[1,1] [2,2] [2,3]]",
		{Qu: true}: "QUA 1 [[1,2] [1,3]], QUIT 2 [[1,2] [2,2] [2,3]], " +
			"SIT 2 [[1,1] [2,2] [2,3]], SQUAD 3 [[1,1] [1,2] [1,3] [1,4]]",
		{Qu: true, Extra: 2}: "QUA 1 [[1,2] [1,3]], QUIQU 4 [[5,1] [2,2] [1,2]], QUIT 2 [[1,2] [2,2] [2,3]], " +
			"SIT 2 [[1,1] [2,2] [2,3]], SQUAD 3 [[1,1] [1,2] [1,3] [1,4]]",
	} {
		var got []string
		rules.Find(board, list, func(m Match) { got = append(got, fmt.Sprint(m.Word, " ", m.Distance, " ", m.Path)) }, nil)
		if strings.Join(got, ", ") != want {
			t.Errorf("%+v: got %q, want %q", rules, got, want)
		}
	}
}

func TestStopsWhenAsked(t *testing.T) {
	board := randomBoard(t, rand.New(rand.NewPCG(3, 3)), english, 30, 30)
	const lastPause = 5
	pauses := 0
	Rules{Extra: 10}.Find(board, site.Words, func(m Match) {
		if pauses >= lastPause {
			t.Errorf("%s came after the stop", m.Word)
		}
	}, func() bool {
		pauses++
		return pauses < lastPause
	})
	if pauses != lastPause {
		t.Errorf("got %d pauses, want %d", pauses, lastPause)
	}
}

func TestEachReadsItsExample(t *testing.T) {
	var got []string
	Each("hop!&'Ae$%\n", func(word []byte) bool {
		got = append(got, string(word))
		return true
	})
	if want := strings.Fields("HOPS HOPPED HOPPING HOP HOPED HOPING HOPE"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func BenchmarkFind(b *testing.B) {
	for _, kind := range []struct{ name, letters string }{
		{"english", english}, {"few", "AEST"}, {"sparse", english + strings.Repeat(".", 2000)},
		{"lopsided", english + strings.Repeat("E", 2000)},
	} {
		for _, side := range []int{4, 10, 100} {
			board := randomBoard(b, rand.New(rand.NewPCG(4, 4)), kind.letters, side, side)
			for _, extra := range []int{0, 3, 1000} {
				b.Run(kind.name+"/"+strconv.Itoa(side)+"/extra"+strconv.Itoa(extra), func(b *testing.B) {
					found, pauses := 0, 0
					for b.Loop() {
						found, pauses = 0, 0
						Rules{Extra: extra}.Find(board, site.Words, func(Match) { found++ }, func() bool { pauses++; return true })
					}
					b.ReportMetric(float64(found), "words")
					b.ReportMetric(float64(pauses), "pauses")
				})
			}
		}
	}
}
