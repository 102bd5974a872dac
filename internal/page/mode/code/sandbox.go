package code

// A Sandbox runs one program at a time, away from the page.
type Sandbox interface {
	// Prepare loads the editor, and a language unless that is "".
	Prepare(language string, progress func(percent, bytes int), done func(ok bool))
	Run(order Order, done func(Outcome))
	// Stop has the run end as Stopped.
	Stop()
}

type Order struct {
	Language      string
	Source, Input string
	Limit         int  // milliseconds
	Lines         int  // of Python to trace
	Draws         bool // the program is asked to, and its standard error is kept
}

const (
	// DrawVariable is in the environment of a program that is asked to draw.
	DrawVariable = "HOPBLAST_DRAW"
	// MostErrors is how many characters of standard error are then kept.
	MostErrors = 2 << 20
)

// An Outcome is what came of it, also if it was stopped. The program may have made up any of the text.
type Outcome struct {
	End            End
	Output, Errors string
	ErrorLines     int
	Compiler       string // what it said
	Traceback      string
	Line           string // at fault: numbers with spaces between, "syntax" or ""
	Doubt          string // the line, if any, from which a judge's run may differ
	Lines          string // that were traced: see parseTrace
	Time           int    // milliseconds
}

// limitFor is generous, since being right is not being fast: plain Python needs some 10 s for a map of 10,000 cells.
func limitFor(input string) (milliseconds int) { return min(5000+4*len(input), 120_000) }

// execute runs a program, and gives the outcome with the compiler's words weighed.
func (m *Mode) execute(p program, order Order, done func(Outcome)) {
	m.load(p.language.ID)
	order.Language, order.Source, order.Limit = p.language.ID, p.source, limitFor(order.Input)
	m.tools.sandbox.Run(order, func(o Outcome) {
		if o.End != Stopped {
			m.tools.compiled = p.source
		}
		done(o.withDiagnostics(p.source))
	})
}
