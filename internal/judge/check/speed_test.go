package check

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// The programs say how long they took, so nothing here is timed.
func TestRightAndFastAreToldApart(t *testing.T) {
	const large = 15_000 // bytes
	for name, test := range map[string]struct {
		run  func(number, size int) (Output, error)
		want []string
	}{
		"held up once": {func(number, _ int) (Output, error) {
			return Output{Time: time.Duration(max(2000*(1-number), 5)) * time.Millisecond}, nil
		}, []string{"Right: all 1,", "Fast, too. Its slowest run took 5 ms"}},
		"slow and talkative": {func(_, size int) (Output, error) {
			return Output{Time: time.Duration(size) * time.Second / large, ErrorLines: size}, nil
		}, []string{"Right: all 1,", "Not yet fast.", "2 maps of up to 100×100", "lines to standard error", "too many states"}},
		"stopped": {func(_, size int) (Output, error) {
			if size > large {
				return Output{Time: 10 * time.Second}, &Mishap{Kind: TimeOut}
			}
			return Output{}, nil
		}, []string{"Right so far, but too slow.", "100×100", "too many states"}},
		"slow on the sample": {func(number, _ int) (Output, error) {
			if number == 0 {
				return Output{Time: 5 * time.Second}, nil
			}
			return Output{}, nil
		}, []string{"Not yet fast.", "At that size, it probably tries every route."}},
		"endless": {func(int, int) (Output, error) {
			return Output{Time: 10 * time.Second}, &Mishap{Kind: TimeOut}
		}, []string{"Too slow.", "8×15", "a loop never ends"}},
	} {
		right, runs := islandSolution(""), 0
		c := Checker{Kind: puzzle.Island, Seed: 1, Limit: time.Second, Progress: func(string, int, int) {}}
		c.Program = func(ctx context.Context, input string) (Output, error) {
			output, mishap := test.run(runs, len(input))
			answers, _ := right(ctx, input)
			output.Text, runs = answers.Text, runs+1
			return output, mishap
		}
		result, err := c.Run(t.Context())
		for _, want := range test.want {
			if err != nil || !strings.Contains(result.Report(), want) {
				t.Errorf("%s: %q is not in %q (%v)", name, want, result.Report(), err)
			}
		}
	}
}
