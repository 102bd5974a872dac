package island

import (
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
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

// NewMap makes a map from its rows, in either case. Any error is a [*grid.Error].
func NewMap(rows ...string) (Map, error) {
	return Map{len(rows), len(rows[0]), strings.ToUpper(strings.Join(rows, ""))}, nil
}

// Rows returns the map's height.
func (m Map) Rows() int { return m.rows }

// Cols returns the map's width.
func (m Map) Cols() int { return m.cols }

// At returns the character at a cell of the map.
func (m Map) At(c grid.Cell) byte { return m.cells[c.Row*m.cols+c.Col] }

// Gates lists the gates in reading order.
func (m Map) Gates() []Gate {
	var gates []Gate
	for row := range m.rows {
		stride := max(m.cols-1, 1)
		if row == 0 || row == m.rows-1 {
			stride = 1
		}
		for col := 0; col < m.cols; col += stride {
			cell := grid.Cell{Row: row, Col: col}
			if sticks, isGate := packOf(m.At(cell)); isGate {
				gates = append(gates, Gate{cell, sticks})
			}
		}
	}
	return gates
}

// String returns the rows, each ended by a line break.
func (m Map) String() string {
	var text strings.Builder
	for start := 0; start < len(m.cells); start += m.cols {
		text.WriteString(m.cells[start : start+m.cols])
		text.WriteByte('\n')
	}
	return text.String()
}

func packOf(char byte) (sticks int, isGate bool) {
	if 'A' <= char && char <= 'Z' {
		return int(char-'A') + 1, true
	}
	return 0, char == EmptyGate
}
