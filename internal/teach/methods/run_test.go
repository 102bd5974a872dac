package methods

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
	"github.com/hopblast/hopblast/solver/trace"
)

func board(rows, word string) puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{strings.Fields(rows)}, Words: []string{word}}
}

func maze(rows string) puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{strings.Fields(rows)}}
}

var (
	spellers = map[string]func(boggle.Board, string, trace.Hook) boggle.Result{
		"nearest": boggle.Nearest, "table": boggle.TableAlone, "backtrack": boggle.Backtrack, "bounded": boggle.BacktrackBounded,
	}
	explorers = map[string]func(island.Map, trace.Hook) (island.Result, error){
		"bfs": island.BreadthFirst, "dfs": island.DepthFirst,
		"greedy": byManhattan(island.GreedyBestFirst), "astar:manhattan": byManhattan(island.AStarBy),
		"cheapest": island.CheapestThenBlast, "eager": island.BlastEagerly, "dijkstra": island.Dijkstra, "astar": island.AStar,
	}
)

func byManhattan(explore guidedSearch) func(island.Map, trace.Hook) (island.Result, error) {
	return func(m island.Map, hook trace.Hook) (island.Result, error) {
		return explore(m, manhattan(strings.Fields(m.String())), hook)
	}
}

func goOn(trace.Step) bool { return true }

func TestKnownCounterExamples(t *testing.T) {
	for _, c := range []struct {
		id         string
		p          puzzle.Puzzle
		says, best int
	}{
		{"nearest", board("BA.BC", "ABC"), 5, 3},
		{"table", board("AEDF DGAY AEED RFND", "GRANDDADDY"), 12, 13},
		{"cheapest", maze("****** *.22.* A.**$* *.9..* ******"), 2, 0},
		{"bfs", maze("***** #.9$* *...* *****"), 9, 0},
		{"greedy", maze("***** #.9$* *...* *****"), 9, 0},
		{"dfs", maze("***** #.$.* *99.* *****"), 18, 0},
		{"astar:manhattan:2", maze("***** #.1$* *...* *****"), 1, 0},
		{"astar:none", maze("***** #.1$* *...* *****"), 0, 0},
		{"eager", maze("***** A19$* *****"), 9, 1},
	} {
		m, _ := ByID(c.id)
		if says, best := m.Run(c.p, nil).Answer, Best(c.p, nil).Answer; says != c.says || best != c.best {
			t.Errorf("%s says %d against %d, want %d against %d", c.id, says, best, c.says, c.best)
		}
	}
}

func TestSpellersAgainstTheReferee(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	letter := func(grid.Cell) byte { return "AABC."[random.IntN(5)] }
	for range 600 {
		b := puzzle.NewGrid(1+random.IntN(4), 1+random.IntN(4), letter).Board()
		word := strings.ReplaceAll(puzzle.NewGrid(1, 1+random.IntN(7), letter)[0], ".", "")
		want, possible := referee.SolveBoggle(b, word)
		for id, spell := range spellers {
			r := spell(b, word, nil)
			right := r.Distance == want || id == "nearest" && r.Distance > want || id == "table" && r.Distance < want
			if r.Possible() != possible || possible && !right || !reflect.DeepEqual(r, spell(b, word, goOn)) {
				t.Fatalf("%s on %s in\n%vgives %+v, want %d with or without a hook", id, word, b, r, want)
			}
			if err := referee.CheckBogglePath(b, word, r.Path, r.Distance); possible && id != "table" && err != nil {
				t.Fatalf("%s on %s in\n%v%v", id, word, b, err)
			}
		}
	}
}

