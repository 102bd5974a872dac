package check

import (
	"cmp"
	"context"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// A Grade has a verdict for each of the [Stages].
type Grade struct {
	Stages []StageGrade
	// Fault is that of one of the stages: the first that could be shrunk, with its known mistakes, or else the first of all.
	Fault *Fault
}

// A StageGrade ends at the stage's first fault. Only what is right can be fast.
type StageGrade struct {
	Name        string
	Right, Fast bool
	Answers     int // that were right
	Slowest     Speed
	Fault       *Fault // unless it is right
}

// An exam is the stages with their right answers, which take longer to find than a quick program takes to give.
type exam struct {
	kind   puzzle.Kind
	seed   int
	stages [][]test
}

type test struct {
	input puzzle.Puzzle
	want  []string
}

func newExam(kind puzzle.Kind, seed int) exam {
	e := exam{kind: kind, seed: seed}
	for _, stage := range stages(kind, generate.NewRandom(seed)) {
		var tests []test
		for _, input := range stage.inputs {
			if want, proven := rightAnswers(input); proven {
				tests = append(tests, test{input, want})
			}
		}
		e.stages = append(e.stages, tests)
	}
	return e
}

// Grade goes through every stage. A checker that grades one program after another finds the right answers only once.
func (c *Checker) Grade(ctx context.Context) (Grade, error) {
	if c.exam.kind != c.Kind || c.exam.seed != c.Seed {
		c.exam = newExam(c.Kind, c.Seed)
	}
	var grade Grade
	hung := false
	for i, tests := range c.exam.stages {
		stage, err := c.gradeStage(ctx, Stages[i], tests, hung)
		if err != nil {
			return Grade{}, err
		}
		grade.Stages = append(grade.Stages, stage)
		hung = !stage.Right && stage.Fault.Kind == TimeOut
	}

	// The verdicts are settled by now, so the program learns nothing of a test before it is timed on it.
	var explained *Fault
	for i := range grade.Stages {
		stage := &grade.Stages[i]
		switch {
		case stage.Right || !stage.Fault.shrinks():
		case explained == nil:
			explained = c.explainBriefly(ctx, stage.Fault)
			stage.Fault = explained
		default:
			stage.Fault = c.with(c.Hasty).narrow(ctx, stage.Fault)
		}
		grade.Fault = cmp.Or(explained, grade.Fault, stage.Fault)
	}
	return grade, ctx.Err()
}

// with gives a checker that has timed nothing yet, for a program unless that is nil.
func (c *Checker) with(program Program) *Checker {
	other := *c
	other.slowest = Speed{}
	if program != nil {
		other.Program = program
	}
	return &other
}

// gradeStage has a program that hung in the stage before show a sign of life first, on an input that is among the smallest.
func (c *Checker) gradeStage(ctx context.Context, name string, tests []test, hung bool) (StageGrade, error) {
	stage, timing := StageGrade{Name: name}, c.with(nil)
	if hung {
		timing = c.with(c.Hasty)
	}
	for i, t := range tests {
		c.Progress(name, i, len(tests))
		fault, err := timing.ask(ctx, t.input, t.want)
		stage.Slowest, stage.Fault = timing.slowest, fault
		if fault != nil || err != nil {
			return stage, err
		}
		stage.Answers += len(t.want)
		timing.Program = c.Program
	}
	c.Progress(name, len(tests), len(tests))
	stage.Right, stage.Fast = true, stage.Slowest.Fast()
	return stage, nil
}
