package sandbox

import (
	"context"
	"iter"
	"time"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
)

// The checker of `hopblast check` runs in the worker, as a coroutine that stops whenever it wants the program run.

// A Turn is the page's: a new test of a kind of puzzle, or else what came of the last run.
type Turn struct {
	Kind   puzzle.Kind
	Seed   int
	Grades bool // every stage

	Output check.Output
	Mishap *check.Mishap
}

// A Call is the checker's: the next input to run, or else its verdict.
type Call struct {
	Stage       string
	Done, Total int
	Input       string
	Limit       int // in milliseconds, if it is less than the usual one

	Result *check.Result // once a test is over
	Grade  *check.Grade  // or this, if it grades
}

// lineTimes are how much longer a line of standard error takes at a judge.
// 300,000 lines take 1.8 s through Node's pipe, and 0.2 s in the page.
var lineTimes = map[string]time.Duration{"javascript": 5 * time.Microsecond}

// Turn tells the checker of a run. The count of lines is the sandbox's word, so it can only add to the time.
func (o Outcome) Turn(language string) Turn {
	lines := min(max(o.ErrorLines, 0), 1<<30)
	took := time.Duration(o.Time)*time.Millisecond + time.Duration(lines)*lineTimes[language]
	t := Turn{Output: check.Output{Text: o.Output, Time: took, ErrorLines: lines}}
	if o.End != Done {
		t.Mishap = &check.Mishap{Kind: o.ending().fault}
	}
	return t
}

// checking is the test under way in this worker. The checker outlasts it, and with that the right answers.
var checking struct {
	checker check.Checker
	next    func() (Call, bool)
	stop    func()
	heard   Turn
}

// Judge gives the checker a turn, and hears its next call.
func Judge(client *jobs.Client, t Turn, hear func(Call)) { judging.Ask(client, jobs.Maker, t, hear) }

var judging = jobs.Define("judge", func(in Turn, job jobs.Job[Call]) {
	if in.Kind != "" {
		if checking.stop != nil {
			checking.stop()
		}
		checking.next, checking.stop = iter.Pull(calls(in, &checking.checker, &checking.heard))
	}
	checking.heard = in
	next, _ := checking.next()
	job.Reply(next)
})

func calls(test Turn, checker *check.Checker, heard *Turn) iter.Seq[Call] {
	return func(yield func(Call) bool) {
		ctx, abandon := context.WithCancel(context.Background())
		defer abandon()
		var next Call
		endedAt := func(limit time.Duration) check.Program {
			return func(_ context.Context, input string) (check.Output, error) {
				next.Input, next.Limit = input, int(limit.Milliseconds())
				if ctx.Err() != nil || !yield(next) {
					abandon()
					return check.Output{}, ctx.Err()
				}
				if heard.Mishap == nil {
					return heard.Output, nil
				}
				if limit > 0 { // or it would pass for a near miss, and be tried again
					heard.Output.Time = min(heard.Output.Time, limit)
				}
				return heard.Output, heard.Mishap
			}
		}
		checker.Kind, checker.Seed, checker.Limit = test.Kind, test.Seed, check.JudgeLimits[test.Kind]
		checker.Program, checker.Hasty = endedAt(0), endedAt(checker.Limit)
		checker.Progress = func(stage string, done, total int) { next = Call{Stage: stage, Done: done, Total: total} }
		if test.Grades {
			if grade, err := checker.Grade(ctx); err == nil {
				yield(Call{Grade: &grade})
			}
		} else if result, err := checker.Run(ctx); err == nil {
			yield(Call{Result: &result})
		}
	}
}
