package levels

import (
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/testkit/referee"
)

var bestScores = map[puzzle.Kind][]int{
	puzzle.Boggle: {2, 4, 3, 6, 11, 7, 10, 10, 10, 10, 6, 11, 13, 10, 19, 16, 22, 16, 18, 17},
	puzzle.Island: {2, 1, 1, 1, 3, 2, 5, 3, 3, 4, 1, 1, 4, 2, 5, 11, 9, 19, 14, 20},
}

func TestEachBestScoreIsProvenAndFromTheFourthOnGreedMissesIt(t *testing.T) {
	for kind, scores := range bestScores {
		if len(For(kind)) != 20 {
			t.Fatalf("%s has %d levels", kind, len(For(kind)))
		}
		for i, level := range For(kind) {
			p := level.Puzzle()
			var best int
			if kind == puzzle.Boggle {
				best, _ = referee.SolveBoggle(p.Grid().Board(), p.Word())
			} else {
				best = referee.IslandDays(p.Grid().Map())
			}
			if solved := methods.Best(p, nil).Answer; best != scores[i] || solved != best {
				t.Errorf("%s %d: the referee gives %d and the solver %d, want %d", kind, i+1, best, solved, scores[i])
			}
			if trap := game.GreedyScore(p) > best; trap != (i >= 3) {
				t.Errorf("%s %d: greed scores %d, and the best is %d", kind, i+1, game.GreedyScore(p), best)
			}
			if !kind.Valid(p.Grid()) || p.Grid().Cols() > 9 || p.Grid().Rows() > 10 {
				t.Errorf("%s %d is malformed, or too large for a phone", kind, i+1)
			}
		}
	}
}

func TestLevelsKeepTheirPlaces(t *testing.T) {
	for kind, want := range map[puzzle.Kind]string{puzzle.Boggle: "3ipheu8prexm1", puzzle.Island: "1xhl37kthnp5c"} {
		all := puzzle.Puzzle{Kind: kind}
		for _, level := range For(kind) {
			all.Grids, all.Words = append(all.Grids, level.Puzzle().Grid()), append(all.Words, level.words)
		}
		if got := all.Fingerprint(); got != want {
			t.Errorf("the levels of %s have changed, to %s", kind, got)
		}
	}
}
