//go:build js && wasm

// Edge runs the API as a Cloudflare Worker, with worker.js.
//
// One instance serves many requests, but in a Worker every timer, stream and promise belongs to one of them. So Go
// touches none. Each request's goroutine leaves what it wants in a plain object, its exchange, and blocks until that
// request's own JavaScript resumes it.
package main

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime/debug"
	"syscall/js"

	"github.com/hopblast/hopblast/internal/web/api"
)

const slicesPerTurn = 16 // a turn of the event loop can cost as much as a slice

func main() {
	debug.SetGCPercent(25) // wasm memory never shrinks, so garbage counts against the 128 MB
	handler := api.New(api.WorkerLimits())
	js.Global().Set("hopblastServe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go serve(handler, args[0])
		return nil
	}))
	select {}
}

func serve(handler http.Handler, exchange js.Value) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	c := &client{exchange: exchange, resumed: make(chan struct{}, 1), gone: ctx}
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		if exchange.Get("gone").Truthy() {
			cancel()
		}
		select {
		case c.resumed <- struct{}{}:
		default: // the request is in the queue for a search
		}
		return nil
	})
	defer resume.Release()
	exchange.Set("resume", resume)

	reply := httptest.NewRecorder()
	r, err := http.NewRequestWithContext(api.WithPause(ctx, c.pause), exchange.Get("method").String(), exchange.Get("url").String(), c)
	if err != nil {
		reply.WriteHeader(http.StatusBadRequest)
	} else {
		r.ContentLength = int64(exchange.Get("length").Float())
		handler.ServeHTTP(reply, r)
	}
	headers, body := map[string]any{}, js.Global().Get("Uint8Array").New(reply.Body.Len())
	for name := range reply.Header() {
		headers[name] = reply.Header().Get(name)
	}
	js.CopyBytesToJS(body, reply.Body.Bytes())
	exchange.Set("reply", map[string]any{"status": reply.Code, "headers": headers, "body": body})
}

// A client is the JavaScript side of one request.
type client struct {
	exchange js.Value
	resumed  chan struct{}
	gone     context.Context
	slices   int
}

func (c *client) pause() {
	c.slices++
	if c.slices%slicesPerTurn == 0 && c.gone.Err() == nil {
		<-c.resumed
	}
}

// Read takes from the exchange's chunk of the upload: empty when the next is wanted, and undefined after the last.
func (c *client) Read(into []byte) (int, error) {
	for c.gone.Err() == nil {
		chunk := c.exchange.Get("chunk")
		if chunk.IsUndefined() {
			return 0, io.EOF
		}
		if count := js.CopyBytesToGo(into, chunk); count > 0 {
			c.exchange.Set("chunk", chunk.Call("subarray", count))
			return count, nil
		}
		<-c.resumed
	}
	return 0, c.gone.Err()
}
