package island

import (
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
)

const (
	maxHardness = 9
	shut        = 1 << moveBits // the hardness of a cell that Bob can never enter; a bit above any hardness or move
	never       = 1 << 30       // more days than any route takes
)

// A terrain is a map laid out for searching: one flat array with a ring of shut cells around it, so
// that a cell is an index, its neighbours are at fixed offsets, and no step can leave the array.
// Cell 0 lies in the ring, so 0 can mean "no cell".
type terrain struct {
	hardness  []uint8 // 0 for a corridor or a treasure
	width     int32
	steps     [4]int32 // the offsets of the neighbours
	starts    []start  // they are shut: no route gains by coming back to where it began
	hindrance float64  // for guessPrice
	treasures []spring // every flood starts from these, on day 0
}

type start struct {
	cell, sticks int32
}

// A move is an index into terrain.steps, with these flags.
type move uint8

const (
	stepMask move = 3
	moved    move = 4 // set on every move, so that 0 can mean "none"
	blasted  move = 8 // the move spends a stick
	moveBits      = 4
)

// hardnessOf translates a map's characters; a table is quicker than a chain of comparisons.
var hardnessOf = func() (table [256]uint8) {
	fill(table[:], shut)
	table[Corridor], table[Treasure] = 0, 0
	for hardness := uint8(1); hardness <= maxHardness; hardness++ {
		table['0'+hardness] = hardness
	}
	return table
}()

// load begins a call: it lays the map out and forgets any earlier interruption.
func (s *Solver) load(m Map, starts []Gate) {
	s.stopped = false
	s.hindrance = hindranceOf(m)
	s.width = int32(m.cols + 2)
	s.steps = [4]int32{1, s.width, -1, -s.width}
	s.hardness = reserve(s, s.hardness, (m.rows+2)*(m.cols+2))
	fill(s.hardness, shut)
	s.treasures = reserve(s, s.treasures, strings.Count(m.cells, string(Treasure)))[:0]
	for row := 0; row < m.rows && s.spend(m.cols/4); row++ {
		first := s.index(grid.Cell{Row: row})
		line := m.cells[row*m.cols:][:m.cols]
		translate(s.hardness[first:], line)
		for col := strings.IndexByte(line, Treasure); 0 <= col && col < len(line); col++ {
			if line[col] == Treasure {
				s.treasures = append(s.treasures, spring{cell: first + int32(col)})
			}
		}
	}
	s.starts = s.starts[:0]
	for _, gate := range starts {
		cell := s.index(gate.Cell)
		s.hardness[cell] = shut
		s.starts = append(s.starts, start{cell, int32(gate.Sticks)})
	}
}

// translate stays out of line so that its loop has the registers to itself.
//
//go:noinline
func translate(hardness []uint8, line string) {
	hardness = hardness[:len(line)]
	for col := range len(line) {
		hardness[col] = hardnessOf[line[col]]
	}
}

func (t *terrain) index(c grid.Cell) int32 {
	return int32(c.Row+1)*t.width + int32(c.Col+1)
}

func (t *terrain) place(cell int32) grid.Cell {
	return grid.Cell{Row: int(cell/t.width) - 1, Col: int(cell%t.width) - 1}
}

func (t *terrain) isBlock(cell int32) bool {
	return t.hardness[cell] != 0 && t.hardness[cell] != shut
}
