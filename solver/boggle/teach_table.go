package boggle

// Fill the letter table of table.go, and follow its least entries. This is wrong.
//
// An entry knows its tile and its position, but not how the path came there. So the table cannot
// tell that a tile is taken, and its path may use one twice. Its distance is then too good to be
// true: never more than the answer, and sometimes less.

import "github.com/hopblast/hopblast/solver/trace"

// TableAlone is a teaching algorithm whose path may use a tile twice, and so be too short. Work counts its steps.
func TableAlone(b Board, word string, hook trace.Hook) Result {
	return teach(b, word, hook, false, (*lesson).followTable)
}

func (l *lesson) followTable() {
	l.showTable()
	for i, cost := 0, 0; i < len(l.letters) && !l.stopped; i++ {
		best, least := 0, far
		for n, at := range l.letters[i].spots {
			if total := l.costTo(i, at, cost) + int(l.rest[i][n]); total < least && (i == 0 || at != l.path[i-1]) {
				best, least = n, total
			}
		}
		at := l.letters[i].spots[best]
		cost = l.costTo(i, at, cost)
		l.try(i, at, cost, least-cost)
	}
}
