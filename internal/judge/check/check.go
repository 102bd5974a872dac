// Package check tests someone's own solution, and finds the smallest puzzle that breaks it.
//
// To read it, start with the inputs in stages.go. This file runs them up to the first fault, and grade.go to the end.
// shrink.go makes a fault small, and mistakes.go names it by comparing the program with the solvers in wrong_*.go.
// speed.go and report.go word the verdicts.
package check

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text/english"
)

// A Program answers judge input. An error is a [*Mishap], or else ends the check.
type Program func(ctx context.Context, input string) (Output, error)

// An Output is what came of one run. After a mishap it has no text.
type Output struct {
	Text       string
	Time       time.Duration
	ErrorLines int  // that were printed to standard error
	InDoubt    bool // a judge's run may differ, so a fault is Undecided
}

// A Mishap is a run of the program that ended with no output to mark.
type Mishap struct {
	Kind   FaultKind
	Detail string
}

func (m *Mishap) Error() string { return m.Detail }

// JudgeLimits are the statements' times for one run.
var JudgeLimits = map[puzzle.Kind]time.Duration{puzzle.Boggle: 2 * time.Second, puzzle.Island: time.Second}

// A Checker tests a program on the inputs of one seed.
type Checker struct {
	Kind     puzzle.Kind
	Seed     int
	Limit    time.Duration // a run that takes longer is not fast, though it may be right
	Program  Program
	Progress func(stage string, done, total int) // total is 0 where it is not known
	// Hasty, if there is one, is Program ended at Limit. Grade turns to it where waiting is unlikely to pay.
	Hasty Program

	slowest Speed
	exam    exam
}

// A Result tells right and fast apart.
type Result struct {
	Answers int    // that were right
	Fault   *Fault // the first, or nil
	Slowest Speed
}

// A Fault is what went wrong, on which input.
type Fault struct {
	Kind      FaultKind
	Input     puzzle.Puzzle // with the first word or map at fault on show
	Got, Want []string      // the answers, line by line
	Line      int           // the first at fault
	Detail    string
	Mistakes  []Mistake // the known ones that give the same wrong answers
}

// A FaultKind is a way for a program to fail.
type FaultKind int

const (
	WrongAnswer FaultKind = iota
	MalformedOutput
	Crash
	TimeOut
	EndlessOutput
	Undecided // by a limit of whatever runs the program
)

// Run goes through the stages, up to the first fault.
func (c *Checker) Run(ctx context.Context) (Result, error) {
	answers := 0
	c.slowest = Speed{}
	for _, stage := range stages(c.Kind, generate.NewRandom(c.Seed)) {
		for i, input := range stage.inputs {
			c.Progress(stage.name, i, len(stage.inputs))
			fault, err := c.try(ctx, input)
			if err != nil {
				return Result{}, err
			}
			if fault != nil {
				return Result{Answers: answers, Fault: c.explain(ctx, fault), Slowest: c.slowest}, ctx.Err()
			}
			answers += input.Questions()
		}
		c.Progress(stage.name, len(stage.inputs), len(stage.inputs))
	}
	return Result{Answers: answers, Slowest: c.slowest}, nil
}

// questions gives the input once for each answer that it asks for, with that word or map on show.
func questions(p puzzle.Puzzle) (all []puzzle.Puzzle) {
	for i := range p.Questions() {
		all = append(all, p.Showing(i))
	}
	return all
}

// solve gives up on a word that is hard to prove, which would be unfair to ask.
func solve(question puzzle.Puzzle) methods.Outcome {
	const mostSlices = 12
	slices := 0
	return methods.Best(question, func() bool {
		slices++
		return slices < mostSlices || question.Kind == puzzle.Island
	})
}

func judgeLine(answer int) string {
	if answer == methods.Impossible {
		return verdict.Impossible
	}
	return strconv.Itoa(answer)
}

func rightAnswers(input puzzle.Puzzle) (lines []string, proven bool) {
	for _, question := range questions(input) {
		best := solve(question)
		if best.GaveUp {
			return nil, false
		}
		lines = append(lines, judgeLine(best.Answer))
	}
	return lines, true
}

// try runs the program once. An input with an answer that is not proven can show no fault.
func (c *Checker) try(ctx context.Context, input puzzle.Puzzle) (*Fault, error) {
	want, proven := rightAnswers(input)
	if !proven {
		return nil, nil
	}
	return c.ask(ctx, input, want)
}

func (c *Checker) ask(ctx context.Context, input puzzle.Puzzle, want []string) (*Fault, error) {
	output, err := c.timed(ctx, input)
	fault, err := faultIn(output, err, input, want)
	if fault != nil && output.InDoubt {
		fault.Kind = Undecided
	}
	return fault, err
}

func faultIn(output Output, err error, input puzzle.Puzzle, want []string) (*Fault, error) {
	f := &Fault{Input: input, Want: want}
	if mishap, ok := errors.AsType[*Mishap](err); ok {
		f.Kind, f.Detail = mishap.Kind, mishap.Detail
		return f, nil
	} else if err != nil {
		return nil, err
	}

	f.Got = verdict.Lines(output.Text)
	if len(f.Got) == 0 {
		f.Kind = MalformedOutput
		asked := english.Count(len(f.Want), "answer")
		f.Detail = fmt.Sprintf("The program printed nothing. The input asks for %s, on standard output.", asked)
		return f, nil
	}
	for i := range f.Got {
		if verdict.Of(f.Got, i, "") == verdict.Malformed {
			f.Kind = MalformedOutput
			f.Detail = fmt.Sprintf("Answer %d is %.60q. Each line must be just a number, or IMPOSSIBLE.", i+1, f.Got[i])
			return f, nil
		}
	}
	if len(f.Got) != len(f.Want) {
		f.Kind = MalformedOutput
		f.Detail = fmt.Sprintf("The input asks for %s, but the program printed %d.", english.Count(len(f.Want), "answer"), len(f.Got))
		return f, nil
	}
	for i, want := range f.Want {
		if verdict.Of(f.Got, i, want) == verdict.Wrong {
			f.Line, f.Input = i, input.Showing(i)
			return f, nil
		}
	}
	return nil, nil
}
