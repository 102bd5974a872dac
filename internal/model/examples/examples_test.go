package examples

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
	"github.com/hopblast/hopblast/solver/trace"
)

func cell(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

func jump(a, b grid.Cell) int { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) }

func distance(g puzzle.Grid, word string) int { return boggle.Solve(g.Board(), word).Distance }

func days(g puzzle.Grid) int { return island.Solve(g.Map()).Days }

var boardClaims = map[string]func(g puzzle.Grid, word string, best boggle.Result) bool{
	"Contest sample": func(_ puzzle.Grid, word string, best boggle.Result) bool {
		return word == "GRANDDADDY" && best.Distance == 13
	},
	"Greedy fails": func(g puzzle.Grid, word string, best boggle.Result) bool {
		start, near, far := g.Find('G')[0], g.Find('R')[0], g.Find('R')[1]
		return jump(start, near) < jump(start, far) && distance(g.With(boggle.Blank, far), word) > best.Distance
	},
	"No tile twice": func(g puzzle.Grid, _ string, best boggle.Result) bool {
		// BAN takes two single steps, and ANA three more, back and forth.
		return distance(g, "BAN") == 2 && best.Distance == 8
	},
	"One letter short": func(_ puzzle.Grid, _ string, best boggle.Result) bool {
		return slices.Equal(best.Short, []boggle.Shortage{{Letter: 'S', Needs: 4, Has: 3}})
	},
	"Travelling salesman": func(g puzzle.Grid, word string, best boggle.Result) bool {
		return strings.Trim(word, "Z") == "" && len(best.Path) == len(g.Find('Z'))
	},
	"Shoelace": func(g puzzle.Grid, word string, best boggle.Result) bool {
		return best.Distance == len(word)-1 && distance(g[2:5], word) == best.Distance
	},
}

func says(method string, g puzzle.Grid) int {
	explore := island.BreadthFirst
	if treasure := g.Find('$')[0]; method == "greedy" {
		explore = func(m island.Map, _ trace.Hook) (island.Result, error) {
			return island.GreedyBestFirst(m, func(c grid.Cell, _ int) int {
				return max(c.Row-treasure.Row, treasure.Row-c.Row) + max(c.Col-treasure.Col, treasure.Col-c.Col)
			}, nil)
		}
	}
	r, _ := explore(g.Map(), nil)
	return r.Days
}

var mapClaims = map[string]func(g puzzle.Grid, best island.Result) bool{
	"Contest sample": func(_ puzzle.Grid, best island.Result) bool { return best.Days == 1 },
	"Save the stick": func(g puzzle.Grid, best island.Result) bool {
		return best.Gate.Sticks == 1 && slices.Equal(best.Blasts, g.Find('9')) && len(best.Digs) == 2
	},
	"The long way round": func(g puzzle.Grid, best island.Result) bool {
		straight := island.Solve(g.With(island.Wall, cell(1, 5)).Map())
		return best.Days == 0 && straight.Days == 4 && len(best.Route) > 2*len(straight.Route)
	},
	"Other gates are shut": func(g puzzle.Grid, best island.Result) bool {
		return best.Days == 7 && days(g.With(island.Corridor, g.Find(island.EmptyGate)...)) == 0
	},
	"Less is more": func(g puzzle.Grid, best island.Result) bool {
		return best.Gate.Sticks == 1 && len(g.Find('D')) == 1 && days(g.With(island.Wall, best.Gate.Cell)) > best.Days
	},
	"The textbook's grid": func(g puzzle.Grid, best island.Result) bool {
		return strings.Trim(strings.Join(g, ""), "*1#$") == "" && says("bfs", g) == best.Days
	},
	"The textbook's forest": func(g puzzle.Grid, best island.Result) bool { return says("bfs", g) > best.Days },
	"The textbook's trap": func(g puzzle.Grid, best island.Result) bool {
		return says("bfs", g) == best.Days && says("greedy", g) > best.Days
	},
	"Walled off": func(g puzzle.Grid, best island.Result) bool {
		return !best.Possible && len(g.Find('Z')) == 1 && days(g.With('9', cell(3, 4))) == 0
	},
}

func TestEachIdeaIsTrue(t *testing.T) {
	for _, e := range For(puzzle.Boggle) {
		g, word := e.Puzzle.Grid(), e.Puzzle.Word()
		if claim := boardClaims[text.Say(e.Name)]; claim == nil || !claim(g, word, boggle.Solve(g.Board(), word)) {
			t.Errorf("%s: not shown: %s", e.Name, e.Idea)
		}
	}
	for _, e := range For(puzzle.Island) {
		g := e.Puzzle.Grid()
		if claim := mapClaims[text.Say(e.Name)]; claim == nil || !claim(g, island.Solve(g.Map())) {
			t.Errorf("%s: not shown: %s", e.Name, e.Idea)
		}
	}
}

func TestExamplesFitTheGallery(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.Boggle, puzzle.Island} {
		all := For(kind)
		if len(all)%3 != 0 || text.Say(all[0].Name) != "Contest sample" {
			t.Errorf("%s: want whole rows of three, the sample first", kind)
		}
		for _, e := range all {
			if g := e.Puzzle.Grid(); e.Puzzle.Kind != kind || len(text.Say(e.Idea)) > 70 || g.Rows() > 8 || g.Cols() > 15 {
				t.Errorf("%s does not fit a card of the %s gallery", e.Name, kind)
			}
		}
	}
}
