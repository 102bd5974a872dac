package puzzle

import (
	"io"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// SmallestMap is the least side of a map: a border all round, and a cell inside.
const SmallestMap = 3

var Island = Define("island", Format{
	Read: func(input io.Reader) (p Puzzle, err error) {
		maps, err := island.Read(input)
		for _, m := range maps {
			p.Grids = append(p.Grids, strings.Fields(m.String()))
		}
		return p, err
	},
	Write: func(p Puzzle) string {
		maps := make([]island.Map, len(p.Grids))
		for i, g := range p.Grids {
			maps[i] = g.Map()
		}
		return island.Format(maps...)
	},
	Valid: func(g Grid) bool {
		m, err := island.NewMap(g...)
		return err == nil && min(m.Rows(), m.Cols()) >= SmallestMap && g.Equal(strings.Fields(m.String()))
	},
})

// Map gives a Chimp Island grid to the solver.
func (g Grid) Map() island.Map { return must(island.NewMap(g...)) }

func IsBlock(char byte) bool { return '1' <= char && char <= '9' }

// Hardness returns the days that it takes to dig through a block.
func Hardness(block byte) int { return int(block - '0') }

// GateChars holds the character of each gate, indexed by the sticks in its pack.
const GateChars = "#ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func IsGate(char byte) bool { return strings.IndexByte(GateChars, char) >= 0 }

// Sticks returns the dynamite in a gate's pack. Any other character holds none.
func Sticks(char byte) int { return max(strings.IndexByte(GateChars, char), 0) }

// Reached returns a byte for each cell of a map, in reading order: 1 if a gate leads there, and 0 if none does.
func (g Grid) Reached() []byte {
	reached := make([]byte, g.Rows()*g.Cols())
	for i, isReached := range island.Reachable(g.Map()) {
		if isReached {
			reached[i] = 1
		}
	}
	return reached
}

// EmptyMap returns one open room with a wall around it. Each side must be 3 at least.
func EmptyMap(rows, cols int) Grid {
	wall := string(island.Wall)
	g := slices.Repeat(Grid{wall + strings.Repeat(string(island.Corridor), cols-2) + wall}, rows)
	g[0] = strings.Repeat(wall, cols)
	g[rows-1] = g[0]
	return g
}

// ResizeMap moves the right and bottom borders in or out. Their gates go with them, since a gate must be on the border.
func ResizeMap(g Grid, rows, cols int) Grid {
	resized, kept := EmptyMap(rows, cols), min(cols, g.Cols())-1
	move := func(from, to int) { resized[to] = g[from][:kept] + resized[to][kept:cols-1] + g[from][g.Cols()-1:] }
	for row := range min(rows, g.Rows()) - 1 {
		move(row, row)
	}
	move(g.Rows()-1, rows-1)
	return resized
}

// WithPacks returns the map with so many sticks at every gate.
func (g Grid) WithPacks(sticks int) Grid {
	return NewGrid(g.Rows(), g.Cols(), func(c grid.Cell) byte {
		if char := g.At(c); !IsGate(char) {
			return char
		}
		return GateChars[sticks]
	})
}