func TestExplorersAgainstTheReferee(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 600 {
		room := puzzle.EmptyMap(3+random.IntN(6), 3+random.IntN(7))
		m := puzzle.NewGrid(room.Rows(), room.Cols(), func(c grid.Cell) byte {
			chars := "$***....112233456789123456789"
			if room.OnBorder(c) {
				chars = "********************#ABC."
			}
			return chars[random.IntN(len(chars))]
		}).Map()
		want := referee.IslandDays(m)
		for id, explore := range explorers {
			method, _ := ByID(id)
			r, _ := explore(m, nil)
			hooked, _ := explore(m, goOn)
			right := r.Days == want || method.Wrong && want != Impossible && r.Days > want
			if err := referee.CheckIsland(m, r); err != nil || !right || !reflect.DeepEqual(r, hooked) {
				t.Fatalf("%s on\n%vgives %+v (%v), want %d with or without a hook", id, m, r, err, want)
			}
		}
	}
}

func TestBoundedOnBoardsWideEnoughForWindows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	bounded, _ := ByID("bounded")
	for range 40 {
		g := puzzle.NewGrid(30, 40, func(grid.Cell) byte { return byte('A' + random.IntN(20)) })
		p := board(strings.Join(g, " "), "ABABCCAB")
		if got, want := bounded.Run(p, nil), Best(p, nil); got.GaveUp || got.Answer != want.Answer {
			t.Fatalf("got %+v, want %d on %v", got, want.Answer, g)
		}
	}
}

func TestAHookStopsAtAnyStep(t *testing.T) {
	b, m := board("ABA BAB", "").Grid().Board(), maze("***** B19$* *****").Grid().Map()
	for _, method := range all {
		for stopAt := 1; stopAt < 7; stopAt++ {
			seen := 0
			hook := func(trace.Step) bool { seen++; return seen < stopAt }
			var finished bool
			if method.Kind == puzzle.Boggle {
				finished = spellers[method.ID](b, "ABAB", hook).Proven
			} else {
				_, err := explorers[method.ID](m, hook)
				finished = err == nil
			}
			if finished || seen != stopAt {
				t.Errorf("%s, stopped at step %d, took %d; finished: %v", method.ID, stopAt, seen, finished)
			}
		}
	}
}

func TestAnEndlessMethodGivesUp(t *testing.T) {
	backtrack, _ := ByID("backtrack")
	p := board(strings.Join(slices.Repeat([]string{"AAAAAAAA"}, 8), " "), strings.Repeat("A", 20))
	if o := backtrack.Run(p, nil); !o.GaveUp || o.Steps != mostSteps {
		t.Errorf("got %+v", o)
	}
	if o := backtrack.Run(p, func() bool { return false }); !o.GaveUp || o.Steps != stepsInSlice {
		t.Errorf("when stopped, got %+v", o)
	}
}

func TestBreadthFirstIsRightWhereEveryStepCostsTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 300 {
		room := puzzle.EmptyMap(3+random.IntN(8), 4+random.IntN(8))
		g := puzzle.NewGrid(room.Rows(), room.Cols(), func(c grid.Cell) byte {
			if room.OnBorder(c) {
				return "*****#"[random.IntN(6)]
			}
			return "111*"[random.IntN(4)]
		}).With('$', grid.Cell{Row: 1, Col: 2})
		for _, id := range []string{"bfs", "astar:manhattan"} {
			method, _ := ByID(id)
			if got, want := method.Run(maze(strings.Join(g, " ")), nil).Answer, referee.IslandDays(g.Map()); got != want {
				t.Fatalf("%s says %d on %v, want %d", id, got, g, want)
			}
		}
	}
}

// Links and lessons hold these.
func TestTheIDsOfGuides(t *testing.T) {
	for id, want := range map[string]string{
		"astar": "A*", "astar:ours": "A*", "astar:ours:1": "A*",
		"astar:none": "A* with no estimate", "astar:manhattan:1": "A* with Manhattan distance",
		"astar:manhattan:1.5": "A* with Manhattan distance × 1.5", "astar:ours:10": "A* with our lower bound × 10",
		"astar:": "", "astar:ours:7": "", "dijkstra:none": "",
	} {
		if m, known := ByID(id); known != (want != "") || known && m.Title() != want {
			t.Errorf("%s is %q, want %q", id, m.Title(), want)
		}
	}
}
