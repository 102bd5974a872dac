package lesson

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Formula is one sum, or two with a relation between them.
type Formula struct {
	Terms    []Term
	Relation string // "<", "=", ">" or none
}

// A Term is one figure of a puzzle.
type Term struct {
	Figure Figure
	Method string
	Number int
	Cells  [2]grid.Cell
	Sign   int // 1 or -1
	Side   int // of the relation: 0 or 1
}

// A Figure is something that can be counted on a puzzle.
type Figure int

const (
	Constant Figure = iota // Number itself
	Best                   // the exact answer
	Answer                 // of Method
	Work                   // the steps that Method takes
	Pack                   // the exact answer if every gate held Number sticks
	Holds                  // the hardness of the block, or the sticks of the gate, on the first of Cells
	Jump                   // between the two Cells
)

// A Value is what each side of a formula comes to.
type Value struct {
	Sides [2]int
	Shown methods.Outcome // the first answer that was searched for, with its path
	Fault text.Key        // why there is no value, as a clause
}

// Satisfies reports whether the two sides stand in the relation.
func (v Value) Satisfies(relation string) bool {
	left, right := v.Sides[0], v.Sides[1]
	switch {
	case v.Fault != "":
		return false
	case left < right:
		return relation == "<"
	case left > right:
		return relation == ">"
	}
	return relation == "="
}

// On works the formula out for a puzzle. Unless pause is nil, it is called about every millisecond, and may stop the work.
func (f Formula) On(p puzzle.Puzzle, pause func() (goOn bool)) (v Value) {
	if p.Questions() == 0 {
		return Value{Fault: "lesson.fault.noWord"}
	}
	for _, t := range f.Terms {
		outcome, fault := t.on(p, pause)
		if fault != "" {
			return Value{Fault: fault}
		}
		v.Sides[t.Side] += t.Sign * outcome.Answer
		if v.Shown.Path == nil {
			v.Shown = outcome
		}
	}
	return v
}

// on gives the figure as an outcome's answer.
func (t *Term) on(p puzzle.Puzzle, pause func() bool) (outcome methods.Outcome, fault text.Key) {
	switch t.Figure {
	case Constant:
		return methods.Outcome{Answer: t.Number}, ""
	case Holds, Jump:
		outcome.Answer, fault = t.read(p.Grid())
		return outcome, fault
	case Pack:
		p = p.WithGrid(p.Grid().WithPacks(t.Number))
		fallthrough
	case Best:
		outcome = methods.Best(p, pause)
	case Answer, Work:
		method, _ := methods.ByID(t.Method)
		outcome = method.Run(p, pause)
	}
	switch {
	case outcome.GaveUp:
		return outcome, "lesson.fault.slow"
	case outcome.Answer == methods.Impossible:
		return outcome, "lesson.fault.impossible"
	case t.Figure == Work:
		return methods.Outcome{Answer: outcome.Steps}, ""
	}
	return outcome, ""
}

// read gives the figures that need no search.
func (t *Term) read(g puzzle.Grid) (n int, fault text.Key) {
	from, to := t.Cells[0], t.Cells[1]
	if !g.Has(from) || !g.Has(to) {
		return 0, "lesson.fault.offBoard"
	}
	switch char := g.At(from); {
	case t.Figure == Jump:
		return puzzle.Jump(from, to), ""
	case puzzle.IsBlock(char):
		return puzzle.Hardness(char), ""
	case puzzle.IsGate(char):
		return puzzle.Sticks(char), ""
	}
	return 0, "lesson.fault.emptyCell"
}
