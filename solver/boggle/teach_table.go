package boggle

// Fill the letter table, and follow its least entries. This is wrong.
//
// An entry knows its tile and its position, but not how the path came there. So the table cannot
// tell that a tile is taken, and its path may use one twice. Its distance is then too good to be
// true: never more than the answer, and sometimes less.

import (
	"github.com/hopblast/hopblast/solver/trace"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// TableAlone is a teaching algorithm whose path may use a tile twice, and so be too short. Work counts its steps.
func TableAlone(b Board, word string, hook trace.Hook) Result {
	return teach(b, word, hook, false, (*lesson).followTable)
}

func (l *lesson) followTable() {
	l.showTable()
	for i, cost := 0, 0; i < len(l.task.Letters) && !l.stopped; i++ {
		best, least := 0, search.Far
		for n, at := range l.task.Letters[i].Spots {
			if total := l.costTo(i, at, cost) + int(l.table.Rest[i][n]); total < least && (i == 0 || at != l.trail.Path[i-1]) {
				best, least = n, total
			}
		}
		at := l.task.Letters[i].Spots[best]
		cost = l.costTo(i, at, cost)
		l.try(i, at, cost, least-cost)
	}
}
