package api

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
)

type sizedRequest struct {
	name, method, path, body string
	small                    bool
}

func sizedRequests() []sizedRequest {
	picture := func(side int) string {
		rows := strings.Fields(strings.Repeat(strings.Repeat("A", side)+" ", side))
		p := puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{rows}, Words: []string{"AA"}}
		return "picture.svg?link=" + link.Make("", record.Record{Puzzle: p})[1:]
	}
	return []sizedRequest{
		{"words", http.MethodPost, "boggle", "2 CA XT 2 CAT DOG", true},
		{"a map", http.MethodPost, "island", "******* A.3.9$* *******", true},
		{"a picture", http.MethodGet, picture(4), "", true},
		{"a short text with a hard word", http.MethodPost, "boggle", stripes + "1\n" + hardWord, false},
		{"a long text", http.MethodPost, "boggle", "1 A 1 A" + strings.Repeat(" ", smallBytes), false},
		{"a short link to a large board", http.MethodGet, picture(100), "", false},
	}
}

func (r sizedRequest) sendTo(h http.Handler) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, httptest.NewRequest(r.method, "/api/v1/"+r.path, strings.NewReader(r.body)))
	return w
}

func TestOnlySmallRequestsPassALargeOne(t *testing.T) {
	limits := oneAtATime()
	limits.SmallBytes = smallBytes
	for _, r := range sizedRequests() {
		h, status := New(limits).(*handler), 0
		post(WithPause(t.Context(), func() { status = r.sendTo(h).Code }), h, "boggle", "1 A 1 A"+strings.Repeat(" ", smallBytes))
		want := http.StatusServiceUnavailable
		if r.small {
			want = http.StatusOK
		}
		if status != want {
			t.Errorf("%s: the status is %d while the only search is taken, want %d", r.name, status, want)
		}
		expectIdle(t, h)
	}
}

func TestTheReplyIsTheSameFromEitherQueue(t *testing.T) {
	without := oneAtATime()
	without.Work = 5 * smallWork
	with := without
	with.SmallBytes = smallBytes
	for _, r := range sizedRequests() {
		got, want := r.sendTo(New(with)), r.sendTo(New(without))
		if got.Code != 200 || got.Body.String() != want.Body.String() {
			t.Errorf("%s: got %d %.80s, want %.80s", r.name, got.Code, got.Body, want.Body)
		}
	}
}
