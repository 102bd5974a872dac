package boggle

// What the four teaching algorithms share: a path that grows a tile at a time, the best path yet,
// and a report of each step. Each begins by counting letters, so all agree on which words are impossible.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/trace"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

type lesson struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress // only for the table's lower bound. It has no path, so that the hook alone ends a lesson.
	trail    *search.Trail
	window   search.Window

	hook    trace.Hook
	stopped bool
	told    int              // steps so far
	placed  [MaxWord + 1]int // placed[i+1] is the step that put a tile at position i
	best    []search.Spot    // the best path yet, or any path before the first
	least   int              // the distance of the best path yet; Far before the first
}

// teach runs an algorithm on a word that is possible. Only an exact one that is left to finish proves its result.
func teach(b Board, word string, hook trace.Hook, exact bool, algorithm func(*lesson)) Result {
	word = upper(word)
	stock := takeStock(b, word)
	if short := stock.shortages(word); short != nil {
		return Result{Word: word, Proven: true, Short: short}
	}
	task := newTask(b, word)
	l := &lesson{
		task: task, table: search.NewTable(task), progress: search.NewProgress(task, nil, func() bool { return true }),
		trail: search.NewTrail(task), hook: hook, stopped: len(word) > MaxWord, best: stock.anyPath(word), least: search.Far,
	}
	if word != "" && !l.stopped {
		stock.findLetters(b, word, task, l.progress)
		algorithm(l)
	}
	r := Result{
		Word: word, Path: cellsOf(l.best), Distance: task.Length(l.best), LowerBound: l.progress.LowerBound(),
		Proven: exact && !l.stopped, Work: l.told,
	}
	if r.Proven {
		r.LowerBound = r.Distance
	}
	return r
}

func (l *lesson) tell(kind trace.Kind, i int, at search.Spot, cost, bound int) {
	if l.stopped {
		return
	}
	l.told++
	if l.hook != nil {
		l.stopped = !l.hook(trace.Step{Kind: kind, Cell: at.Cell(), Layer: i, Cost: cost, Bound: bound, From: l.placed[i]})
	}
}

// costTo returns the distance after a jump to position i, given the distance before it.
func (l *lesson) costTo(i int, at search.Spot, cost int) int {
	if i == 0 {
		return 0
	}
	return cost + search.Jump(l.trail.Path[i-1], at)
}

// try puts a tile at position i, and keeps the path if that completes the best one yet.
func (l *lesson) try(i int, at search.Spot, cost, bound int) {
	l.trail.Take(i, at)
	l.tell(trace.Try, i, at, cost, bound)
	l.placed[i+1] = l.told
	if i == len(l.trail.Path)-1 && cost < l.least {
		l.best, l.least = slices.Clone(l.trail.Path), cost
		l.tell(trace.Found, i, at, cost, 0)
	}
}

// showTable fills the table, with a step for each entry.
func (l *lesson) showTable() {
	for i := len(l.task.Letters) - 1; i >= 0 && !l.stopped; i-- {
		l.table.FillLayer(i, l.progress)
		l.table.FindFloor(i, l.progress)
		for n, at := range l.task.Letters[i].Spots {
			l.tell(trace.Fill, i, at, 0, int(l.table.Rest[i][n]))
		}
	}
}
