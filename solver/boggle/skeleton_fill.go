package boggle

// From the paths of a skeleton to paths of the word.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// fillInAll fills in each skeleton path that is cheaper than the word's best, for as long as the turn lasts.
func (k *skeleton) fillInAll() {
	p, before, began := k.progress, k.progress.Distance(), k.progress.Work()
	listing := p.Inner(k.own.task, nil) // with no best path, so that it goes on past the shortest
	b := newBacktracker(k.own.task, k.own.table, listing)
	b.complete = func(path []search.Spot) bool {
		return k.fillIn(path) && p.Distance() == before && len(k.filled) <= mostFilled
	}
	listing.Within(k.filling, func() {
		if b.tryBudget(p.Budget() - k.ends) {
			p.Raise(p.Distance())
		}
	})
	if p.Work()-began >= k.filling {
		k.filling = min(k.filling*3/2, lastShare)
	}
}

// fillIn searches the word with each scarce letter pinned to its cell. It reports whether it has seen all shorter paths of that kind.
func (k *skeleton) fillIn(pins []search.Spot) (seenAll bool) {
	var key [MaxWord]search.Spot
	copy(key[:], pins)
	if k.filled[key] {
		return true
	}
	until := k.progress.Work() + k.filling
	task, fits := k.pin(pins)
	if !fits {
		return false
	}
	if task != nil {
		k.progress.Count(fillingSetUp)
		table, p := search.NewTable(task), k.progress.Inner(task, k.progress.Best())
		p.Raise(k.progress.LowerBound())
		s := newSchedule(task, table, p, k.without|clustering) // clusters count a letter's positions, and here no two share one
		p.Run(
			func() { table.Fill(p) },
			(&greedy{task: task, table: table, progress: p}).fromBestStart,
			func() { p.Within(2*easyWork, s.backtracker.undercut) },
		)
		for !p.Over() && p.Work() < until {
			s.turn()
		}
		k.progress.Offer(p.Best())
		if !p.Proven() {
			return false
		}
	}
	k.filled[key] = true
	return true
}

// pin gives each position only the cells that a shorter path through the pins could use, or returns nil if one has none.
func (k *skeleton) pin(pins []search.Spot) (task *search.Task, fits bool) {
	task, room := &search.Task{Rows: k.word.Rows, Cols: k.word.Cols, Legs: k.word.Legs}, mostPinned
	leg := func(s int) int { return max(search.Jump(pins[s-1], pins[s]), k.own.task.Legs[s].Least) }
	spare := k.progress.Budget()
	for s := 1; s < len(pins); s++ {
		spare -= leg(s)
	}
	for i, l := range k.word.Letters {
		s, pinned := slices.BinarySearch(k.positions, i)
		near, reach := pins[min(s, len(pins)-1)], spare
		if 0 < s && s < len(pins) {
			reach += leg(s)
		}
		spots := []search.Spot{near}
		if !pinned {
			spots = k.cellsNear(l, near, reach)
		}
		room -= len(spots)
		if len(spots) == 0 || room < 0 {
			return nil, room >= 0
		}
		task.Letters = append(task.Letters, task.NewLetter(spots, k.progress))
	}
	return task, true
}

func (k *skeleton) cellsNear(l *search.Letter, from search.Spot, reach int) (near []search.Spot) {
	runs, _ := k.window.Around(l, from, reach)
	for _, r := range runs {
		for _, at := range l.Spots[r.First:r.End] {
			if search.Jump(from, at) <= reach {
				near = append(near, at)
			}
		}
		k.progress.Spend(r.Work())
	}
	return near
}
