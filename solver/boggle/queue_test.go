package boggle

import (
	"slices"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
)

func TestQueueGivesLeastTotalThenLongestJump(t *testing.T) {
	const lastNumber = grid.MaxSide*grid.MaxSide - 1
	want := []move{newMove(3, 2, lastNumber), newMove(3, 1, 0), newMove(3, 1, 7), newMove(4, 4, 1), newMove(search.Far, 1023, 2)}
	var q queue
	for _, i := range []int{4, 2, 3, 0, 1} {
		q.push(want[i])
	}
	var got []move
	for len(q) > 0 {
		got = append(got, q.pop())
	}
	if !slices.Equal(got, want) || got[0].jump() != 2 || got[0].number() != lastNumber {
		t.Errorf("got %x, want %x", got, want)
	}
}
