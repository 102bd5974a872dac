package game

import "testing"

func TestStars(t *testing.T) {
	for result, want := range map[Result]int{
		{0, 0, false}: 3, {7, 7, false}: 3, {7, 7, true}: 2, {4, 3, false}: 2, {5, 3, false}: 1, {24, 20, true}: 2, {25, 20, false}: 1,
	} {
		if got := result.Stars(); got != want {
			t.Errorf("%+v earns %d, want %d", result, got, want)
		}
	}
}

func TestFirstLossFindsEveryMove(t *testing.T) {
	g := Game{Moves: make([]Move, 9)}
	for want := range g.Moves {
		if got := g.FirstLoss(0, func(before Game) int { return max(len(before.Moves)-want, 0) }); got != want {
			t.Errorf("got move %d, want %d", got, want)
		}
	}
}
