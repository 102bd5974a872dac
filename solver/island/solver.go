package island

import (
	"context"
	"errors"
	"fmt"

	"github.com/hopblast/hopblast/solver/grid"
)

// ErrInterrupted reports that [Solver.Interrupt] stopped the search.
var ErrInterrupted = errors.New("island: the search was interrupted")

// A Solver keeps its memory from one map to the next. The zero value is ready to use.
// It serves one goroutine at a time.
type Solver struct {
	// Interrupt, if set, is called after each slice of work, about a millisecond's worth, with the
	// number of cells handled in it. If it returns true the call in progress ends with
	// [ErrInterrupted]. It may block, which pauses the search, but must not use the Solver.
	// It is for counting work and for pausing; to stop a search, use [Solver.SolveContext].
	Interrupt func(work int) bool

	work    int  // done since Interrupt was last called
	stopped bool // once set, every phase returns at once

	terrain
	flooding  flooding
	bounds    []bound
	searching searching
	layering  layering
	tidying   tidying
}

// Solve returns the fewest days to a treasure, by the best gate. Of equally quick routes it picks
// a plain one, with few blasts, steps and turns, and always the same one.
func Solve(m Map) Result {
	result, _ := new(Solver).Solve(m) // only an Interrupt can make it fail
	return result
}

// Solve is like the function [Solve]. Its only error is [ErrInterrupted].
func (s *Solver) Solve(m Map) (Result, error) {
	s.load(m, m.Gates())
	return s.solve()
}

// Days returns the fewest days to a treasure, or [Impossible]. It is quicker than [Solver.Solve].
// Its only error is [ErrInterrupted].
func (s *Solver) Days(m Map) (int, error) {
	s.load(m, m.Gates())
	best, possible := s.quickest()
	if !possible {
		return Impossible, s.err()
	}
	return int(best.days), nil
}

// SolveFrom is like [Solver.Solve] with Bob already standing on start, holding 0 to [MaxSticks]
// sticks. The start may be any cell but a wall; a block there counts as cleared.
func (s *Solver) SolveFrom(m Map, start grid.Cell, sticks int) (Result, error) {
	none := Result{Days: Impossible}
	switch {
	case sticks < 0 || sticks > MaxSticks:
		return none, fmt.Errorf("island: a pack holds 0 to %d sticks, not %d", MaxSticks, sticks)
	case !m.has(start):
		return none, fmt.Errorf("island: the start %v is off the map", start)
	case m.At(start) == Wall:
		return none, fmt.Errorf("island: the start %v is a wall", start)
	case m.At(start) == Treasure:
		return Result{Possible: true, Gate: Gate{start, sticks}, Route: []grid.Cell{start}}, nil
	}
	s.load(m, []Gate{{start, sticks}})
	return s.solve()
}

func (s *Solver) solve() (Result, error) {
	best, possible := s.quickest()
	if possible {
		best = s.tidy(best)
	}
	if possible && !s.stopped {
		if result := s.describe(best); !s.stopped {
			return result, nil
		}
	}
	return Result{Days: Impossible}, s.err()
}

// quickest finds a route of the fewest days. It reports false if there is none, or if interrupted.
func (s *Solver) quickest() (route, bool) {
	best, lowest := s.narrow()
	if best.cells != nil && lowest < best.days && !s.stopped {
		best = s.search(best, lowest)
	}
	return best, best.cells != nil && !s.stopped
}

// sliceWork is how many cells are handled between calls of Interrupt.
const sliceWork = 1 << 15

// spend counts work, and reports whether to carry on.
func (s *Solver) spend(work int) bool {
	s.work += work
	if s.work >= sliceWork {
		s.endSlice()
	}
	return !s.stopped
}

// endSlice stays out of line so that spend is small enough to be inlined.
//
//go:noinline
func (s *Solver) endSlice() {
	s.stopped = s.stopped || s.Interrupt != nil && s.Interrupt(s.work)
	s.work = 0
}

func (s *Solver) err() error {
	if s.stopped {
		return ErrInterrupted
	}
	return nil
}

// SolveContext is like [Solve], but stops within about a millisecond's work once ctx is done.
// It then returns the context's error, and a result that says nothing about the map.
func SolveContext(ctx context.Context, m Map) (Result, error) {
	return new(Solver).SolveContext(ctx, m)
}

// SolveContext is like the function [SolveContext]. It also heeds [Solver.Interrupt], if that is set.
func (s *Solver) SolveContext(ctx context.Context, m Map) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{Days: Impossible}, err
	}
	interrupt := s.Interrupt
	defer func() { s.Interrupt = interrupt }()
	s.Interrupt = func(work int) bool { return interrupt != nil && interrupt(work) || ctx.Err() != nil }
	result, err := s.Solve(m)
	if err != nil && ctx.Err() != nil {
		err = ctx.Err()
	}
	return result, err
}
