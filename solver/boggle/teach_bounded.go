package boggle

// Backtracking, bounded by the letter table.
//
// The table is no answer, but no legal path beats it. So if the distance so far plus a tile's entry
// is no less than the best path, nothing through that tile can be better. Tiles are tried in order of
// that sum: a good path comes early, and the first tile that fails takes all the rest with it.

import (
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// BacktrackBounded is [Backtrack] with the lower bounds that [Solve] starts from.
func BacktrackBounded(b Board, word string, hook trace.Hook) Result {
	return teach(b, word, hook, true, func(l *lesson) {
		l.showTable()
		l.bounded(0, 0)
	})
}

// A promise is a tile's number, and the least distance of a whole path that goes on through it.
type promise struct{ number, total int }

func (a promise) before(b promise) bool {
	return a.total < b.total || a.total == b.total && a.number < b.number
}

func (l *lesson) bounded(i, before int) {
	for tried := (promise{number: -1}); i < len(l.task.Letters) && !l.stopped; {
		tried = l.nextPromise(i, before, tried)
		if tried.total == search.Far {
			return
		}
		at, bound := l.task.Letters[i].Spots[tried.number], int(l.table.Rest[i][tried.number])
		cost := tried.total - bound
		if tried.total >= l.least {
			l.tell(trace.Prune, i, at, cost, bound)
			return
		}
		l.try(i, at, cost, bound)
		l.bounded(i+1, cost)
		l.trail.Release(i, i+1)
	}
}

// nextPromise returns the best free tile that comes after the one just tried, or a total of far.
// It need not look at tiles so distant that the jump alone rules them out.
func (l *lesson) nextPromise(i, before int, tried promise) promise {
	letter, best := l.task.Letters[i], promise{total: search.Far}
	runs := []search.Run{{End: len(letter.Spots)}}
	if i > 0 {
		runs, _ = l.window.Around(letter, l.trail.Path[i-1], min(max(l.least-before-l.table.Floor[i], 1), grid.MaxSide))
	}
	for _, r := range runs {
		for n := r.First; n < r.End; n++ {
			at := letter.Spots[n]
			if p := (promise{n, l.costTo(i, at, before) + int(l.table.Rest[i][n])}); tried.before(p) && p.before(best) && l.trail.Free(at) {
				best = p
			}
		}
	}
	return best
}
