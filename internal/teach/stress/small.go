// Package stress finds small puzzles on which a solver goes wrong: it draws many, and shrinks one that fails.
// "Break it" uses it on the classroom's wrong methods, and `hopblast check` on other people's programs.
//
// Every puzzle here obeys the contest's statement: a board is square and all letters, and a map has one treasure,
// a gate at least, and nothing else on its border but walls.
package stress

import (
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// Filler is the tile that stands for "no letter that matters".
const Filler = 'X'

// Small draws a puzzle of one word or one map.
func Small(kind puzzle.Kind, random *generate.Random) puzzle.Puzzle {
	if kind == puzzle.Boggle {
		return smallBoard(random)
	}
	return puzzle.Puzzle{Kind: kind, Grids: []puzzle.Grid{Map(random, 3+random.IntN(5), 3+random.IntN(8))}}
}

func pick(random *generate.Random, chars string) byte { return chars[random.IntN(len(chars))] }

// smallBoard has few letters, so that they repeat, and gaps between them, so that jumps differ.
func smallBoard(random *generate.Random) puzzle.Puzzle {
	side, letters := 2+random.IntN(5), "ABCDE"[:1+random.IntN(5)]
	crowding := 2 + random.IntN(4)
	board := puzzle.NewGrid(side, side, func(grid.Cell) byte {
		if random.IntN(6) < crowding {
			return pick(random, letters)
		}
		return Filler
	})
	word := make([]byte, 2+random.IntN(6))
	for i := range word {
		word[i] = pick(random, letters)
	}
	return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{board}, Words: []string{string(word)}}
}

// Map draws a map that is mostly blocks, with too few sticks for them all. Its gates are often side by side.
func Map(random *generate.Random, rows, cols int) puzzle.Grid {
	inner := [...]string{"123456789", "**..123456789", "*...1199", "***.....1259"}[random.IntN(4)]
	gates := [...]string{"#A", "#ABC", "AB"}[random.IntN(3)]
	room := puzzle.EmptyMap(rows, cols)
	g := puzzle.NewGrid(rows, cols, func(c grid.Cell) byte {
		if room.OnBorder(c) {
			return island.Wall
		}
		return pick(random, inner)
	})
	for range 1 + random.IntN(3) {
		gate, along := grid.Cell{Row: random.IntN(2) * (rows - 1), Col: 1 + random.IntN(cols-2)}, grid.Cell{Col: 1}
		if random.IntN(2) == 0 {
			gate, along = grid.Cell{Row: 1 + random.IntN(rows-2), Col: random.IntN(2) * (cols - 1)}, grid.Cell{Row: 1}
		}
		for more := true; more; more = random.IntN(3) == 0 {
			g = g.With(pick(random, gates), gate)
			gate = puzzle.Step(gate, along)
		}
	}
	return g.With(island.Treasure, grid.Cell{Row: 1 + random.IntN(rows-2), Col: 1 + random.IntN(cols-2)})
}
