package stress

import (
	"regexp"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/island"
)

var (
	legalBoard = regexp.MustCompile(`^\d+\n([A-Z]+\n)+\d+\n([A-Z]{1,20}\n)+$`)
	legalMap   = regexp.MustCompile(`^[*#A-Z]{3,}\n([*#A-Z][*.$1-9]+[*#A-Z]\n)+[*#A-Z]+\n\n--\n$`)
)

func TestDrawsAndEveryStepOfShrinkingObeyTheStatements(t *testing.T) {
	for kind, legal := range map[puzzle.Kind]*regexp.Regexp{puzzle.Boggle: legalBoard, puzzle.Island: legalMap} {
		random := generate.NewRandom(1)
		for range 100 {
			check := func(p puzzle.Puzzle) bool {
				if text := p.JudgeInput(); !legal.MatchString(text) || kind == puzzle.Island && strings.Count(text, "$") != 1 {
					t.Fatalf("this breaks the statement:\n%s", text)
				}
				return random.IntN(3) == 0
			}
			p := Small(kind, random)
			check(p)
			Shrink(p, check)
		}
	}
}

func TestALargeMapShrinksToWhatMattersInFewTries(t *testing.T) {
	big, tries := puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{Map(generate.NewRandom(2), 100, 100)}}, 0
	small := Shrink(big, func(p puzzle.Puzzle) bool {
		tries++
		return island.Solve(p.Grid().Map()).Possible
	})
	if g := small.Grid(); g.Rows()*g.Cols() > 25 || tries > 300 {
		t.Errorf("%d tries gave %v", tries, g)
	}
}

func TestEveryWrongMethodIsBrokenByASmallPuzzle(t *testing.T) {
	all := append(methods.For(puzzle.Boggle), methods.For(puzzle.Island)...)
	for _, id := range []string{
		"astar:none", "astar:manhattan:0.5", "astar:manhattan", "astar:ours:0.5", "astar:ours:1.5", "astar:ours:10",
	} {
		method, _ := methods.ByID(id)
		all = append(all, method)
	}
	for _, method := range all {
		for seed := range 10 {
			draws := 0
			p, found := CounterExample(method, seed, func() bool { draws++; return draws < 300 || method.Wrong })
			if found != method.Wrong {
				t.Fatalf("%s: found is %v", method.ID, found)
			}
			if found && (method.Run(p, nil).Answer == methods.Best(p, nil).Answer || p.Grid().Rows()*p.Grid().Cols() > 60) {
				t.Errorf("%s: %v is no small counter-example", method.ID, p)
			}
		}
	}
}
