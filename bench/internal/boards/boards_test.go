package boards

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/island"
)

func TestASeedGivesOnePuzzleWithAPossibleWord(t *testing.T) {
	for _, kind := range Kinds {
		puzzle := kind.Draw(1)
		if puzzle.String() != kind.Draw(1).String() {
			t.Errorf("%s: one seed gave two puzzles", kind.Name())
		}
		possible := 0
		for _, word := range puzzle.Words {
			short := func(letter rune) bool {
				return strings.Count(word, string(letter)) > strings.Count(puzzle.Board.String(), string(letter))
			}
			if !strings.ContainsFunc(word, short) {
				possible++
			}
		}
		if possible == 0 {
			t.Errorf("%s: every word is impossible", kind.Name())
		}
	}
}

func TestTheIslandTakesDays(t *testing.T) {
	if result := island.Solve(Island(100)); result.Days <= 0 {
		t.Errorf("got %v, want a map that takes some days", result)
	}
}
