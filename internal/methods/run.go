package methods

import "github.com/hopblast/hopblast/internal/puzzle"

// Run solves a puzzle by the method. Unless pause is nil, it is called about every millisecond, and may stop the run.
func (m Method) Run(p puzzle.Puzzle, pause func() (goOn bool)) Outcome { return Outcome{GaveUp: true} }

// Best solves a puzzle exactly, with the fast solver.
func Best(p puzzle.Puzzle, pause func() (goOn bool)) Outcome { return Outcome{GaveUp: true} }
