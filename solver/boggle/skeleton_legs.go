package boggle

// The exact legs of a skeleton, by the table's own method.

import (
	"cmp"
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// A legFinder reads a word's task, and only spends work.
type legFinder struct {
	task     *search.Task
	progress *search.Progress
}

// spelling names the letters from one position to another. Words that are hard tend to repeat themselves, and so do their legs.
func spelling(task *search.Task, from, to int) string {
	var names []byte
	for i := from; i <= to; i++ {
		names = append(names, byte(task.Name(i)))
	}
	return string(names)
}

// exactLegsWork is about what the legs between some positions will take. That can be more than 32 bits hold.
func exactLegsWork(task *search.Task, positions []int) (work int64) {
	const sweepWork = 6 // for each tile
	seen := map[string]bool{}
	for s := 1; s < len(positions); s++ {
		from, to := positions[s-1], positions[s]
		if between := spelling(task, from, to); !seen[between] {
			seen[between] = true
			work += int64(len(task.Letters[from].Spots)*(to-from-1)) * sweepWork * int64(task.Rows*task.Cols)
		}
	}
	return work
}

// fill finds the legs between some positions. The first and the last also pay for the letters beyond.
func (f legFinder) fill(legs []search.Leg, positions []int) {
	known, exact := map[string][]uint16{}, make([][]uint16, len(positions))
	for s := 1; s < len(positions); s++ {
		between := spelling(f.task, positions[s-1], positions[s])
		if known[between] == nil {
			known[between] = f.between(positions[s-1], positions[s])
		}
		if f.progress.Over() {
			return
		}
		exact[s] = known[between]
	}

	last, letters := len(positions)-1, f.task.Letters
	exact[1] = slices.Clone(exact[1])
	before, width := f.carry(make([]uint16, len(letters[0].Spots)), 0, positions[0]), len(letters[positions[1]].Spots)
	for pair := range exact[1] {
		exact[1][pair] += before[pair/width]
	}
	exact[last] = slices.Clone(exact[last])
	after := f.carry(make([]uint16, len(letters[len(letters)-1].Spots)), len(letters)-1, positions[last])
	for pair := range exact[last] {
		exact[last][pair] += after[pair%len(after)]
	}
	for s := range legs {
		legs[s].Exact = exact[s]
	}
}

func (f legFinder) between(from, to int) (costs []uint16) {
	spots := f.task.Letters[from+1].Spots
	for _, start := range f.task.Letters[from].Spots {
		next := make([]uint16, len(spots))
		for n := 0; n < len(spots) && f.progress.Spend(search.CellWork); n++ { // a plentiful letter alone can take several slices
			next[n] = uint16(search.Jump(start, spots[n]))
		}
		if f.progress.Over() {
			break
		}
		costs = append(costs, f.carry(next, from+1, to)...)
	}
	return costs
}

// carry takes the cost of reaching each cell at one position to another position, in either direction.
func (f legFinder) carry(costs []uint16, from, to int) []uint16 {
	for step := cmp.Compare(to, from); from != to; from += step {
		here, next := f.task.Letters[from+step], f.task.Letters[from]
		carried := make([]uint16, len(here.Spots))
		search.Hop[uint16]{Here: here, Next: next, Costs: carried, NextCosts: costs, Unit: 1, None: search.Far}.Fill(f.progress)
		costs = carried
	}
	return costs
}
