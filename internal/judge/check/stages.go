package check

// The inputs. All obey the statements, and each is aimed at a mistake that people make.

import (
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/examples"
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/stress"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// Stages are their names, in order.
var Stages = [...]string{"sample", "edge cases", "small puzzles", "largest sizes"}

type stage struct {
	name   string
	inputs []puzzle.Puzzle
}

func stages(kind puzzle.Kind, random *generate.Random) []stage {
	sample := examples.For(kind)[0].Puzzle
	if kind == puzzle.Boggle {
		return []stage{
			{Stages[0], []puzzle.Puzzle{board(strings.Join(sample.Grid(), " "), "HELLO FADED GRADED DEGRADED GRANDDADDY")}},
			{Stages[1], edgeBoards()},
			{Stages[2], smallBoards(random, 120)},
			{Stages[3], largeBoards(random)},
		}
	}
	return []stage{
		{Stages[0], []puzzle.Puzzle{maps(sample.Grid(), strings.Fields("***** *$3** *.2** ***#*"))}},
		{Stages[1], edgeMaps()},
		{Stages[2], smallMaps(random, 30)},
		{Stages[3], largeMaps(random)},
	}
}

func board(rows, words string) puzzle.Puzzle { return puzzle.Sketch(puzzle.Boggle, words, rows) }

func maps(grids ...puzzle.Grid) puzzle.Puzzle {
	return puzzle.Puzzle{Kind: puzzle.Island, Grids: grids}
}

func edgeBoards() []puzzle.Puzzle {
	const snake = "ABCDEFGHIJKLMNOPQRST"
	return []puzzle.Puzzle{
		board("A", "A B AA"),                               // one tile
		board("AX XZ", "AZ ZA AZA ZZ"),                     // a diagonal, the last letter, a tile twice
		board("ABXX XXXX XXXX XXXA", "ABA AA BAA AB"),      // reuse would be shorter
		board("ABXXX XXXXX XXBXX XXXXX XXXXC", "ABC"),      // the nearest letter is a trap
		board("AXXA XXXX XXXX XXBX", "AB BA AAAB"),         // the first start is not the only one
		board("AAA AAA AAA", "AAAAAAAAA AAAAAAAAAA A"),     // every tile, and one too many
		board("ABCDE JIHGF KLMNO TSRQP UVWXY", snake+" Z"), // the longest word
	}
}

// smallBoards asks several words of each board, since state can be left over from one word to the next.
func smallBoards(random *generate.Random, count int) (inputs []puzzle.Puzzle) {
	for range count {
		p := stress.Small(puzzle.Boggle, random)
		for range 7 {
			p.Words = append(p.Words, wordFrom(p.Grid(), random, 2+random.IntN(5), stress.Filler))
		}
		inputs = append(inputs, p)
	}
	return inputs
}

// wordFrom draws its letters from the board, so it is usually possible. It avoids one letter if it can.
func wordFrom(g puzzle.Grid, random *generate.Random, length int, avoid byte) string {
	tiles := strings.Join(g, "")
	if others := strings.ReplaceAll(tiles, string(avoid), ""); others != "" {
		tiles = others
	}
	word := make([]byte, length)
	for i := range word {
		word[i] = tiles[random.IntN(len(tiles))]
	}
	return string(word)
}

// largeBoards are random, as the statement's are. Boards of few letters would be too hard for any contest program.
func largeBoards(random *generate.Random) (inputs []puzzle.Puzzle) {
	const longestWord = 20
	for _, size := range [][2]int{{10, 100}, {10, 100}, {100, 10}} {
		side, count := size[0], size[1]
		g := puzzle.NewGrid(side, side, func(grid.Cell) byte { return byte('A' + random.IntN(26)) })
		p := puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{g}}
		for len(p.Words) < count {
			one := p
			one.Words = []string{wordFrom(g, random, min(1+random.IntN(2*longestWord), longestWord), 0)}
			if !solve(one).GaveUp {
				p.Words = append(p.Words, one.Word())
			}
		}
		inputs = append(inputs, p)
	}
	return inputs
}

