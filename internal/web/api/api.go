// Package api answers puzzles over HTTP. docs/api.md is its reference.
//
// A request is uploaded, read and checked against the limits before it queues for a search, and its reply is sent
// after the search has made way for the next. So neither a slow client nor a faulty puzzle holds up a search.
// Small requests have a queue of their own.
package api

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
)

// A search answers a request that has been read and found within the limits.
type search func(context.Context) (reply, error)

// A route is one path of the API.
type route struct {
	methods string
	read    func(limits Limits, r *http.Request, body []byte) (search, error)
}

type handler struct {
	routes            map[string]route
	limits            Limits
	readers, searches *queue
	small             *queue
	held              allowance
}

// New returns the handler for every path under /api/.
func New(limits Limits) http.Handler {
	return &handler{
		routes: map[string]route{
			"/api/v1/boggle":      {"POST", readBoggle},
			"/api/v1/island":      {"POST", readIsland},
			"/api/v1/picture.svg": {"GET, HEAD", readPicture},
		},
		limits: limits,
		// Reading is brief, but for a moment it takes several times the memory of the text.
		readers:  newQueue(limits.Searches, limits.Waiting, limits.Patience),
		searches: newQueue(limits.Searches, limits.Waiting, limits.Patience),
		small:    newQueue(limits.Searches, limits.Waiting, limits.Patience),
		held:     allowance{limit: limits.Held},
	}
}

func (h *handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Access-Control-Expose-Headers", "Retry-After")
	header.Set("Content-Security-Policy", "default-src 'none'; sandbox")
	header.Set("Cross-Origin-Resource-Policy", "cross-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	if r.Method == http.MethodOptions {
		// Any path passes, so that a script that misspells one gets to read the 404.
		header.Set("Access-Control-Allow-Methods", "GET, HEAD, POST")
		header.Set("Access-Control-Allow-Headers", "*")
		header.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
		return
	}
	answer, err := h.answer(r)
	if err != nil {
		answer = replyTo(err)
	}
	control := http.NewResponseController(w)
	drain := err != nil && control.EnableFullDuplex() == nil
	h.send(w, &answer)
	// Many clients read no reply before their upload has ended. Hanging up on it would hide the cause from them.
	if drain && control.Flush() == nil {
		_, _ = io.CopyN(io.Discard, r.Body, grid.MaxInput)
	}
}

func (h *handler) answer(r *http.Request) (answer reply, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			log.Printf("panic in %q: %v\n%s", r.URL.Path, fault, debug.Stack())
			err = errFault
		}
	}()
	route, known := h.routes[r.URL.Path]
	switch {
	case !known:
		return reply{}, refuse(http.StatusNotFound, "the API has /api/v1/boggle, /api/v1/island and /api/v1/picture.svg")
	case !slices.Contains(strings.Split(route.methods, ", "), r.Method):
		return reply{}, &refusal{status: http.StatusMethodNotAllowed, cause: "this path takes " + route.methods, allow: route.methods}
	case r.ContentLength > int64(h.limits.Bytes):
		return reply{}, h.limits.tooManyBytes()
	}
	var uploaded parcel
	defer h.held.release(&uploaded)
	body, err := h.upload(&uploaded, r.Body)
	if err != nil {
		return reply{}, err
	}
	answer, err = h.answerSmall(route, r, body)
	if errors.Is(err, errNotSmall) {
		return h.answerLarge(route, r, body)
	}
	return answer, err
}

func (h *handler) answerLarge(route route, r *http.Request, body []byte) (answer reply, err error) {
	var solve search
	err = h.readers.do(r.Context(), func() error {
		solve, err = route.read(h.limits, r, body)
		return err
	})
	if err != nil {
		return reply{}, err
	}
	err = h.searches.do(r.Context(), func() error {
		answer, err = solve(r.Context())
		return err
	})
	return answer, err
}
