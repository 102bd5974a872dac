package methods

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/island"
	"github.com/hopblast/hopblast/solver/trace"
)

func init() {
	Define(puzzle.Island, bestRoute,
		Method{ID: "bfs", Name: "methods.bfs", Wrong: true, Frontier: Queue, Solve: exploreBy(island.BreadthFirst)},
		Method{ID: "dfs", Name: "methods.dfs", Wrong: true, Frontier: Stack, Solve: exploreBy(island.DepthFirst)},
		Method{
			ID: "greedy", Name: "methods.greedy", Wrong: true, Frontier: HeapByH,
			Solve: guidedBy(island.GreedyBestFirst, Guide{Manhattan, 10}),
		},
		Method{ID: "cheapest", Name: "methods.cheapest", Wrong: true, Frontier: HeapByG, Solve: exploreBy(island.CheapestThenBlast)},
		Method{ID: "eager", Name: "methods.eager", Wrong: true, Frontier: HeapByG, Solve: exploreBy(island.BlastEagerly)},
		Method{ID: "dijkstra", Name: "methods.dijkstra", Frontier: HeapByG, Solve: exploreBy(island.Dijkstra)},
		Method{ID: aStar, Name: "methods.astar", Frontier: HeapByF, Guide: ownGuide, Solve: exploreBy(island.AStar)})
}

func exploreBy(explore func(island.Map, trace.Hook) (island.Result, error)) func(puzzle.Puzzle, trace.Hook) Outcome {
	return func(p puzzle.Puzzle, hook trace.Hook) Outcome { return ofRoute(explore(p.Grid().Map(), hook)) }
}

func bestRoute(p puzzle.Puzzle, stop func() bool) Outcome {
	solver := island.Solver{Interrupt: func(int) bool { return stop() }}
	return ofRoute(solver.Solve(p.Grid().Map()))
}

// ofRoute takes any error for a stop, since a search has no other.
func ofRoute(r island.Result, err error) Outcome {
	return Outcome{Answer: r.Days, Path: r.Route, Blasts: r.Blasts, GaveUp: err != nil}
}
