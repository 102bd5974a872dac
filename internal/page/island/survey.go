package island

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"

	solver "github.com/hopblast/hopblast/solver/island"
)

// A survey is the days from every gate of a map.
type survey struct {
	grid  puzzle.Grid
	gates []solver.GateDays // best first
	alike map[look]int
	shown int // the gate that the route starts at, or -1
	chart *ui.Node
}

// A look is what tells a gate from the others, short of its cell.
type look struct {
	side   string
	sticks int
}

func newSurvey(g puzzle.Grid, gates []solver.GateDays) survey {
	slices.SortStableFunc(gates, func(a, b solver.GateDays) int { return cmp.Compare(rank(a), rank(b)) })
	s := survey{grid: g, gates: gates, alike: map[look]int{}}
	for _, each := range gates {
		s.alike[s.lookOf(each.Gate)]++
	}
	return s
}

// rank orders gates by their days, with those that lead nowhere last.
func rank(g solver.GateDays) int {
	if days := g.Days[g.Gate.Sticks]; days != solver.Impossible {
		return days
	}
	return 1 << 30
}

func (s *survey) lookOf(gate solver.Gate) look {
	return look{prose.Side(s.grid, gate.Cell), gate.Sticks}
}

func (s *survey) show(asked routeOrder, route solver.Result) {
	s.shown, s.chart = slices.IndexFunc(s.gates, func(g solver.GateDays) bool {
		return asked.FromGate && g.Gate == asked.Gate || !asked.FromGate && route.Possible && g.Gate == route.Gate
	}), nil
	if s.shown >= 0 && route.Possible {
		s.chart = packChart(s.gates[s.shown])
	}
}

func (s *survey) name(i int) string {
	gate := s.gates[i].Gate
	where := sideName(s.grid, gate.Cell)
	if s.alike[s.lookOf(gate)] > 1 {
		where = gateName(s.grid, gate.Cell)
	}
	return text.Say("island.gateRow", "where", where, "pack", prose.Pack(gate.Sticks))
}

func sideName(g puzzle.Grid, gate grid.Cell) string {
	return text.Say("island.side", "side", prose.Side(g, gate))
}

func gateName(g puzzle.Grid, gate grid.Cell) string {
	return text.Say("island.gateAt", "side", sideName(g, gate), "row", gate.Row+1, "column", gate.Col+1)
}

// packChart has a bar for each size of pack, up to the gate's own or the last that helps, whichever is larger.
func packChart(g solver.GateDays) *ui.Node {
	last := max(slices.Index(g.Days[:], g.Days[solver.MaxSticks]), g.Gate.Sticks, 3)
	var bars []*ui.Node
	for sticks, days := range g.Days[:last+1] {
		own := sticks == g.Gate.Sticks
		// In a crowded chart only the ends and the gate's own bar have room for their numbers.
		fromOwn := max(sticks-g.Gate.Sticks, g.Gate.Sticks-sticks)
		numbered := last < 10 || own || (sticks == 0 || sticks == last) && fromOwn > 2
		pack, told := strconv.Itoa(sticks), text.Say("island.bar", "sticks", sticks, "days", prose.Days(days))
		if last < 5 {
			pack = text.Say("island.barLabel", "sticks", sticks)
		}
		bars = append(bars, ui.El("li", ui.When(own, ui.Class("own")), ui.When(!numbered, ui.Class("bare")), ui.Attr("title", told),
			ui.El("span.unseen", told),
			ui.El("span.days", ui.Attr("aria-hidden", true), text.Number(days)),
			ui.El("span.bar", ui.Attr("style", fmt.Sprintf("height:%dpx", 2+88*days/max(g.Days[0], 1)))),
			ui.El("span.pack", ui.Attr("aria-hidden", true), pack)))
	}
	return ui.El("ol.chart", bars)
}
