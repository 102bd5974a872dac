package lesson

import (
	"errors"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

func fault(key text.Key, values ...any) error { return errors.New(text.Say(key, values...)) }

// work gives a formula's value on a puzzle, which must have one.
func (r *reader) work(f Formula, p puzzle.Puzzle) (value Value, err error) {
	r.figuresLeft -= len(f.Terms)
	if r.figuresLeft >= 0 && r.slicesLeft > 0 && r.pause() {
		value = f.On(p, func() bool {
			r.slicesLeft--
			return r.slicesLeft > 0 && r.pause()
		})
	}
	switch {
	case r.figuresLeft < 0 || r.slicesLeft <= 0:
		return value, fault("lessonfile.muchWork")
	case value.Fault != "":
		return value, fault("lessonfile.noValue", "reason", text.Say(value.Fault))
	}
	return value, nil
}

// prove checks a claim: words that a comparison backs, or a number with the formula that gives it.
func (r *reader) prove(stated, formula string) error {
	f, err := parseFormula(formula, r.step.Puzzle.Kind)
	if err != nil {
		return err
	}
	value, err := r.work(f, r.step.Puzzle)
	number, isNumber := text.ReadNumber(strings.ReplaceAll(stated, ",", ""))
	switch left, right := value.Sides[0], value.Sides[1]; {
	case err != nil:
		return err
	case f.Relation == "" && (!isNumber || number != left):
		return fault("lessonfile.falseNumber", "stated", stated, "formula", formula, "value", left)
	case f.Relation != "" && !value.Satisfies(f.Relation):
		return fault("lessonfile.falseComparison", "formula", formula, "left", left, "right", right)
	case f.Relation != "" && digits.MatchString(text.Narrow(stated)):
		return fault("lessonfile.numberInComparison", "stated", stated)
	}
	return nil
}
