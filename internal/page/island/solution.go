package island

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"

	solver "github.com/hopblast/hopblast/solver/island"
)

// A solution holds the route on the map on show, the days from each of its gates, and the days for every map of the file.
type solution struct {
	kind.Needs
	gatePager, mapPager widget.Pager

	puzzle   puzzle.Puzzle // as last followed
	asked    routeOrder    // the latest
	answered bool          // until then, route and reached are of an older map
	route    solver.Result
	reached  []byte
	surveyed bool // until then, so is the survey
	survey   survey
	maps     []countedMap
}

type countedMap struct {
	grid    puzzle.Grid
	days    int
	counted bool
}

func newSolution(needs kind.Needs) kind.Solution {
	s := &solution{Needs: needs}
	s.mapPager.TurnTo(needs.Place.Puzzle().Shown)
	return s
}

func (s *solution) Follow(p puzzle.Puzzle) {
	g, old := p.Grid(), s.asked.Map
	next := routeOrder{Map: g}
	// A stroke may make another gate the best, and the best is what an edit should show.
	if start := s.Place.Start; start != nil && puzzle.IsGate(g.At(*start)) && g.Equal(s.Place.Puzzle().Grid()) {
		next.FromGate, next.Gate = true, gateAt(g, *start)
	}
	sameMap := g.Equal(old)
	if old == nil || g.Rows() != old.Rows() || g.Cols() != old.Cols() {
		s.route, s.survey = solver.Result{}, survey{}
	}
	if !sameMap || next.FromGate != s.asked.FromGate || next.Gate != s.asked.Gate {
		s.answered, s.surveyed = false, s.surveyed && sameMap
		exploring.Ask(s.Jobs, jobs.Answer, next, s.learn)
	}
	s.puzzle, s.asked = p, next
	s.countMaps()
}

func (s *solution) learn(reply routeReply) {
	if reply.Surveyed {
		s.survey, s.surveyed = newSurvey(s.asked.Map, reply.Gates), true
	} else {
		s.route, s.reached, s.answered = reply.Route, reply.Reached, true
	}
	if s.surveyed {
		s.survey.show(s.asked, s.route)
	}
	if len(s.maps) == 1 && !s.asked.FromGate {
		s.maps[0].days, s.maps[0].counted = s.route.Days, true
	}
}

// countMaps asks for the days of each map of the file that has changed.
func (s *solution) countMaps() {
	unchanged := func(m countedMap, g puzzle.Grid) bool { return m.grid.Equal(g) }
	if slices.EqualFunc(s.maps, s.puzzle.Grids, unchanged) {
		return
	}
	maps := make([]countedMap, len(s.puzzle.Grids))
	var open []int
	var grids []puzzle.Grid
	for i, g := range s.puzzle.Grids {
		if i < len(s.maps) && s.maps[i].counted && unchanged(s.maps[i], g) {
			maps[i] = s.maps[i]
		} else {
			maps[i].grid = g
			open, grids = append(open, i), append(grids, g)
		}
	}
	s.maps = maps
	if len(maps) == 1 && !s.asked.FromGate {
		s.Jobs.Stop(jobs.Details) // its route will tell
		return
	}
	counting.Ask(s.Jobs, jobs.Details, grids, func(batch []int) {
		for i, days := range batch {
			maps[open[i]].days, maps[open[i]].counted = days, true
		}
		open = open[len(batch):]
	})
}

func (s *solution) Waiting() bool { return !s.answered }

func (s *solution) Draw(view scene.View) scene.Scene {
	g := s.asked.Map
	if s.answered && s.route.Possible {
		return picture.RoutedMap(g, s.route, view)
	}
	drawn := picture.Map(g, view)
	switch {
	case !s.answered:
		drawn.Add(picture.RouteLine(s.route.Route, picture.Outdated, view)...)
	case s.reached != nil:
		drawn.Add(picture.OutOfReach(g, s.reached, view)...)
	}
	return drawn
}

func (s *solution) Path() []grid.Cell {
	if !s.answered {
		return nil
	}
	return s.route.Route
}

func (s *solution) Steps() []string {
	if !s.answered {
		return nil
	}
	return prose.RouteSteps(s.asked.Map, s.route)
}

func (s *solution) Describe(cell grid.Cell) string {
	what := prose.MapCell(s.asked.Map.At(cell))
	switch {
	case !slices.Contains(s.Path(), cell):
		return what
	case slices.Contains(s.route.Blasts, cell):
		return text.Say("island.blasted", "what", what)
	case slices.Contains(s.route.Digs, cell):
		return text.Say("island.dug", "what", what)
	}
	return text.Say("island.onRoute", "what", what)
}

func (*solution) Commit() {}

func (s *solution) OnScreen() puzzle.Puzzle { return s.puzzle }

func (s *solution) Best() methods.Outcome {
	return methods.Outcome{Path: s.route.Route, Blasts: s.route.Blasts}
}

func (s *solution) Show(i int) {
	s.Place.Show(i)
	s.Place.Start = nil
	s.mapPager.TurnTo(i)
}

func (s *solution) ShowNext(by int) bool {
	at := s.survey.shown + by
	if !s.surveyed || at < 0 || at >= len(s.survey.gates) {
		return false
	}
	s.enterBy(at)
	return true
}

func (s *solution) enterBy(gate int) {
	cell := s.survey.gates[gate].Gate.Cell
	s.Place.Start, s.survey.shown = &cell, gate
}

func (s *solution) JudgeLine(i int) string {
	m := s.maps[i]
	if !m.counted {
		return ""
	}
	return solver.Result{Possible: m.days != solver.Impossible, Days: m.days}.String()
}
