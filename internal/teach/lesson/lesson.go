// Package lesson reads lessons from Markdown, as docs/lesson-format.md describes, and has the solver prove what they state.
//
// This file has what a lesson is, and check.go the two ways in. parse*.go set up the Markdown parser, and read*.go
// turn its tree into steps. formula.go and claim.go work out the figures. version.go opens earlier forms.
package lesson

import (
	"reflect"
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/replay"
)

// A Lesson is a few steps about one kind of puzzle.
type Lesson struct {
	ID      string // for its address: its file's name, in lower case, with a dash for all but letters and digits
	Title   string
	Summary string
	Steps   []Step
	Source  string // its Markdown, for whoever starts from a copy
}

// A Step is some text beside a board. It names all that it shows, so steps can be taken in any order.
type Step struct {
	Line     int // of its heading in the source
	Title    string
	Puzzle   puzzle.Puzzle
	Mode     string      // as links name it
	Watch    [2]string   // a method, and perhaps one to compare it with
	Predict  bool        // Watch asks what comes next
	View     replay.View // of Watch
	Gates    bool        // a slide in Build shows the list of gates and their chart
	Text     []Markup
	Question Question
}

// Markup is an element or, without a Tag, a run of text.
type Markup struct {
	Tag  string `json:",omitempty"`
	Text string `json:",omitempty"`
	// Value is a link's address, a list's first number, a cell's alignment, or the TeX of maths.
	Value    string   `json:",omitempty"`
	Children []Markup `json:",omitempty"`
}

// The tags that HTML does not have.
const InlineMaths, DisplayMaths = "maths", "display-maths"

// A Question asks for a figure or one of some choices or, if it is a task, for a board on which a comparison holds.
type Question struct {
	Text, Hint []Markup   // no text, no question
	Choices    [][]Markup // its answer is then the number of the right one, from 1
	Formula    Formula
	Answer     int           // on the step's own board
	Solution   puzzle.Puzzle // of a task
}

// IsTask reports whether the question is answered by editing the board.
func (q *Question) IsTask() bool { return q.Formula.Relation != "" }

// Letter names a choice by its number.
func Letter(choice int) string { return string(rune('A' + min(max(choice, 1), 26) - 1)) }

// AsksForResult reports whether the answer of a search would give the question away.
func (q *Question) AsksForResult() bool {
	searched := func(t Term) bool { return t.Figure == Best || t.Figure == Answer || t.Figure == Pack }
	return q.Choices != nil || !q.IsTask() && slices.ContainsFunc(q.Formula.Terms, searched)
}

// SameTasks reports whether two lessons differ at most in their words, as a translation does.
func (l Lesson) SameTasks(other Lesson) bool {
	return slices.EqualFunc(l.Steps, other.Steps, func(a, b Step) bool {
		return a.Puzzle.SameWork(b.Puzzle) && a.Mode == b.Mode && reflect.DeepEqual(a.Question.Formula, b.Question.Formula)
	})
}
