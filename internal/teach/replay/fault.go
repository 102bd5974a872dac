package replay

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Fault is where a wrong answer first goes astray.
type Fault struct {
	Slip text.Key
	Cell grid.Cell
}

// The ways to go astray, each by the message that tells it.
const (
	Reuses text.Key = "watch.fault.reuses" // a cell that the rules allow only once
	Starts text.Key = "watch.fault.starts" // elsewhere than the best path
	Parts  text.Key = "watch.fault.parts"  // from the best path
	Spends text.Key = "watch.fault.spends" // a stick where the best path does not
	Saves  text.Key = "watch.fault.saves"  // a stick where the best path spends one
)

// FindFault compares an outcome with the best. It returns nil if the answer is right, or if there is none to judge.
func FindFault(got, best methods.Outcome) *Fault {
	if got.GaveUp || got.Answer == best.Answer {
		return nil
	}
	if got.Answer < best.Answer { // only a path that breaks the rules can beat the best
		for i, cell := range got.Path {
			if slices.Contains(got.Path[:i], cell) {
				return &Fault{Reuses, cell}
			}
		}
	}
	// Neither path is the beginning of the other, so they differ somewhere, if only in a blast.
	i := 0
	for got.Path[i] == best.Path[i] && slices.Contains(got.Blasts, got.Path[i]) == slices.Contains(best.Blasts, got.Path[i]) {
		i++
	}
	switch cell := got.Path[i]; {
	case cell == best.Path[i] && slices.Contains(got.Blasts, cell):
		return &Fault{Spends, cell}
	case cell == best.Path[i]:
		return &Fault{Saves, cell}
	case i == 0:
		return &Fault{Starts, cell}
	}
	return &Fault{Parts, got.Path[i-1]}
}

// Sentence tells the fault, given the best path.
func (f Fault) Sentence(best []grid.Cell) string {
	return text.Say(f.Slip, "cell", prose.Place(f.Cell), "best", prose.Place(best[0]))
}
