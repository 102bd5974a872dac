package check

// Fast is a verdict of its own, which the command and the page give in the same words.

import (
	"context"
	"time"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

// A Speed is that of one run.
type Speed struct {
	Time, Limit time.Duration
	Input       puzzle.Puzzle
	ErrorLines  int
}

func (s Speed) Fast() bool { return s.Time <= s.Limit }

// timed runs the program, and notes its slowest run.
func (c *Checker) timed(ctx context.Context, input puzzle.Puzzle) (Output, error) {
	output, err := c.Program(ctx, input.JudgeInput())
	// A busy machine can hold up one run, and a fast program must not be called slow for that.
	if c.slowest.Fast() && output.Time > c.Limit && output.Time < 4*c.Limit {
		output, err = c.Program(ctx, input.JudgeInput())
	}
	if output.Time >= c.slowest.Time {
		c.slowest = Speed{output.Time, c.Limit, input, output.ErrorLines}
	}
	return output, err
}

// Verdict gives a headline and what follows from it, if the program was right, or right until it ran out of time.
func (r Result) Verdict() (headline string, sentences []string) {
	s := r.Slowest
	switch {
	case r.Fault == nil:
		headline = text.Say("code.passed", "answers", r.Answers)
		took, limit := int(s.Time.Milliseconds()), int(s.Limit.Milliseconds())
		sentences = []string{text.Say("code.speed", "fast", s.Fast(), "time", took, "limit", limit)}
	case r.Fault.Kind == TimeOut && !s.Fast():
		headline = text.Say("code.slow", "answers", r.Answers)
	}
	if headline != "" && !s.Fast() {
		sentences = append(sentences, s.advice(r.Fault == nil)...)
	}
	return headline, sentences
}

// advice gives the size of the input, and the idea that a program which is slow on it probably lacks.
func (s Speed) advice(ended bool) []string {
	const mostCellsOfSmall, manyLines = 400, 10_000
	rows, cols := 0, 0
	for _, g := range s.Input.Grids {
		if g.Rows()*g.Cols() > rows*cols {
			rows, cols = g.Rows(), g.Cols()
		}
	}
	kind := string(s.Input.Kind)
	said := []string{text.Say("code.slow.input", "kind", kind, "count", s.Input.Questions(), "rows", rows, "cols", cols)}
	if s.ErrorLines >= manyLines {
		said = append(said, text.Say("code.slow.printing", "lines", s.ErrorLines))
	}
	if rows*cols <= mostCellsOfSmall {
		return append(said, text.Say("code.slow.small", "ended", ended, "kind", kind))
	}
	return append(said, text.Say("code.slow.large", "kind", kind))
}
