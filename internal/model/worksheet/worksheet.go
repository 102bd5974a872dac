// Package worksheet chooses the puzzles of a printed worksheet. Its seed, like a generator's, never changes meaning.
package worksheet

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/boggle"
)

// Levels names the difficulties, the easiest first.
var Levels = []text.Key{"worksheet.easy", "worksheet.medium", "worksheet.hard"}

// Mark tells a seed of the second edition from one of the first.
const Mark = "B"

type Order struct {
	Kind               puzzle.Kind
	Level, Count, Seed int
	// NoRepeats is the second edition of the seeds, in which no word comes twice. Its seeds are written with [Mark] before them.
	NoRepeats bool
}

// Puzzles draws the order's puzzles, each of one word or one map. A larger count keeps those of a smaller one.
func Puzzles(o Order) (puzzles []puzzle.Puzzle) {
	random := generate.NewRandom(o.Seed)
	for len(puzzles) < o.Count {
		recipe := generate.Recipe{Style: "english", Rows: 4 + o.Level, Cols: 4 + o.Level, Seed: random.IntN(1e9)}
		if o.Kind == puzzle.Island {
			recipe.Style, recipe.Rows, recipe.Cols = [...]string{"corridors", "rooms"}[len(puzzles)%2], 7+2*o.Level, 9+4*o.Level
		}
		p, err := generate.Puzzle(recipe, nil)
		if err != nil {
			panic(err) // these recipes are all sound
		}
		if o.Kind == puzzle.Boggle {
			p.Words = []string{fittest(p, 4+2*o.Level)}
		}
		sameWord := func(earlier puzzle.Puzzle) bool { return earlier.Word() == p.Word() }
		if o.NoRepeats && p.Word() != "" && slices.ContainsFunc(puzzles, sameWord) {
			continue
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// fittest picks the word nearest to a length among those that need a long jump, as the first always does.
func fittest(p puzzle.Puzzle, length int) string {
	best := p.Words[0]
	misfit := func(word string) int { return max(len(word)-length, length-len(word)) }
	for _, word := range p.Words {
		if misfit(word) < misfit(best) && boggle.Solve(p.Grid().Board(), word).Distance >= len(word) {
			best = word
		}
	}
	return best
}
