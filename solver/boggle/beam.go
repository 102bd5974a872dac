package boggle

// A short path, from many beginnings at once: beam search.
//
// A greedy walk stays in the place where it starts. The beam keeps the beginnings with the least cost + rest, wherever
// they are, and extends them all by a letter at a time. It proves nothing. But every later stage drops whatever cannot
// beat the best path, so a good path found early spares them much of their work.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A beginning packs its cost + rest, its place in the layer before, and its last cell's number. A smaller one is better.
type beginning uint64

func newBeginning(total, parent, number int) beginning {
	return beginning(total)<<(2*fieldBits) | beginning(parent)<<fieldBits | beginning(number)
}

func (b beginning) total() int  { return int(b >> (2 * fieldBits)) }
func (b beginning) parent() int { return int(b >> fieldBits & fieldMax) }
func (b beginning) number() int { return int(b & fieldMax) }

// A beam reads the table, and offers a path.
type beam struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress

	width  int           // so many beginnings are kept at each position
	layers [][]beginning // those of each position
	limit  int           // a greater total is not wanted at the latest position
	trail  *search.Trail
	window search.Window
	ends   map[int]int // how many beginnings end on each cell
}

func searchBeam(task *search.Task, table *search.Table, progress *search.Progress, width int) {
	b := beam{task: task, table: table, progress: progress, width: width, trail: search.NewTrail(task), ends: map[int]int{}}
	for i := range task.Letters {
		b.layers, b.limit = append(b.layers, make([]beginning, 0, 2*width)), progress.Budget()
		if i == 0 {
			b.start()
		} else {
			for parent := 0; parent < len(b.layers[i-1]) && b.layers[i-1][parent].total() <= b.limit; parent++ {
				b.extend(i, parent)
			}
		}
		b.trim(i)
		if len(b.layers[i]) == 0 || progress.Over() {
			return
		}
	}
	b.retrace(len(b.layers)-1, 0)
	progress.Offer(b.trail.Path)
}

func (b *beam) start() {
	for n := 0; n < len(b.table.Rest[0]) && b.progress.SpendOnCell(n); n++ {
		if total := int(b.table.Rest[0][n]); total <= b.limit {
			b.add(0, newBeginning(total, 0, n))
		}
	}
}

// retrace puts the k-th beginning of position i on the trail.
func (b *beam) retrace(i, k int) {
	for ; i >= 0; i-- {
		b.trail.Take(i, b.task.Letters[i].Spots[b.layers[i][k].number()])
		k = b.layers[i][k].parent()
	}
}

// extend goes on from a beginning to position i. It looks in ever wider windows, until it has a few ways that none outside can beat.
func (b *beam) extend(i, parent int) {
	const enough = 3
	b.retrace(i-1, parent)
	defer b.trail.Release(0, i)
	b.progress.Count(2 * i)
	begun, l, from := b.layers[i-1][parent], b.task.Letters[i], b.task.Depart(i, b.trail.Path[i-1])
	cost := begun.total() - int(b.table.Rest[i-1][begun.number()])
	least := cost + b.table.Floor[i] // of any total, less its jump
	for seen, reach, good := 0, 2, 0; good < enough && least+seen < b.limit; seen, reach = reach, 2*reach {
		runs, whole := b.window.Around(l, from.From, min(reach, b.limit-least))
		for _, r := range runs {
			for n := r.First; n < r.End; n++ {
				to := l.Spots[n]
				jump, total := search.Jump(from.From, to), cost+from.To(n, to)+int(b.table.Rest[i][n])
				if total > b.limit || jump <= seen || jump > reach && !whole || !b.trail.Free(to) {
					continue
				}
				b.add(i, newBeginning(total, parent, n))
				if total <= least+reach {
					good++
				}
			}
			if !b.progress.Spend(r.Work()) {
				return
			}
		}
		if whole {
			return
		}
	}
}

func (b *beam) add(i int, next beginning) {
	b.layers[i] = append(b.layers[i], next)
	if len(b.layers[i]) == 2*b.width {
		b.trim(i)
	}
}

// trim keeps the best beginnings of a position. Only a few may end on one cell, or else one place would crowd out the rest.
func (b *beam) trim(i int) {
	all, mostEnds := b.layers[i], 2+b.width/len(b.task.Letters[i].Spots)
	slices.Sort(all)
	b.progress.Spend(len(all) * search.MoveWork)
	clear(b.ends)
	kept := all[:0]
	for _, next := range all {
		b.ends[next.number()]++
		if b.ends[next.number()] <= mostEnds {
			kept = append(kept, next)
		}
		if len(kept) == b.width {
			b.limit = next.total() - 1
			break
		}
	}
	b.layers[i] = kept
}
