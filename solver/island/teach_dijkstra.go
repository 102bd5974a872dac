package island

// Dijkstra's algorithm on (cell, sticks left).
//
// Those two settle all that Bob can still do, so each pair is a place in a larger maze, where to dig
// and to blast are two different moves. No move takes less than no days. So when the way with the
// fewest days leaves the queue, nothing still queued can lead to its state sooner, and the first
// treasure to leave the queue is the answer.

import "github.com/hopblast/hopblast/solver/trace"

// Dijkstra is a teaching algorithm that gives the same days as [Solve], with more work.
// Its only error is [ErrInterrupted], if the hook stops it.
func Dijkstra(m Map, hook trace.Hook) (Result, error) {
	return newLesson(m, hook).explore()
}
