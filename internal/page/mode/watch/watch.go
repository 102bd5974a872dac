// Package watch is the mode that replays one method, or two in step with each other.
package watch

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// Offered reports whether a puzzle has the mode.
func Offered(k *kind.Kind, _ *place.Place) bool { return k.Replays != nil }

// A Mode is Watch on one place.
type Mode struct {
	place    *place.Place
	kind     *kind.Kind
	jobs     *jobs.Client
	view     *board.Viewport
	gallery  *gallery.Gallery
	solution kind.Solution // for Export
	onSlide  func() bool

	runs     []*run
	recorded puzzle.Puzzle
	views    []replay.View // that the puzzle has
	about    string        // the question and the methods that step belongs to

	step    int
	wanted  string // a replay.View, which this puzzle may not have
	playing bool
	speed   int     // an index into speeds
	owed    float64 // the part of a step that is left over from the last frame

	inspecting *run // whose visits are listed, or nil
	inspected  grid.Cell
	visitPager widget.Pager

	pointed        pointing
	pointedInStrip bool
	prediction     prediction
}

// Open takes up the replay where it was left.
func Open(w *workbench.Workbench) workbench.Activity {
	p := w.Place
	m := &Mode{
		place: p, kind: w.Kind, jobs: w.Jobs, view: w.Stage.View,
		gallery: w.Gallery, onSlide: w.OnSlide,
	}
	p.Remember("watch/about", &m.about)
	p.Remember(place.StepNote, &m.step)
	p.Remember(place.ViewNote, &m.wanted)
	p.Remember(place.PredictNote, &m.prediction.on)
	p.Setting("speed", &m.speed)
	m.record()
	m.solution = w.Solve(func(string, any) {})
	return m
}

// Follow records again when the question has changed.
func (m *Mode) Follow() {
	if !m.recorded.SameQuestion(m.place.Puzzle()) {
		m.record()
	}
	m.solution.Follow(m.place.Puzzle())
}

func (m *Mode) record() {
	p, ids := m.place.Puzzle(), m.kind.Watched(m.place)
	m.recorded = puzzle.Puzzle{Kind: p.Kind, Grids: []puzzle.Grid{p.Grid()}, Words: []string{p.Word()}}
	m.views, m.runs, m.playing, m.inspecting = replay.Views(p), nil, false, nil

	m.pointed, m.prediction = pointing{}, prediction{on: m.prediction.on}
	about := m.place.QuestionKey() + " " + strings.Join(ids, " ")
	if m.about != "" && m.about != about {
		m.step = 0
	}
	m.about = about

	m.jobs.Stop(jobs.Compared)
	for i, id := range ids {
		method, _ := methods.ByID(id)
		r := &run{kind: m.kind, method: method}
		m.runs = append(m.runs, r)
		recording.Ask(m.jobs, jobs.Watching+jobs.Lane(i), recordOrder{id, m.recorded}, func(reply recordReply) {
			r.learn(m.recorded, reply)
			if m.predicts(r) && !reply.Checked {
				m.step = m.questionNear(m.step)
			}
			m.seek(m.step)
		})
	}
}

// Waiting reports whether the first method has yet to be recorded.
func (m *Mode) Waiting() bool { return m.runs[0].Player == nil }

// Choose lists the visits to a cell of either board. Choosing it again goes on to the second board,
// which the keyboard could not otherwise reach, and then closes the list.
func (m *Mode) Choose(cell grid.Cell) {
	m.Point(cell)
	r, state := m.runAt(cell)
	if m.predicts(m.runs[0]) {
		if r == m.runs[0] {
			m.predict(state)
		}
		return
	}
	cell = state.Cell
	last := m.runs[len(m.runs)-1]
	again := m.inspecting != nil && cell == m.inspected
	if again {
		r = last
	}
	if r == nil || r.Player == nil || again && m.inspecting == last {
		r = nil
	}
	m.inspecting, m.inspected, m.visitPager = r, cell, widget.Pager{}
}

// Path is that of the first method's latest step, or its answer.
func (m *Mode) Path() []grid.Cell {
	r := m.runs[0]
	switch {
	case r.Player == nil || !r.UnderWay() && m.hides(r):
		return nil
	case r.UnderWay():
		path, _ := r.PathTo(r.At())
		return path
	}
	return r.Path
}

// Describe says what is on a cell, and how often the first method comes there.
func (m *Mode) Describe(cell grid.Cell) string {
	what := m.kind.Cell(m.recorded.Grid().At(cell))
	if m.Waiting() {
		return what
	}
	return text.Say("watch.cell", "what", what, "count", len(m.runs[0].Visits(cell)))
}

// Hint says how to use the board.
func (*Mode) Hint(touch bool) string { return text.Say("watch.hint", "touch", touch) }
