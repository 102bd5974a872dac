package check

import (
	"context"
	"time"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/stress"
)

// Run stops shrinking at either limit. Only a slow program meets the second, and its result may then vary.
const (
	mostShrinkRuns = 2000
	mostShrinkTime = 30 * time.Second
)

// shrinks is false where the cause may be the very size of the input, or is not known.
func (f *Fault) shrinks() bool {
	return f.Kind == WrongAnswer || f.Kind == MalformedOutput || f.Kind == Crash
}

// explain shrinks a fault, and looks for a known mistake.
func (c *Checker) explain(ctx context.Context, fault *Fault) *Fault {
	if !fault.shrinks() {
		return fault
	}
	shrinking, cancel := context.WithTimeout(ctx, mostShrinkTime)
	defer cancel()
	runs := 0
	fault = shrink(fault, func(smaller puzzle.Puzzle) *Fault {
		runs++
		if runs > mostShrinkRuns || shrinking.Err() != nil {
			return nil
		}
		c.Progress("shrinking", runs, 0)
		again, _ := c.try(shrinking, smaller) // an error leaves the fault as it was
		return again
	})
	if fault.Kind == WrongAnswer {
		fault.Mistakes = c.diagnose(ctx, fault)
	}
	return fault
}

// shrink keeps each smaller puzzle on which try finds the same kind of fault.
func shrink(fault *Fault, try func(puzzle.Puzzle) *Fault) *Fault {
	stress.Shrink(fault.Input, func(smaller puzzle.Puzzle) bool {
		again := try(smaller)
		// Too few lines are no fault of their own in a program that is wrong on one question too.
		plainer := again != nil && fault.Kind == MalformedOutput && again.Kind == WrongAnswer && smaller.Questions() == 1
		if again == nil || again.Kind != fault.Kind && !plainer {
			return false
		}
		fault = again
		return true
	})
	return fault
}

// Grade shrinks for so many runs, and counts a run once more for every so many bytes of input.
const (
	briefShrinkRuns = 400
	bytesPerRun     = 1000
)

// explainBriefly is explain with a limit that is the same on every machine. It also gives up once a run hangs.
func (c *Checker) explainBriefly(ctx context.Context, fault *Fault) *Fault {
	left, hasty := briefShrinkRuns, c.with(c.Hasty)
	fault = shrink(fault, func(smaller puzzle.Puzzle) *Fault {
		if left <= 0 {
			return nil
		}
		left -= 1 + len(smaller.JudgeInput())/bytesPerRun
		c.Progress("shrinking", briefShrinkRuns-left, 0)
		again, err := hasty.try(ctx, smaller)
		if err != nil || again != nil && (again.Kind == TimeOut || again.Kind == EndlessOutput) {
			left = 0
		}
		return again
	})
	// Several words or maps say nothing of the mistake, if there was no time to take them away.
	if fault.Kind == WrongAnswer && (left > 0 || len(fault.Want) == 1) {
		fault.Mistakes = c.diagnose(ctx, fault)
	}
	return fault
}

// narrow spends one run to see whether the word or map at fault is enough.
func (c *Checker) narrow(ctx context.Context, fault *Fault) *Fault {
	if len(fault.Want) == 1 {
		return fault
	}
	c.Progress("shrinking", 0, 0)
	if again, _ := c.ask(ctx, fault.Input.Only(fault.Line), fault.Want[fault.Line:][:1]); again != nil && again.Kind == fault.Kind {
		return again
	}
	return fault
}
