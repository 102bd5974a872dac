package prose

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

func TestSentences(t *testing.T) {
	route := func(rows ...string) string { return Route(rows, island.Solve(puzzle.Grid(rows).Map())) }
	shortage := func(word string) string { return Shortage(boggle.Solve(puzzle.Grid{"EE"}.Board(), word).Short) }
	bend := puzzle.Grid{"A..", "**9", "**$"}
	tests := [][2]string{
		{Days(1234567), "1,234,567 days"},
		{Steps(boggle.Result{Path: make([]grid.Cell, 20), LowerBound: 41, Distance: 43}), "41 to 43"},
		{shortage("HELLO"), "no H, L or O"},
		{shortage("GEEE"), "no G; needs 3 Es, the board has 2"},
		{route("C2921$"), "Enter at the left gate with 3 sticks. Blast the 9 and both 2s, and dig through the 1."},
		{
			route("B1211$"),
			"Enter at the left gate with 2 sticks. Blast the 2 and the 1 at [1,2], and dig through the 1s at [1,4] and [1,5].",
		},
		{Jumps(slices.Repeat([]grid.Cell{{}, {Col: 3}}, 32)), "63 jumps, the longest of 3 steps."},
		{route("*$*", "*#*"), "Enter at the bottom gate with no dynamite. No block is in the way."},
		{route("#1234$"), "Enter at the left gate with no dynamite. Dig through 4 blocks."},
		{strings.Join(RouteSteps(bend, island.Solve(bend.Map()))[1:], " "), "Go 2 right, at row 1, column 3. " +
			"Go 1 down and blast the 9, at row 2, column 3. Go 1 down to the treasure, at row 3, column 3."},
		{NoRoute(puzzle.Grid{"#."}), "The map has no treasure."},
	}
	for _, test := range tests {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}
