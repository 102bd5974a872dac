package game_test

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/stress"
)

func TestKnownScores(t *testing.T) {
	stick := puzzle.Grid(strings.Fields("******* A.1.9.* *.***.* *.3.4$* *******"))
	for name, c := range map[string][2]int{
		"a trap":        {game.Nearest(puzzle.Grid{"BA..B..C"}, "ABC"), 8},
		"a lucky tie":   {game.Nearest(puzzle.Grid{"BAB.C"}, "ABC"), 3},
		"no tile twice": {game.Nearest(puzzle.Grid{"AB...A"}, "ABA"), 5},
		"cheapest":      {game.CheapestThenBlast(stick), 3},
		"eager":         {game.BlastEagerly(stick), 4},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %d, want %d", name, c[0], c[1])
		}
	}
}

func TestLuckLiesBetweenTheBestAndTheMethod(t *testing.T) {
	random := generate.NewRandom(1)
	for id, score := range map[string]func(puzzle.Puzzle) int{
		"nearest":  func(p puzzle.Puzzle) int { return game.Nearest(p.Grid(), p.Word()) },
		"cheapest": func(p puzzle.Puzzle) int { return game.CheapestThenBlast(p.Grid()) },
		"eager":    func(p puzzle.Puzzle) int { return game.BlastEagerly(p.Grid()) },
	} {
		method, _ := methods.ByID(id)
		for range 1000 {
			p := stress.Small(method.Kind, random)
			best, played := methods.Best(p, nil).Answer, method.Run(p, nil).Answer
			if best != methods.Impossible && (score(p) < best || score(p) > played || id == "eager" && score(p) != played) {
				t.Fatalf("%s scores %d, beside %d and the best of %d, on\n%s", id, score(p), played, best, p.JudgeInput())
			}
		}
	}
}
