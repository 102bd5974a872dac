package code

import (
	"cmp"

	"github.com/hopblast/hopblast/internal/text"
)

// A Sandbox runs one program at a time, away from the page.
type Sandbox interface {
	// Prepare loads a language. Run does so too, but tells no progress.
	Prepare(language string, progress func(percent int), done func(ok bool))
	Run(order Order, done func(Outcome))
	Stop()
}

type Order struct {
	Language      string
	Source, Input string
	Limit         int // milliseconds
	Lines         int // of Python to trace
	Keep          int // characters of standard error
}

// An Outcome is what came of it. The program may have made up any of the text.
type Outcome struct {
	End            End
	Output, Errors string
	Traceback      string
	Line           string // at fault: a number, "syntax" or ""
	Lines          string // that were traced: see parseTrace
	Time           int    // milliseconds
}

// An End is how a run ended. Any other is a crash.
type End string

const (
	Done     End = "done"
	Stopped  End = "stopped"
	TooSlow  End = "time"
	Endless  End = "output"
	TooLarge End = "memory"
	TooDeep  End = "depth"

	// The rest are limits of the page, and say nothing of the program.
	NotLoaded  End = "unloaded"
	Missing    End = "missing" // the sandbox lacks something, which the traceback names
	StackEnded End = "stack"   // by the browser
)

// limitFor is generous, since being right is not being fast: Python needs some 10 s for a map of 10,000 cells.
func limitFor(input string) (milliseconds int) { return min(5000+4*len(input), 120_000) }

// undecided reports whether a judge might have let the program run on.
func (o Outcome) undecided() bool {
	return o.End == NotLoaded || o.End == Missing || o.End == StackEnded
}

// trouble says why a run gave no answer.
func (o Outcome) trouble() string {
	if o.End == TooSlow {
		return text.Say("code.end.time", "seconds", o.Time/1000)
	}
	return text.Say(cmp.Or(troubles[o.End], "code.end.crash"))
}

var troubles = map[End]text.Key{
	Stopped: "code.end.stopped", Endless: "code.end.output", TooLarge: "code.end.memory",
	TooDeep: "code.end.depth", NotLoaded: "code.end.unloaded", Missing: "code.end.missing", StackEnded: "code.end.stack",
}
