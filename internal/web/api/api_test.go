// What a client can see is tested in hosts/, against both hosts. Here is what takes a hand inside the handler.
package api

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/solver/boggle"
)

var (
	// Two far stripes, between which hardWord must cross 63 times.
	stripes  = strings.Repeat("AAA"+strings.Repeat("Z", 24)+"BBB\n", 30)
	hardWord = strings.Repeat("AB", 32)
	largeMap = "Z" + strings.Repeat(strings.Repeat("9", 199)+"\n9", 199) + strings.Repeat("9", 198) + "$\n"
)

// oneAtATime counts no request as small.
func oneAtATime() Limits {
	limits := WorkerLimits()
	limits.Searches, limits.Waiting, limits.SmallBytes = 1, 0, 0
	return limits
}

func post(ctx context.Context, h *handler, puzzle, body string) int {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequestWithContext(ctx, "POST", "/api/v1/"+puzzle, strings.NewReader(body)))
	return w.Code
}

func expectIdle(t *testing.T, h *handler) {
	t.Helper()
	if status := post(t.Context(), h, "boggle", "1 A 1 A"); status != 200 || h.held.used != 0 {
		t.Errorf("afterwards the status is %d, and %d bytes are held", status, h.held.used)
	}
}

func TestSearchStopsInTheSliceWhereItsClientLeaves(t *testing.T) {
	for puzzle, body := range map[string]string{"boggle": stripes + "2\n" + hardWord + "\nAB", "island": largeMap} {
		h, slices := New(oneAtATime()).(*handler), 0
		ctx, leave := context.WithCancel(t.Context())
		if status := post(WithPause(ctx, func() { slices++; leave() }), h, puzzle, body); status != 503 || slices != 1 {
			t.Errorf("%s: status %d after %d slices", puzzle, status, slices)
		}
		expectIdle(t, h)
	}
}

func TestPanicSpoilsOnlyItsOwnRequest(t *testing.T) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	h := New(oneAtATime()).(*handler)
	if status := post(WithPause(t.Context(), func() { panic("a fault") }), h, "boggle", "1 A 1 A"); status != 500 {
		t.Errorf("the status is %d", status)
	}
	expectIdle(t, h)
}

func TestBusy(t *testing.T) {
	impatient, cramped := oneAtATime(), WorkerLimits()
	impatient.Waiting, impatient.Patience = 1, 20*time.Millisecond
	cramped.Held, cramped.SmallBytes = 10, 0
	for name, limits := range map[string]Limits{
		"no room to wait": oneAtATime(), "waited too long": impatient, "too many bytes held": cramped,
	} {
		h, second := New(limits).(*handler), 0
		first := post(WithPause(t.Context(), func() { second = post(t.Context(), h, "boggle", "1 A 1 A") }), h, "boggle", "1 A 1 A")
		if first != 200 || second != 503 {
			t.Errorf("%s: got %d, and %d during its search", name, first, second)
		}
		expectIdle(t, h)
	}
}

// A stall is a place in an upload or a reply where the client does something else.
type stall struct {
	*httptest.ResponseRecorder
	meanwhile func()
}

func (s stall) Read([]byte) (int, error) {
	s.meanwhile()
	return 0, io.EOF
}

func (s stall) Write(chunk []byte) (int, error) {
	s.meanwhile()
	return s.ResponseRecorder.Write(chunk)
}

func TestStalledUploadsMakeWay(t *testing.T) {
	for _, limits := range []Limits{ServerLimits(), WorkerLimits()} {
		h, stalled := New(limits).(*handler), limits.Held/limits.Bytes
		full := "1 A 1 A" + strings.Repeat(" ", limits.Bytes-7)
		statuses := make([]int, stalled+1)
		var upload func(i int)
		upload = func(i int) {
			if i == stalled {
				statuses[i] = post(t.Context(), h, "boggle", full)
				return
			}
			w, body := httptest.NewRecorder(), io.MultiReader(strings.NewReader(full), stall{meanwhile: func() { upload(i + 1) }})
			h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/api/v1/boggle", body))
			statuses[i] = w.Code
		}
		upload(0)
		if want := append([]int{503}, slices.Repeat([]int{200}, stalled)...); !slices.Equal(statuses, want) {
			t.Errorf("got %v, want only the longest silent turned away", statuses)
		}
		expectIdle(t, h)
	}
}

func TestUnfetchedReplyMakesWay(t *testing.T) {
	limits, maps := ServerLimits(), strings.Repeat("*#*\n*$*\n***\n\n", 1000)
	limits.Held = len(maps)
	h, status := New(limits).(*handler), 0
	w := stall{httptest.NewRecorder(), func() { status = post(t.Context(), h, "boggle", "1 A 1 A") }}
	h.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "/api/v1/island", strings.NewReader(maps)))
	if status != 200 || w.Body.Len() != replyChunk {
		t.Errorf("the status is %d, and the stalled client got %d bytes", status, w.Body.Len())
	}
	expectIdle(t, h)
}

func TestPictureKeepsTheLimitBeforeItBuildsAnything(t *testing.T) {
	limits := ServerLimits()
	h := New(limits)
	maps := func(count int) puzzle.Puzzle {
		return puzzle.Puzzle{Kind: puzzle.Island, Grids: slices.Repeat([]puzzle.Grid{{"*#*", "*$*", "***"}}, count)}
	}
	words := func(count int) puzzle.Puzzle {
		return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{{"A"}}, Words: slices.Repeat([]string{"A"}, count)}
	}
	for _, repeat := range []func(int) puzzle.Puzzle{maps, words} {
		for count, want := range map[int]int{limits.Questions: 200, limits.Questions + 1: 413, 200_000: 413} {
			path, status := "/api/v1/picture.svg?link="+link.Make("", record.Record{Puzzle: repeat(count)})[1:], 0
			allocations := testing.AllocsPerRun(1, func() {
				w := httptest.NewRecorder()
				h.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
				status = w.Code
			})
			if status != want || want == 413 && int(allocations) > limits.Questions {
				t.Errorf("%d: status %d after %v allocations, want %d", count, status, allocations, want)
			}
		}
	}
}

func TestBadInputIsRefusedWithoutWaitingForASearch(t *testing.T) {
	h, status := New(oneAtATime()).(*handler), 0
	post(WithPause(t.Context(), func() { status = post(t.Context(), h, "boggle", "?") }), h, "boggle", "1 A 1 A")
	if status != 400 {
		t.Errorf("the status is %d", status)
	}
}

func TestHardWordsShareWhatEasyOnesLeave(t *testing.T) {
	const budget, slice = 80_000_000, 1_000_000
	p, err := boggle.Read(strings.NewReader(stripes + "5\n" + hardWord + " AB BAB " + hardWord + " Q"))
	if err != nil {
		t.Fatal(err)
	}
	results, _ := spell(t.Context(), p.Board, p.Words, budget)
	for i, r := range results {
		if r.Word != hardWord {
			if !reflect.DeepEqual(r, boggle.Solve(p.Board, p.Words[i])) {
				t.Errorf("%s is left at %v", r.Word, r)
			}
		} else if r.Proven || r.Work < budget*4/10 || r.Work > budget/2+slice {
			t.Errorf("word %d is at %v after %d steps, of %d for all", i+1, r, r.Work, budget)
		}
	}
}
