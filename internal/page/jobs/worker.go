// Package jobs runs searches away from the page, a slice at a time.
//
// The page asks through a [Client], and a [Worker] answers. Requests travel in lanes:
// a newer request in a lane stops the older one, and whatever the older one had still to say is dropped.
package jobs

import (
	"encoding/gob"
	"iter"
)

// A Lane holds one request at a time.
type Lane int

const (
	Answer   Lane = iota // what the board shows
	Details              // the rest of the panel
	Extra                // a list that few visitors open
	Maker                // a new puzzle
	Gallery              // thumbnails
	Playing              // hints
	Watching             // a recording of a search
	Compared             // the recording beside it
	Marking              // the questions of a lesson
	Opening              // a place that is on its way, and so outlasts the one on show

	// Shared is the first of the lanes for a long list. Each has a further worker to itself.
	Shared
	lanes = Shared + MostHelpers
)

// MostHelpers is the most further workers. Each takes about 10 MB, and a tenth of a second to start.
const MostHelpers = 3

// worker numbers the one that serves the lane, from 0.
func (l Lane) worker() int { return max(int(l-Shared)+1, 0) }

// A header starts every message, in either direction.
type header struct {
	Serial int
	Task   string // "" only stops the lane
}

// A Task is a kind of request, which takes an In and replies with any number of Outs.
type Task[In, Out any] struct{ name string }

type Job[Out any] struct {
	// Reply sends a result to the page.
	Reply func(Out)
	// Pause lets other work go on. It reports whether the job is still wanted.
	Pause func() bool
}

var tasks = map[string]func(body *gob.Decoder) runner{}

type runner = func(reply func(any), pause func() bool)

// Define makes a task known to the worker. Call it as the program starts, with a name that no other task has.
func Define[In, Out any](name string, run func(In, Job[Out])) Task[In, Out] {
	tasks[name] = func(body *gob.Decoder) runner {
		in := take[In](body)
		return func(reply func(any), pause func() bool) { run(in, Job[Out]{func(out Out) { reply(out) }, pause}) }
	}
	return Task[In, Out]{name}
}

// A Worker runs the newest request of each lane, the lanes taking turns.
type Worker struct {
	Send    func([]byte)
	running [lanes]*coroutine
	turn    Lane
	streams streams
}

type coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
}

func (w *Worker) Receive(message []byte) {
	lane, h, body := w.streams.read(message)
	if old := w.running[lane]; old != nil {
		old.stop()
		w.running[lane] = nil
	}
	if h.Task == "" {
		return
	}
	run := tasks[h.Task](body)
	resume, stop := iter.Pull(func(yield func(struct{}) bool) {
		run(func(out any) { w.Send(w.streams.write(lane, h, out)) }, func() bool { return yield(struct{}{}) })
	})
	w.running[lane], w.turn = &coroutine{resume, stop}, Answer
}

// Step does one slice of work, and reports whether there was any to do.
func (w *Worker) Step() bool {
	for range lanes {
		lane := w.turn
		w.turn = (lane + 1) % lanes
		if job := w.running[lane]; job != nil {
			if _, paused := job.resume(); !paused {
				w.running[lane] = nil
			}
			return true
		}
	}
	return false
}

// A Batch gathers the results for a long list. The page does work for the whole list at each reply,
// so batches grow with what has been sent: the first results come at once, and the replies stay few.
type Batch[T any] struct {
	Reply   func([]T)
	waiting []T
	sent    int
}

// Add sends a result, now or later.
func (b *Batch[T]) Add(result T) {
	b.waiting = append(b.waiting, result)
	if len(b.waiting) > b.sent/8 {
		b.Send()
	}
}

func (b *Batch[T]) Send() {
	if len(b.waiting) > 0 {
		b.Reply(b.waiting)
		b.sent, b.waiting = b.sent+len(b.waiting), b.waiting[:0]
	}
}
