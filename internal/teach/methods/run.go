package methods

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/trace"
)

// mostSteps is where a method gives up.
const mostSteps = 3_000_000

const stepsInSlice = 2048

// Run solves a puzzle by the method. Unless pause is nil, it is called about every millisecond, and may stop the run.
func (m Method) Run(p puzzle.Puzzle, pause func() (goOn bool)) Outcome { return m.Trace(p, pause, nil) }

// Trace is Run, and shows each step to see unless that is nil.
func (m Method) Trace(p puzzle.Puzzle, pause func() (goOn bool), see func(trace.Step)) Outcome {
	steps, gaveUp := 0, false
	o := m.Solve(p, func(step trace.Step) bool {
		steps++
		if see != nil {
			see(step)
		}
		gaveUp = steps == mostSteps || steps%stepsInSlice == 0 && pause != nil && !pause()
		return !gaveUp
	})
	o.Steps, o.GaveUp = steps, gaveUp
	return o
}

// Best solves a puzzle exactly, with the fast solver. It counts no steps, and gives up only if pause stops it.
func Best(p puzzle.Puzzle, pause func() (goOn bool)) Outcome {
	return exact[p.Kind](p, func() bool { return pause != nil && !pause() })
}
