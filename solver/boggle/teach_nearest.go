package boggle

// From each tile of the first letter, always jump to the nearest free tile of the next. This is wrong.
//
// The nearest tile may lie away from all that comes after it, so that one step saved now costs
// several later. It may also use up a tile that a later letter needed more.

import "github.com/hopblast/hopblast/solver/trace"

// Nearest is a teaching algorithm whose path is legal, but may be too long. Work counts its steps.
func Nearest(b Board, word string, hook trace.Hook) Result {
	return teach(b, word, hook, false, (*lesson).nearest)
}

func (l *lesson) nearest() {
	walker := greedy{task: l.task, table: l.table, progress: l.progress}
	for _, at := range l.task.Letters[0].Spots {
		cost := 0
		for i, letter := range l.task.Letters {
			if l.stopped {
				return
			}
			if i > 0 {
				at = letter.Spots[walker.bestFreeCell(l.trail.Path[:i])] // without a table, the best is the nearest
			}
			cost = l.costTo(i, at, cost)
			l.try(i, at, cost, 0)
		}
		l.trail.Release(0, len(l.task.Letters))
	}
}
