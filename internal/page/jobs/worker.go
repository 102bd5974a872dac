// Package jobs runs searches away from the page, a slice at a time.
//
// The page asks through a [Client], and a [Worker] answers. Requests travel in lanes:
// a newer request in a lane stops the older one, and whatever the older one had still to say is dropped.
package jobs

import (
	"iter"

	"github.com/hopblast/hopblast/internal/page/jobs/wire"
)

// A Lane holds one request at a time.
type Lane int

// The lanes.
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
	Lane   Lane
	Serial int
	Task   string // in a request; "" only stops the lane
}

// A Task is a kind of request, which takes an In and replies with any number of Outs.
type Task[In, Out any] struct{ name string }

// A Job is a request while it runs.
type Job[Out any] struct {
	// Reply sends a result to the page.
	Reply func(Out)
	// Pause lets other work go on. It reports whether the job is still wanted.
	Pause func() bool
}

var tasks = map[string]func(body []byte, reply func(any), pause func() bool){}

// Define makes a task known to the worker. Call it as the program starts, with a name that no other task has.
func Define[In, Out any](name string, run func(In, Job[Out])) Task[In, Out] {
	tasks[name] = func(body []byte, reply func(any), pause func() bool) {
		var in In
		wire.Take(body, &in)
		run(in, Job[Out]{func(out Out) { reply(out) }, pause})
	}
	return Task[In, Out]{name}
}

// A Worker runs the newest request of each lane, the lanes taking turns.
type Worker struct {
	Send    func([]byte)
	running [lanes]*coroutine
	turn    Lane
}

type coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
}

// Receive takes a request from the page.
func (w *Worker) Receive(message []byte) {
	var h header
	body := wire.Take(message, &h)
	if old := w.running[h.Lane]; old != nil {
		old.stop()
		w.running[h.Lane] = nil
	}
	if h.Task == "" {
		return
	}
	reply := func(out any) { w.Send(wire.Append(wire.Append(nil, header{Lane: h.Lane, Serial: h.Serial}), out)) }
	resume, stop := iter.Pull(func(yield func(struct{}) bool) {
		tasks[h.Task](body, reply, func() bool { return yield(struct{}{}) })
	})
	w.running[h.Lane], w.turn = &coroutine{resume, stop}, Answer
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
