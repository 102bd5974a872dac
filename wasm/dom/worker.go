//go:build js

package dom

import "syscall/js"

// InWorker reports whether this copy of the program runs in the Web Worker.
func InWorker() bool { return document.IsUndefined() }

// Serve makes the worker call receive for each message, and step for as long as it returns true.
func Serve(receive func([]byte), step func() bool) {
	lent.Set("receive", callback(func(args []js.Value) { receive(fromJS(args[0])) }))
	lent.Set("step", js.FuncOf(func(js.Value, []js.Value) any { return step() }))
}

// Reply sends a message from the worker to the page.
func Reply(message []byte) { lent.Call("send", toJS(message)) }

// Workers are the page's hold on its Web Workers. After a crash, the next message starts a new one.
type Workers struct {
	onMessage, onCrash js.Func
	running            map[int]js.Value
}

// NewWorkers returns workers of which none has yet started.
func NewWorkers(onMessage func([]byte), onCrash func()) *Workers {
	w := &Workers{running: map[int]js.Value{}}
	w.onMessage = callback(func(args []js.Value) { onMessage(fromJS(args[0])) })
	w.onCrash = callback(func(args []js.Value) {
		worker, message := args[0].Int(), args[1]
		window.Get("console").Call("error", message)
		delete(w.running, worker)
		onCrash()
	})
	return w
}

// Cores counts those that the browser owns up to.
func (*Workers) Cores() int { return window.Get("navigator").Get("hardwareConcurrency").Int() }

func (w *Workers) Post(worker int, message []byte) {
	if _, started := w.running[worker]; !started {
		w.running[worker] = lent.Call("startWorker", w.onMessage, w.onCrash.Call("bind", nil, worker))
	}
	w.running[worker].Call("post", toJS(message))
}

// Stop ends them all. The next message starts a new one.
func (w *Workers) Stop() {
	for _, worker := range w.running {
		worker.Call("stop")
	}
	clear(w.running)
}
