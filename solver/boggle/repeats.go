package boggle

// Boards that repeat themselves: stripes, bricks, a pattern of dots.
//
// Every copy of the pattern holds the same paths, and would have to be ruled out again. But if the letters repeat every
// p rows, a path can be moved by p rows at no cost, so long as it stays on the board. Only a path within the budget can
// beat the best, and no two of its cells are more than budget rows apart. So if it starts at least budget + p rows from an
// edge, it can be moved toward that edge. Keep a band near the middle, at least p rows wide so that no move steps over it,
// such that every start outside is that far from the edge beyond the band. Each path then has a copy that starts in the
// band, and the other starts need not be tried.
//
// The same goes for columns. A move along one axis changes nothing along the other, so both bands hold at once.

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

// periods says after how many rows, and columns, all the letters of a word repeat; 0 if no period was found.
type periods [2]int

// findPeriods only spends work. It gives up on a board that nearly repeats itself in many ways.
func findPeriods(task *search.Task, progress *search.Progress) (found periods) {
	const workPerCell = 100
	for axis, size := range [2]int{task.Rows, task.Cols} {
		progress.Within(workPerCell*task.CellCount(), func() {
			for period := 1; period <= size/2 && found[axis] == 0; period++ {
				if repeatsEvery(period, axis, size, task, progress) {
					found[axis] = period
				}
			}
		})
	}
	return found
}

func repeatsEvery(period, axis, size int, task *search.Task, progress *search.Progress) bool {
	for i, l := range task.Letters {
		if task.Name(i) != i {
			continue
		}
		for _, at := range l.Spots {
			before, after := at, at
			before[axis] -= int16(period)
			after[axis] += int16(period)
			if !progress.Spend(2*search.LineWork) || before[axis] >= 0 && !l.Has(before) || int(after[axis]) < size && !l.Has(after) {
				return false
			}
		}
	}
	return true
}

// dropCopies rules out the starts of a task from which every path of the word, within a budget, has a copy elsewhere.
// Their entries in the table are then no longer true of each start, but the least entry still bounds the shorter paths.
//
// The task is the word's own, or its skeleton. The periods and the budget are always the word's, since the letters
// that a skeleton leaves out must move with it.
func (ps periods) dropCopies(task *search.Task, table *search.Table, budget int, progress *search.Progress) {
	for axis, size := range [2]int{task.Rows, task.Cols} {
		if ps[axis] == 0 {
			continue
		}
		// From a line before the first, a path can be moved on; from the end or later, it can be moved back.
		// As the budget falls the band closes in on the middle, so it never needs a start that was dropped before.
		first := min(size-budget-ps[axis], (size-ps[axis])/2)
		end := max(first, budget) + ps[axis]
		for n := 0; n < len(table.Rest[0]) && progress.SpendOnCell(n); n++ {
			if line := int(task.Letters[0].Spots[n][axis]); line < first || line >= end {
				table.Rest[0][n] = search.Far
			}
		}
	}
}
