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

// A Worker is the page's hold on the Web Worker. After a crash, the next message starts a new one.
type Worker struct {
	onMessage, onCrash js.Func
	running            js.Value
}

// NewWorker returns a worker that has not yet started.
func NewWorker(onMessage func([]byte), onCrash func()) *Worker {
	w := &Worker{onMessage: callback(func(args []js.Value) { onMessage(fromJS(args[0])) })}
	w.onCrash = callback(func(args []js.Value) {
		window.Get("console").Call("error", args[0])
		w.running = js.Undefined()
		onCrash()
	})
	return w
}

// Post sends a message to the worker.
func (w *Worker) Post(message []byte) {
	if w.running.IsUndefined() {
		w.running = lent.Call("startWorker", w.onMessage, w.onCrash)
	}
	w.running.Call("post", toJS(message))
}
