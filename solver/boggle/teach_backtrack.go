package boggle

// Plain backtracking.
//
// Try each free tile for the next letter, finish the word in every way from there, and put the tile
// back. That meets every legal path, so it meets the shortest. A path is given up only when it is
// already as long as the best, and jumps never make it shorter. The work can multiply with each letter.

import "github.com/hopblast/hopblast/solver/trace"

// Backtrack is a teaching algorithm that gives the same distance as [Solve], but may take ages.
// Work counts its steps. If the hook stops it, the result is not proven.
func Backtrack(b Board, word string, hook trace.Hook) Result {
	return teach(b, word, hook, true, func(l *lesson) { l.backtrack(0, 0) })
}

func (l *lesson) backtrack(i, before int) {
	if i == len(l.task.Letters) {
		return
	}
	for _, at := range l.task.Letters[i].Spots {
		switch cost := l.costTo(i, at, before); {
		case l.stopped:
			return
		case !l.trail.Free(at):
		case cost >= l.least:
			l.tell(trace.Prune, i, at, cost, 0)
		default:
			l.try(i, at, cost, 0)
			l.backtrack(i+1, cost)
			l.trail.Release(i, i+1)
		}
	}
}
