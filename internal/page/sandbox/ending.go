package sandbox

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/text"
)

// An End is how a run ended.
type End string

const (
	Done        End = "done"
	Crashed     End = "crash"
	Stopped     End = "stopped"
	TooSlow     End = "time"
	Endless     End = "output"
	TooLarge    End = "memory"
	NotCompiled End = "compile"
	NotLoaded   End = "unloaded"
	Missing     End = "missing" // the sandbox lacks something, which the traceback names
	StackEnded  End = "stack"   // by the browser
	Narrow      End = "narrow"  // it needs a long of 64 bits
	Widened     End = "widened" // it failed, but in doubt
	NameTaken   End = "name"    // by this library, and perhaps not by GCC's
	NoCompiler  End = "compiler"
)

// An ending is what the page makes of an End.
type ending struct {
	headline, sentence text.Key
	// fault is TimeOut where a run costs the sandbox its life, and so seconds. The checker then does not shrink.
	fault check.FaultKind
}

const undecided = "code.undecided" // a limit of the page, which says nothing of the program

var endings = map[End]ending{
	Crashed:     {sentence: "code.end.crash"},
	Stopped:     {sentence: "code.end.stopped"},
	TooSlow:     {sentence: "code.end.time", fault: check.TimeOut},
	Endless:     {sentence: "code.end.output", fault: check.EndlessOutput},
	TooLarge:    {sentence: "code.end.memory", fault: check.TimeOut},
	"depth":     {sentence: "code.end.depth", fault: check.TimeOut},
	NotCompiled: {headline: "code.notCompiled", sentence: "code.end.compile"},

	"bounds":   {headline: "code.fault.bounds", sentence: "code.end.undefined"},
	"overflow": {headline: "code.fault.overflow", sentence: "code.end.undefined"},
	"return":   {headline: "code.fault.return", sentence: "code.end.undefined"},
	"assert":   {headline: "code.fault.assert", sentence: "code.end.crash"},
	"divide":   {headline: "code.fault.divide", sentence: "code.end.crash"},
	"address":  {headline: "code.fault.address", sentence: "code.end.crash"},
	"thrown":   {headline: "code.fault.thrown", sentence: "code.end.crash"},

	NotLoaded:     {headline: undecided, sentence: "code.end.unloaded"},
	Missing:       {headline: undecided, sentence: "code.end.missing"},
	StackEnded:    {headline: undecided, sentence: "code.end.stack"},
	Narrow:        {headline: undecided, sentence: "code.end.narrow"},
	"uncatchable": {headline: undecided, sentence: "code.end.uncatchable"},
	Widened:       {headline: undecided, sentence: "code.end.widened"},
	NameTaken:     {headline: undecided, sentence: "code.end.name"},
	NoCompiler:    {headline: undecided, sentence: "code.end.compiler"},
}

func (o Outcome) ending() ending {
	e := cmp.Or(endings[o.End], endings[Crashed])
	return ending{cmp.Or(e.headline, "code.noAnswer"), e.sentence, cmp.Or(e.fault, check.Crash)}
}

// InDoubt is what a failure comes to, if the run may have parted from a judge's.
func (o Outcome) InDoubt() Outcome {
	if o.Doubt != "" {
		o.End, o.Line = Widened, o.Doubt
	}
	return o
}

// BlamesPuzzle reports whether a run that gave no answer shows a fault of the program on its input.
func (o Outcome) BlamesPuzzle() bool {
	return o.ending().headline != undecided && o.End != NotCompiled && o.End != Stopped
}

// Trouble says why a run gave no answer.
func (o Outcome) Trouble() (headline, sentence string) {
	e := o.ending()
	line, _ := strconv.Atoi(o.Line)
	headline, sentence = text.Say(e.headline), text.Say(e.sentence, "seconds", o.Time/1000)
	switch {
	case line <= 0 || o.End == NotCompiled:
	case o.End == Stopped || o.End == TooSlow || o.End == Endless:
		sentence = text.Say("code.wasAt", "sentence", sentence, "line", line)
	case o.End == Widened:
		sentence = text.Say("code.end.widened.at", "sentence", sentence, "line", line)
	case e.headline != undecided && e.headline != "code.noAnswer":
		headline = text.Say("code.onLine", "fault", headline, "line", line)
	}
	return headline, sentence
}

// Cause says in few words why a run gave no answer. It is "" where that takes a value, or where nothing is known but that it crashed.
func (o Outcome) Cause() text.Key {
	switch e := o.ending(); {
	case e.headline != undecided && e.headline != "code.noAnswer":
		return e.headline
	case o.End == TooSlow || e.sentence == endings[Crashed].sentence:
		return ""
	default:
		return e.sentence
	}
}

// unparsed matches what Python and JavaScript say of a program that they cannot read. It names no call, as none has been made.
var unparsed = regexp.MustCompile(`^  File "program.py", line \d+\n(.*\n){0,2}(Syntax|Indentation|Tab)Error|` +
	`^SyntaxError: .*\n    at program.js:[\d:]+$`)

// NeverRan reports whether the program did not get past the compiler or the parser, so that no input will fare better.
func (o Outcome) NeverRan() bool {
	return o.End == Crashed && unparsed.MatchString(o.Traceback) || slices.Contains([]End{NotCompiled, NoCompiler, NameTaken}, o.End)
}
