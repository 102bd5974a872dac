package api

import (
	"context"
	"errors"
	"net/http"
)

// errNotSmall never reaches a client: the request goes on to the ordinary queues.
var errNotSmall = errors.New("the request is not small")

// answerSmall serves a short request in a queue of its own, where no job lasts more than a few slices.
// Length does not tell how hard a puzzle is, so the search is tried, and dropped if it takes too much work.
// It has the usual budget, so the reply is the same from either queue.
func (h *handler) answerSmall(route route, r *http.Request, body []byte) (answer reply, err error) {
	if len(body)+len(r.URL.RawQuery) > h.limits.SmallBytes {
		return reply{}, errNotSmall
	}
	limits := h.limits
	limits.Bytes = min(limits.Bytes, limits.SmallBytes) // a short link may unpack to a large puzzle
	trial, giveUp := context.WithCancel(r.Context())
	defer giveUp()
	workLeft := limits.SmallWork
	trial = withMeter(trial, func(work int) {
		workLeft -= work
		if workLeft < 0 {
			giveUp()
		}
	})
	err = h.small.do(r.Context(), func() error {
		solve, err := route.read(limits, r, body)
		if err == nil {
			answer, err = solve(trial)
		}
		return err
	})
	refused, isRefusal := errors.AsType[*refusal](err)
	if workLeft < 0 || isRefusal && refused.status == http.StatusRequestEntityTooLarge {
		return reply{}, errNotSmall
	}
	return answer, err
}

type meterKey struct{}

// WithPause returns a context whose request calls pause after each slice of its search, about a millisecond's worth.
// A host with only one thread needs that to attend to other requests, and to learn that a client has gone.
// A small request is over too soon to pause.
func WithPause(ctx context.Context, pause func()) context.Context {
	return withMeter(ctx, func(int) { pause() })
}

// withMeter returns a context whose search tells meter the work of each slice.
func withMeter(ctx context.Context, meter func(work int)) context.Context {
	return context.WithValue(ctx, meterKey{}, meter)
}

// abandoned is told of each slice's work, and reports whether the search is no longer wanted.
func abandoned(ctx context.Context, work int) bool {
	if meter, ok := ctx.Value(meterKey{}).(func(int)); ok {
		meter(work)
	}
	return ctx.Err() != nil
}
