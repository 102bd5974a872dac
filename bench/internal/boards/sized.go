package boards

import (
	"math/rand/v2"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/island"
)

// English returns an ordinary puzzle of any size: letters about as frequent as in English, and ten English words.
func English(side int) boggle.Puzzle {
	const bag = "EEEEEEEEEEEETTTTTTTTTAAAAAAAAOOOOOOOOIIIIIIINNNNNNNSSSSSSHHHHHHRRRRRRDDDDLLLLCCCUUUMMWWFFGGYYPPBVKJXQZ"
	s := newSheet(side, 'Z', rand.New(rand.NewPCG(1, 1)))
	s.paintEach(func(int, int) byte { return bag[s.random.IntN(len(bag))] })
	return boggle.Puzzle{Board: must(boggle.NewBoard(s.rows()...)), Words: []string{
		"TREASURE", "DYNAMITE", "CORRIDOR", "ADVENTURER", "MONUMENT",
		"SCRAMBLED", "DISTANCE", "CHILDHOOD", "IMPOSSIBLE", "PLAYGROUND",
	}}
}

// Rings returns a hard puzzle of any size.
func Rings(side int) boggle.Puzzle { return Kind{"rings", side, rings, periodic}.Draw(1) }

// Endless returns puzzles that no search is expected to finish: one word each, of the greatest length allowed.
func Endless() []boggle.Puzzle {
	longest := func(period string) func(*rand.Rand, int) []string {
		return func(*rand.Rand, int) []string { return []string{repeat(period, boggle.MaxWord)} }
	}
	return []boggle.Puzzle{
		Kind{"strokes", 100, strokes(40), longest("AAB")}.Draw(1),
		Kind{"sparse", 100, scatter(150, 150), longest("AB")}.Draw(1),
	}
}

// Island returns an ordinary map of any size, mostly blocks, with gates on the left and the treasure far to the right.
func Island(side int) island.Map {
	const bag = "****...123456789"
	s := newSheet(side, island.Wall, rand.New(rand.NewPCG(1, 1)))
	s.paintEach(func(row, col int) byte {
		if min(row, col) == 0 || max(row, col) == side-1 {
			return island.Wall
		}
		return bag[s.random.IntN(len(bag))]
	})
	for range 8 {
		s.fill(s.between(1, side-2), 0, 1, 1, 'A'+byte(s.random.IntN(island.MaxSticks)))
	}
	s.fill(side/2-1, side-5, 3, 3, island.Corridor)
	s.fill(side/2, side-4, 1, 1, island.Treasure)
	return must(island.NewMap(s.rows()...))
}
