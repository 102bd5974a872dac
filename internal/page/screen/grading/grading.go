// Package grading is Mark programs: a teacher drops a class's programs, and reads their marks.
package grading

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/marker"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/screen/problem"
)

type Tools struct {
	*page.Tab
	sandbox sandbox.Sandbox
	marker  *marker.Marker
	form    *form  // outlasts its screen, so that a look at the assignment loses no choice
	opened  string // the ID of the button that led away from a table
}

// New returns those of one tab. Without a sandbox the screen says that it cannot mark.
func New(t *page.Tab, s sandbox.Sandbox) *Tools {
	return &Tools{Tab: t, sandbox: s, marker: marker.New(t, s)}
}

// Screen is the form for a new class, or else a class's marks.
func (t *Tools) Screen(address place.Address) page.Screen {
	if id := address.Value(place.Grading); id != "" {
		return t.openClass(id)
	}
	return t.openForm()
}

func (t *Tools) shareAssignment(about puzzle.Kind) {
	exchange.ShareAddress(t.Tab, "grading.link", problem.Assignment(about))
}
