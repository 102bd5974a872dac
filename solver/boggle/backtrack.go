package boggle

// The exact search: depth first, under a budget, learning from failure.
//
// The search tries every legal path that the table does not show to be over budget. If it
// completes none, the least total among those that went over is a new lower bound.
//
// A failure also reports which earlier positions held cells that it wanted. If there are none, it
// would have failed in the same way after any beginning, so its bound goes into the table for good.
// Otherwise it is remembered together with those cells. So a search that is broken off and begun
// again loses little.
//
// On a board of many like places, a failure nearly always wants some cell that is held, though it would fail as well
// without. So a costly one is tried again with no beginning at all, which gets it into the table if it belongs there.

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

// positions is a set of positions of the word, a bit for each.
type positions uint64

// This stops compiling if a word may have more positions than the set has bits.
const _ positions = 1 << (MaxWord - 1)

// A failure says that finishing the word costs at least bound, as long as the blockers keep their cells.
type failure struct {
	bound    int
	blockers positions
}

// A failure that took less work is not tried again alone. A lower limit helps on boards of many like places, and slows the rest.
const worthTryingAlone = 1000

// A backtracker raises the table and the lower bound, and offers paths.
type backtracker struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress

	trail    *search.Trail
	window   search.Window
	moves    []queue // left to try at each position
	failures failures

	proved    int        // the lower bound that it has reached by itself
	first     int        // the position at which the path begins: 0, unless an ending is being tried alone
	reachable [][]uint16 // like the table: a budget within which the word can be finished with no beginning, or 0 if none is known
	// complete takes each whole path within the budget, and reports whether to look for more.
	complete func(path []search.Spot) (goOn bool)
}

func newBacktracker(task *search.Task, table *search.Table, progress *search.Progress) *backtracker {
	return &backtracker{
		task: task, table: table, progress: progress,
		trail: search.NewTrail(task), moves: make([]queue, len(task.Letters)), reachable: make([][]uint16, len(task.Letters)),
		failures: failures{task: task, progress: progress},
		complete: func(path []search.Spot) bool {
			progress.Offer(path)
			return false
		},
	}
}

// deepen raises the lower bound until a path meets it.
func (b *backtracker) deepen() {
	for !b.progress.Over() {
		b.tryBudget(b.progress.LowerBound())
	}
}

// undercut looks for ever shorter paths until there is none.
// If the best path is already shortest, one pass proves it, where deepen would need many.
func (b *backtracker) undercut() {
	for !b.progress.Over() {
		b.tryBudget(b.progress.Budget())
	}
}

// tryBudget finds a path within the budget, or raises the lower bound past it. It reports whether it has seen every such path.
func (b *backtracker) tryBudget(budget int) (seenAll bool) {
	starts, least := b.table.Rest[0], search.Far
	for n := 0; n < len(starts) && b.progress.SpendOnCell(n); n++ {
		// Nothing comes before a start, so its failure always goes into the table.
		if int(starts[n]) <= budget {
			if _, failed := b.visit(0, n, budget); !failed {
				return false
			}
		}
		least = min(least, int(starts[n]))
	}
	if b.progress.Over() {
		return false
	}
	b.proved = least
	b.progress.Raise(least)
	return true
}

// visit puts cell n at position i and tries to finish the word within a budget.
// It has not failed if it found a path, or if it was broken off.
func (b *backtracker) visit(i, n, budget int) (why failure, failed bool) {
	at := b.task.Letters[i].Spots[n]
	b.trail.Path[i] = at
	if i == len(b.trail.Path)-1 {
		return failure{}, b.first == 0 && b.complete(b.trail.Path)
	}
	if why, known := b.failures.recall(b.trail, i, n, budget); known {
		return why, true
	}

	began := b.progress.Work()
	b.trail.Take(i, at)
	why, failed = b.listMoves(i+1, budget), true
	for moves := &b.moves[i+1]; failed && len(*moves) > 0 && b.progress.Spend(search.MoveWork); {
		next := moves.pop()
		// The table may have risen since the move was queued.
		below := failure{bound: int(b.table.Rest[i+1][next.number()])}
		if next.jump()+below.bound <= budget {
			below, failed = b.visit(i+1, next.number(), budget-next.jump())
		}
		why.bound = min(why.bound, next.jump()+below.bound)
		why.blockers |= below.blockers
	}
	b.trail.Release(i, i+1)
	if !failed || b.progress.Over() {
		return failure{}, false
	}
	why.blockers &^= 1 << i // whoever stands here holds this cell
	return b.learn(i, n, budget, why, b.progress.Work()-began), !b.progress.Over()
}

// learn keeps a failure that took so much work, and returns it in its most general form.
func (b *backtracker) learn(i, n, budget int, why failure, work int) failure {
	switch {
	case why.blockers == 0:
		b.table.Rest[i][n] = max(b.table.Rest[i][n], uint16(why.bound))
	case why.bound <= budget: // it met a whole path, and went on
	case work > worthTryingAlone && b.failsAlone(i, n, budget):
		return failure{bound: int(b.table.Rest[i][n])}
	case work > worthRemembering:
		b.failures.remember(b.trail, i, n, why)
	}
	return why
}

// failsAlone tries to finish the word from cell n at position i with no other cell held.
func (b *backtracker) failsAlone(i, n, budget int) bool {
	if b.reachable[i] == nil {
		b.reachable[i] = make([]uint16, len(b.table.Rest[i]))
	}
	if known := int(b.reachable[i][n]); known != 0 && known <= budget {
		return false
	}
	first := b.first
	b.trail.Release(first, i)
	b.first = i
	_, failed := b.visit(i, n, budget)
	b.first = first
	for k := first; k < i; k++ {
		b.trail.Take(k, b.trail.Path[k])
	}
	if !failed && !b.progress.Over() {
		cost := 0
		for k := i + 1; k < len(b.trail.Path); k++ {
			cost += b.task.Cost(k, b.trail.Path[k-1], b.trail.Path[k])
		}
		b.reachable[i][n] = uint16(cost)
	}
	return failed
}

// listMoves queues the cells that can take position i within a budget, and says why the others cannot.
func (b *backtracker) listMoves(i, budget int) failure {
	l, from, rest := b.task.Letters[i], b.task.Depart(i, b.trail.Path[i-1]), b.table.Rest[i]
	moves := b.moves[i][:0]
	others := failure{bound: search.Far}
	runs, whole := b.window.Around(l, from.From, budget-b.table.Floor[i])
	if !whole {
		others.bound = budget + 1 // a jump out of the window leaves less than the floor
	}
	for _, r := range runs {
		queued := len(moves)
		for n := r.First; n < r.End; n++ {
			to := l.Spots[n]
			cost := from.To(n, to)
			switch total := cost + int(rest[n]); {
			case to == from.From:
			case total > budget:
				others.bound = min(others.bound, total)
			case !b.trail.Free(to):
				others.blockers |= 1 << b.trail.Holder(b.task.Tile(to))
			default:
				moves.push(newMove(total, cost, n))
			}
		}
		if !b.progress.Spend(r.Work() + (len(moves)-queued)*search.MoveWork) {
			break
		}
	}
	b.moves[i] = moves
	return others
}
