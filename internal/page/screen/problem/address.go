// Package problem shows a puzzle as a contest states it, and leads to its editorial, which is a lesson.
package problem

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// Statement gives the address of a problem's.
func Statement(kind puzzle.Kind) place.Address {
	return place.NewAddress(place.Problem, string(kind))
}

// Assignment gives the address that opens Code on a problem, and offers neither the right starter nor the editorial.
func Assignment(kind puzzle.Kind) place.Address {
	return place.NewAddress(place.Assignment, string(kind))
}

// Editorial gives the address of its first step.
func Editorial(kind puzzle.Kind) place.Address {
	return place.NewAddress(place.ToLesson, lesson.EditorialID(kind))
}

// Explanation gives the address of the editorial's step about a mistake or [check.Slow], or "" if it has none.
func Explanation(kind puzzle.Kind, mistake text.Key) place.Address {
	step := check.EditorialStep(kind, mistake)
	if step == 0 {
		return ""
	}
	return Editorial(kind).With(place.StepPart, strconv.Itoa(step))
}
