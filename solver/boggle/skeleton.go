package boggle

// Leaving out the plentiful letters.
//
// Where a few cells of one letter lie among thousands of another, all the difficulty is in the few, and a search drowns
// in choices among the many that hardly differ. So keep only the positions of the scarce letters. The leg between two of
// those costs the cheapest way through the letters between, with reuse allowed. That is a task of the same form, the
// word's skeleton, which a second search solves. Its answer is a lower bound.
//
// Where one letter covers most of the board, the legs are at first only estimated: one of j jumps costs at least j, and at
// least the distance between its ends. That needs no sweep, and still gives a lower bound.
//
// The plentiful letters can nearly always be filled in at no further cost, which gives a path that meets the bound.
// If not, every skeleton path that is cheaper than the best path is filled in, exactly, and that proves the best.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

const (
	// Exact legs take a few sweeps for each scarce cell, and a number for each pair.
	mostExactCells = 128
	// A letter is scarce beside one with so many times its cells. Less would leave out letters that are hard to fill in.
	scarcity = 5
	// Estimated legs take no memory, but the skeleton's table still compares each pair of scarce cells.
	mostScarceCells = 2000

	skeletonLead = 10_000_000 // work that it may take before the other stages get any. It is lost where a skeleton is no help.
	smallGap     = 3          // from its answer to the best path. Past that, there are seldom few enough paths to fill in.
	firstFilling = 1_000_000  // work for filling in, which grows with each turn that uses it up
	fillingSetUp = 30_000     // work to make the memory of one path's search. Left uncounted, one slice could make megabytes of garbage.
	mostFilled   = 2000       // paths, past which the stage ends: there are too many to prove anything
	mostPinned   = 60_000     // cells of all positions together, in one filling in, which bounds its memory
)

// A skeleton reads a word's task. It offers paths, and raises the lower bound.
type skeleton struct {
	word     *search.Task
	progress *search.Progress // of the word
	periods  periods
	without  stage

	positions []int // of the scarce letters in the word
	exact     bool  // whether the legs are exact, or will be once set up; if not, they are estimated
	ends      int   // the least that the letters before and after those positions cost, unless the legs hold that

	own   *schedule // the skeleton's search; nil until it is set up
	spent int       // work

	filled  map[[MaxWord]search.Spot]bool // the skeleton's paths that can give the word no shorter one
	filling int                           // work for the next turn of that
	window  search.Window
}

// newSkeleton returns nil if no letter is scarce beside another.
func newSkeleton(word *search.Task, progress *search.Progress, repeats periods, without stage) *skeleton {
	most := 0
	for _, l := range word.Letters {
		most = max(most, len(l.Spots))
	}
	k := &skeleton{
		word: word, progress: progress, periods: repeats, without: without,
		filled: map[[MaxWord]search.Spot]bool{}, filling: firstFilling,
	}
	for i, l := range word.Letters {
		switch count := len(l.Spots); {
		case 4*most > 3*word.Rows*word.Cols && count < most && count <= mostScarceCells:
		case count <= mostExactCells && count*scarcity <= most:
			k.exact = true
		default:
			continue
		}
		k.positions = append(k.positions, i)
	}
	if len(k.positions) < 2 {
		return nil
	}
	return k
}

// due reports whether the next turn is the skeleton's. Where it helps at all, it is far quicker than the other stages.
// So once it is worth its setting up it gets most of the work, for as long as its answer may lie near the word's.
func (k *skeleton) due() bool {
	spent, others := int64(k.spent), int64(k.progress.Work()-k.spent) // their multiples may not fit an int of 32 bits
	switch {
	case k.own == nil:
		return !k.exact || 4*others >= exactLegsWork(k.word, k.positions)
	case len(k.filled) > mostFilled:
		return false
	case k.own.progress.Distance()+k.ends+smallGap < k.progress.Distance():
		return spent <= others/4+skeletonLead
	}
	return spent <= 2*(others+skeletonLead)
}

func (k *skeleton) setUp() {
	count := len(k.positions)
	task := &search.Task{Rows: k.word.Rows, Cols: k.word.Cols, Letters: make([]*search.Letter, count), Legs: search.PlainLegs(count)}
	path := make([]search.Spot, count)
	for s, i := range k.positions {
		task.Letters[s], path[s] = k.word.Letters[i], k.progress.Best()[i]
		if s > 0 {
			task.Legs[s].Least = i - k.positions[s-1]
		}
	}
	if k.exact {
		legFinder{k.word, k.progress}.fill(task.Legs, k.positions)
	} else {
		k.ends = len(k.word.Letters) - 1 - (k.positions[count-1] - k.positions[0])
	}
	table, own := search.NewTable(task), k.progress.Inner(task, path)
	table.Fill(k.progress.Inner(task, nil)) // filling in needs all of it, even if the first path is the best
	own.Raise(table.Floor[0])
	k.own = newSchedule(task, table, own, k.without)
}

// closeGap goes on from a skeleton whose answer is below the word's best path. If its legs were only estimated,
// and exact ones can be had, it starts again with those, which leave fewer paths to fill in. They may be in vain, so that
// waits until the search has taken as much work as they will. What has been filled in stays so, whatever the legs.
func (k *skeleton) closeGap() {
	tooMany := func(i int) bool { return len(k.word.Letters[i].Spots) > mostExactCells }
	if k.exact || slices.ContainsFunc(k.positions, tooMany) || int64(k.progress.Work()) < exactLegsWork(k.word, k.positions) {
		k.fillInAll()
	} else {
		k.exact, k.ends, k.own = true, 0, nil
	}
}

// turn gives the skeleton's search a turn and passes on what it found, or once that is over, fills in.
func (k *skeleton) turn() {
	began := k.progress.Work()
	defer func() { k.spent += k.progress.Work() - began }()
	if k.own == nil {
		k.setUp()
	}
	own := k.own.progress
	k.periods.dropCopies(k.own.task, k.own.table, k.progress.Budget(), k.progress)
	if own.Over() && k.progress.LowerBound() >= own.Distance()+k.ends {
		k.progress.Run(k.closeGap)
		return
	}
	before := own.Distance()
	own.Run(k.own.turn)
	k.progress.Raise(own.LowerBound() + k.ends)
	if own.Distance() < before && own.Distance()+k.ends < k.progress.Distance() && !k.progress.Over() {
		k.fillIn(own.Best())
	}
}
