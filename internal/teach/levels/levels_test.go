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
	puzzle.Island: {2, 1, 1, 1, 3, 2, 5, 3, 3, 4, 1, 1, 4, 2, 5, 11, 9, 19, 14, 20, 1, 2, 4, 4, 0, 3, 2, 2, 6, 2},
}

func TestEachBestScoreIsProvenAndFromTheFourthToTheTwentiethGreedMissesIt(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	for kind, scores := range bestScores {
		if len(For(kind)) != len(scores) {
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
			if trap := game.GreedyScore(p) > best; i < 20 && trap != (i >= 3) {
				t.Errorf("%s %d: greed scores %d, and the best is %d", kind, i+1, game.GreedyScore(p), best)
			}
			if !kind.Valid(p.Grid()) || p.Grid().Cols() > 9 || p.Grid().Rows() > 11 {
				t.Errorf("%s %d is malformed, or too large for a phone", kind, i+1)
			}
		}
	}
}

func TestLevelsKeepTheirPlaces(t *testing.T) {
	for want, released := range map[string][]Level{"3ipheu8prexm1": boards[:20], "1xhl37kthnp5c": maps[:20], "3u3lhklg9gr4c": maps[20:30]} {
		all := puzzle.Puzzle{Kind: released[0].Puzzle().Kind}
		for _, level := range released {
			all.Grids, all.Words = append(all.Grids, level.Puzzle().Grid()), append(all.Words, level.words)
		}
		if got := all.Fingerprint(); got != want {
			t.Errorf("the levels from %s on have changed, to %s", released[0].Title, got)
		}
	}
}

func TestEachLevelIsInOneChapterAndHasARuleOrATrick(t *testing.T) {
	for kind := range bestScores {
		last := 0
		for _, chapter := range Chapters(kind) {
			if chapter.First != last+1 || chapter.Last < chapter.First {
				t.Errorf("%s runs from %d to %d, after %d", chapter.Title, chapter.First, chapter.Last, last)
			}
			last = chapter.Last
		}
		if last != len(For(kind)) {
			t.Errorf("the chapters of %s end at %d", kind, last)
		}
		for i, level := range For(kind) {
			if (level.Rule == "") == (level.Trick == "") || level.Rule != "" && i >= 3 {
				t.Errorf("%s has the rule %q and the trick %q", level.Title, level.Rule, level.Trick)
			}
		}
	}
}
