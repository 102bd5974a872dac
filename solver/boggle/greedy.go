package boggle

// A fair path, quickly.
//
// Always take the free cell that looks best: the nearest, or once the table is there, the one with
// the least jump + rest. The word is possible, so a free cell is always left and the path is legal.
// It need not be shortest, but it often meets the table's bound, and then the search is over.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A greedy stage reads the table, which may still be empty, and offers paths.
type greedy struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress
	window   search.Window
}

// fromSeveralStarts offers paths from starts spread over the board, more of them the commoner
// the first letter is. Among common letters one of them often has no jump longer than 1, which
// cannot be beaten, and so the table is never needed.
func (g *greedy) fromSeveralStarts() {
	const mostWalks, leastStride = 64, 32 // together they keep the walks cheaper than the table that they may spare
	starts := len(g.task.Letters[0].Spots)
	for n := 0; n < starts && !g.progress.Over(); n += max(starts/mostWalks, leastStride) {
		g.walkFrom(n)
	}
}

// fromBestStart offers a path from the start that the table likes best.
func (g *greedy) fromBestStart() {
	start, _ := g.table.Cheapest(0, g.progress)
	g.walkFrom(start)
}

// walkFrom offers the greedy path that starts at cell n of the first letter.
func (g *greedy) walkFrom(n int) {
	path := make([]search.Spot, 0, MaxWord)
	for i, l := range g.task.Letters {
		if i > 0 {
			n = g.bestFreeCell(path)
		}
		if g.progress.Over() || slices.Contains(path, l.Spots[n]) { // filling in a skeleton may leave a position no free cell
			return
		}
		path = append(path, l.Spots[n])
	}
	g.progress.Offer(path)
}

// bestFreeCell goes on from a beginning. It looks in ever wider windows, until no cell outside could be better.
func (g *greedy) bestFreeCell(begun []search.Spot) int {
	i := len(begun)
	l, from, rest := g.task.Letters[i], g.task.Depart(i, begun[i-1]), g.table.Rest[i]
	best, least := 0, search.Far
	for reach := 1; ; reach *= 2 {
		runs, whole := g.window.Around(l, from.From, reach)
		for _, r := range runs {
			if !g.progress.Spend(r.Work()) {
				return best
			}
			for n := r.First; n < r.End; n++ {
				cost := from.To(n, l.Spots[n])
				if rest != nil {
					cost += int(rest[n])
				}
				if cost < least && !slices.Contains(begun, l.Spots[n]) {
					best, least = n, cost
				}
			}
		}
		if whole || least <= reach+1+g.table.Floor[i] {
			return best
		}
	}
}
