package boggle

// A better path, by small changes: threshold accepting.
//
// Start from the best path, and keep making random changes that leave it legal: move one letter to
// a free cell nearby, swap two cells of one letter, or turn round a stretch whose letters read the
// same backward. A change is kept if it adds no more than a threshold, which falls to nothing, so
// the path can climb out of a dip before it settles. It proves nothing, but it works on whole paths
// and so mends what a greedy walk gets wrong.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

const changeWork = 40

// A polisher reads the best path, and offers better ones.
type polisher struct {
	task     *search.Task
	progress *search.Progress
	trail    *search.Trail // only its free tiles count: an exchange leaves their holders out of date
	path     []search.Spot
}

// polish makes changes for about so much work.
func polish(task *search.Task, progress *search.Progress, work int) {
	trail := search.NewTrail(task)
	for i, at := range progress.Best() {
		trail.Take(i, at)
	}
	polisher{task, progress, trail, trail.Path}.change(work)
}

func (p polisher) change(work int) {
	random, length, n := uint64(p.progress.Work()), p.progress.Distance(), len(p.path) // seeded by the work, so the same on every machine
	next := func(below int) int {
		random = random*6364136223846793005 + 1442695040888963407
		return int(random >> 33 * uint64(below) >> 31)
	}
	changes, highest := work/changeWork, 1+p.progress.Distance()/n/2
	for left := changes; left > 0 && p.progress.Spend(changeWork); left-- {
		allowed := next(2+highest*left/changes) * next(8) / 7
		i, j := next(n), next(n)
		i, j = min(i, j), max(i, j)
		if next(2) == 0 {
			length += p.tryMove(next(n), p.path[next(n)], search.Spot{int16(next(5) - 2), int16(next(5) - 2)}, allowed)
		} else if i < j && p.task.Letters[i] == p.task.Letters[j] {
			length += p.tryExchange(i, j, next(2) == 0, allowed)
		}
		if length < p.progress.Distance() {
			p.progress.Offer(p.path)
		}
	}
}

// around adds up the jumps into and out of a position.
func (p polisher) around(i int) (cost int) {
	for k := max(i, 1); k <= min(i+1, len(p.path)-1); k++ {
		cost += p.task.Cost(k, p.path[k-1], p.path[k])
	}
	return cost
}

// tryMove puts position i on a tile near another, if that is legal and allowed. It returns the change in length.
func (p polisher) tryMove(i int, near, offset search.Spot, allowed int) (change int) {
	from, to := p.path[i], search.Spot{near[search.Row] + offset[search.Row], near[search.Col] + offset[search.Col]}
	if !p.task.Letters[i].Has(to) || !p.trail.Free(to) {
		return 0
	}
	change = -p.around(i)
	p.path[i] = to
	change += p.around(i)
	p.path[i] = from
	if change > allowed {
		return 0
	}
	p.trail.Release(i, i+1)
	p.trail.Take(i, to)
	return change
}

// tryExchange swaps two positions of one letter or, if asked and the letters allow, turns round the whole stretch.
func (p polisher) tryExchange(i, j int, whole bool, allowed int) (change int) {
	for k := 1; whole && i+k < j-k; k++ {
		whole = p.task.Letters[i+k] == p.task.Letters[j-k]
	}
	exchange := func() {
		if whole {
			slices.Reverse(p.path[i : j+1])
		} else {
			p.path[i], p.path[j] = p.path[j], p.path[i]
		}
	}
	change = -p.task.Length(p.path)
	exchange()
	change += p.task.Length(p.path)
	if change > allowed {
		exchange()
		return 0
	}
	return change
}
