package island

import (
	"iter"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/internal/rows"
)

// The cells of a map, besides the blocks '1' to '9' and the gates 'A' to 'Z', which hold 1 to 26 sticks.
const (
	Wall      = '*'
	Corridor  = '.'
	Treasure  = '$'
	EmptyGate = '#'
)

// MaxSticks is the size of the largest pack of dynamite.
const MaxSticks = 26

// A Map is a rectangular maze whose gates all lie on its border. It never changes.
type Map struct {
	rows, cols int
	cells      string // row after row
}

// A Gate is a way in, with its pack of dynamite.
type Gate struct {
	Cell   grid.Cell
	Sticks int
}

const innerCells, gateCells = "*.$123456789", "#ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var cellRules = rows.Rules{
	Kinds:     rows.Kinds(innerCells, gateCells),
	Stranger:  func(char rows.Span) error { return char.Refuse("read.map.cell") },
	Misplaced: func(char rows.Span) error { return char.Blame("read.map.innerGate", "gate", char.String()[:1]) },
	Crowded:   "read.map.crowded",
	Ragged:    "read.map.ragged",
}

// NewMap makes a map from its rows, in either case. Any error is a [*grid.Error].
func NewMap(lines ...string) (Map, error) {
	cells, err := rows.Of(&cellRules, lines)
	if err != nil {
		return Map{}, err
	}
	return takeMap(cells), nil
}

func takeMap(cells *rows.Grid) Map {
	height, width, text := cells.Take()
	return Map{height, width, text}
}

// Rows returns the map's height.
func (m Map) Rows() int { return m.rows }

// Cols returns the map's width.
func (m Map) Cols() int { return m.cols }

// At returns the character at a cell of the map, and [Wall] for a cell that is off it.
func (m Map) At(c grid.Cell) byte {
	if !m.has(c) {
		return Wall
	}
	return m.cells[c.Row*m.cols+c.Col]
}

func (m Map) has(c grid.Cell) bool {
	return 0 <= c.Row && c.Row < m.rows && 0 <= c.Col && c.Col < m.cols
}

// Gates lists the gates in reading order.
func (m Map) Gates() []Gate {
	var gates []Gate
	for cell := range m.border() {
		if sticks, isGate := packOf(m.At(cell)); isGate {
			gates = append(gates, Gate{cell, sticks})
		}
	}
	return gates
}

// border yields the outermost cells in reading order.
func (m Map) border() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for row := range m.rows {
			stride := max(m.cols-1, 1)
			if row == 0 || row == m.rows-1 {
				stride = 1
			}
			for col := 0; col < m.cols; col += stride {
				if !yield(grid.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// String returns the rows, each ended by a line break.
func (m Map) String() string { return rows.Text(m.rows, m.cols, m.cells) }

func packOf(char byte) (sticks int, isGate bool) {
	if 'A' <= char && char <= 'Z' {
		return int(char-'A') + 1, true
	}
	return 0, char == EmptyGate
}