// tunnel is a map of one corridor from a gate to the treasure.
func tunnel(gate byte, cells string) puzzle.Grid {
	wall := strings.Repeat("*", len(cells)+3)
	return puzzle.Grid{wall, string(gate) + cells + "$*", wall}
}

// packMaps have one block more than each pack has sticks, and just as many.
func packMaps() (grids []puzzle.Grid) {
	for sticks, gate := range []byte(puzzle.GateChars) {
		grids = append(grids, tunnel(gate, strings.Repeat("2", sticks+1)), tunnel(gate, strings.Repeat("3", sticks)))
	}
	return grids
}

func edgeMaps() (inputs []puzzle.Puzzle) {
	singles := []puzzle.Grid{
		tunnel('#', ""),          // the smallest map
		tunnel('#', "123456789"), // every hardness
		tunnel('A', "9"),
		tunnel('A', "1.2.9"),                      // blasting too early
		strings.Fields("Z** *$* ***"),             // a gate in a corner leads nowhere
		strings.Fields("*C##* ***9* ***$* *****"), // other gates are shut
		strings.Fields("*A#** *99$* *****"),       // and their packs cannot be taken
		strings.Fields("*A*A** *9999* ****$* ******"),
		strings.Fields("****** A1.9$* *.**** ******"),
		strings.Fields("******* *1..*** A**.9$* *2..*** *******"),
		strings.Fields("*#**** *.***A *1$.9* ******"),
	}
	for _, g := range singles {
		inputs = append(inputs, maps(g))
	}
	// Then all together both ways round, so that each follows a larger and a smaller, a quicker and a slower one.
	both := append(slices.Clone(singles), singles...)
	slices.Reverse(both[len(singles):])
	return append(inputs, maps(both...), maps(packMaps()...))
}

func smallMaps(random *generate.Random, count int) (inputs []puzzle.Puzzle) {
	for range count {
		p := maps()
		for range 30 {
			p.Grids = append(p.Grids, stress.Small(puzzle.Island, random).Grid())
		}
		inputs = append(inputs, p)
	}
	return inputs
}

// largeMaps come two to an input, which leaves a plain, right program well inside the time limit.
func largeMaps(random *generate.Random) (inputs []puzzle.Puzzle) {
	const side = 100
	for _, size := range [][2]int{{3, side}, {side, 3}, {side, side}, {side, side}, {side, side}} {
		rows, cols := size[0], size[1]
		far := stress.Map(random, rows, cols)
		far = far.With('9', far.Find(island.Treasure)...).With(island.Treasure, grid.Cell{Row: rows - 2, Col: cols - 2})
		inputs = append(inputs, maps(stress.Map(random, rows, cols), far.With('Z', grid.Cell{Col: 1})))
	}
	open := puzzle.EmptyMap(side, side).With('#', grid.Cell{Col: 1}).With(island.Treasure, grid.Cell{Row: side - 2, Col: side - 2})
	return append(inputs, maps(open), maps(tunnel('#', strings.Repeat("9", side-3)), windingRock(side)))
}

// windingRock has the longest route that there can be, through the hardest blocks, to overflow a small "infinity".
func windingRock(side int) puzzle.Grid {
	room := puzzle.EmptyMap(side, side)
	g := puzzle.NewGrid(side, side, func(c grid.Cell) byte {
		gap := 1
		if c.Row%4 == 2 {
			gap = side - 2
		}
		if room.OnBorder(c) || c.Row%2 == 0 && c.Col != gap {
			return island.Wall
		}
		return '9'
	})
	return g.With('B', grid.Cell{Row: 1}).With(island.Treasure, grid.Cell{Row: side - 3, Col: side / 2})
}
