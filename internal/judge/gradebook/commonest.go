package gradebook

import (
	"slices"

	"github.com/hopblast/hopblast/internal/judge/check"
)

// A Common mistake is one that was named for some of a class.
type Common struct {
	Mistake check.Mistake
	Count   int      // of students
	Failure *Failure // the smallest of theirs
}

// Commonest lists the named mistakes, the commonest first. A student for whom several fit counts for the first.
func Commonest(rows []Row) (all []Common) {
	for _, r := range rows {
		failure := r.Failure()
		if failure == nil || len(r.Mark.Mistakes) == 0 {
			continue
		}
		at := slices.IndexFunc(all, func(c Common) bool { return c.Mistake == r.Mark.Mistakes[0] })
		if at < 0 {
			at = len(all)
			all = append(all, Common{Mistake: r.Mark.Mistakes[0], Failure: failure})
		}
		all[at].Count++
		if len(failure.Input) < len(all[at].Failure.Input) {
			all[at].Failure = failure
		}
	}
	slices.SortStableFunc(all, func(a, b Common) int { return b.Count - a.Count })
	return all
}
