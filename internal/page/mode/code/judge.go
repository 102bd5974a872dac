package code

import (
	"context"
	"iter"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
)

// The checker of `hopblast check` runs in the worker, as a coroutine that stops whenever it wants the program run.

// A turn is the page's: a new test of a kind of puzzle, or else what came of the last run.
type turn struct {
	Kind   puzzle.Kind
	Output check.Output
	Failed bool
	How    check.FaultKind
}

// A call is the checker's: the next input to run, or else its verdict.
type call struct {
	Stage       string
	Done, Total int
	Input       string

	Result *check.Result // once it is over
}

// checking is the test under way in this worker.
var checking struct {
	next  func() (call, bool)
	stop  func()
	heard turn
}

var judging = jobs.Define("judge", func(in turn, job jobs.Job[call]) {
	if in.Kind != "" {
		if checking.stop != nil {
			checking.stop()
		}
		checking.next, checking.stop = iter.Pull(calls(in.Kind, &checking.heard))
	}
	checking.heard = in
	next, _ := checking.next()
	job.Reply(next)
})

func calls(kind puzzle.Kind, heard *turn) iter.Seq[call] {
	return func(yield func(call) bool) {
		ctx, abandon := context.WithCancel(context.Background())
		defer abandon()
		var next call
		checker := check.Checker{
			Kind: kind, Seed: 1, Limit: check.JudgeLimits[kind],
			Progress: func(stage string, done, total int) { next = call{Stage: stage, Done: done, Total: total} },
			Program: func(_ context.Context, input string) (check.Output, error) {
				next.Input = input
				if ctx.Err() != nil || !yield(next) {
					abandon()
					return check.Output{}, ctx.Err()
				}
				if heard.Failed {
					return heard.Output, &check.Mishap{Kind: heard.How}
				}
				return heard.Output, nil
			},
		}
		if result, err := checker.Run(ctx); err == nil {
			yield(call{Result: &result})
		}
	}
}
