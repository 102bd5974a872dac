package island_test

import (
	"testing"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

func TestWorkedExamplesOfTheDocs(t *testing.T) {
	for _, example := range []struct {
		upper, lower string
		bounds       [9]int // at the prices 1 to 9
		days         int
	}{
		{"A.3.9.*", "*.4.4.*", [9]int{1, 2, 3, 3, 3, 2, 1, 0, 0}, 3},
		{"A.9.9.*", "*.444.*", [9]int{1, 2, 3, 4, 5, 6, 5, 4, 3}, 8},
	} {
		m, err := island.NewMap("*******", example.upper, "*.***$*", example.lower, "*******")
		if err != nil {
			t.Fatal(err)
		}
		checkResult(t, m, island.Solve(m), example.days)
		for i, want := range example.bounds {
			if got := island.BoundAt(m, i+1)(grid.Cell{Row: 1, Col: 1}, 1); got != want {
				t.Errorf("%s at price %d: the bound is %d, want %d", example.upper, i+1, got, want)
			}
		}
	}
}
