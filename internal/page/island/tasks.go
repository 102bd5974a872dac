package island

import (
	"sync"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"

	solver "github.com/hopblast/hopblast/solver/island"
)

// A routeOrder is a map, and perhaps the gate to enter by.
type routeOrder struct {
	Map      puzzle.Grid
	FromGate bool
	Gate     solver.Gate
}

// A routeReply is first the route and then, as it takes longer, the days for every gate.
type routeReply struct {
	Surveyed bool
	Route    solver.Result
	Reached  []byte // without a route: 1 for each cell that some gate leads to
	Gates    []solver.GateDays
}

// Solvers are kept between jobs, because each edit would otherwise allocate their tables anew.
var solvers = sync.Pool{New: func() any { return new(solver.Solver) }}

func borrowSolver(pause func() bool) *solver.Solver {
	s := solvers.Get().(*solver.Solver)
	s.Interrupt = func(int) bool { return !pause() }
	return s
}

var exploring = jobs.Define("explore", func(in routeOrder, job jobs.Job[routeReply]) {
	m, s := in.Map.Map(), borrowSolver(job.Pause)
	defer solvers.Put(s)

	var reply routeReply
	var err error
	if in.FromGate {
		reply.Route, err = s.SolveFrom(m, in.Gate.Cell, in.Gate.Sticks)
	} else {
		reply.Route, err = s.Solve(m)
	}
	if err != nil {
		return
	}
	if !reply.Route.Possible && !in.FromGate {
		reply.Reached = in.Map.Reached()
	}
	job.Reply(reply)
	if !job.Pause() {
		return
	}
	if gates, err := s.Survey(m); err == nil {
		job.Reply(routeReply{Surveyed: true, Gates: gates})
	}
})

// counting replies with the days for each map, in order.
var counting = jobs.Define("days", func(maps []puzzle.Grid, job jobs.Job[[]int]) {
	s, batch := borrowSolver(job.Pause), jobs.Batch[int]{Reply: job.Reply}
	defer solvers.Put(s)
	for _, g := range maps {
		days, err := s.Days(g.Map())
		if err != nil {
			return
		}
		batch.Add(days)
		if !job.Pause() {
			return
		}
	}
	batch.Send()
})
