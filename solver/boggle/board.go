package boggle

import (
	"strings"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/internal/rows"
)

// MaxWord, which is 64, is the most letters that a word may have.
const MaxWord = search.MaxWord

// Blank is a tile with no letter on it.
const Blank = '.'

// A Board is a rectangle of tiles, each a letter from A to Z or [Blank]. It never changes.
type Board struct {
	rows, cols int
	tiles      string // row after row
}

const capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var tileRules = rows.Rules{
	Kinds: rows.Kinds(capitals+string(Blank), ""),
	Stranger: func(char rows.Span) error {
		if strings.ContainsAny(char.String()[:1], "*$#") {
			return char.Refuse("read.board.mapCell")
		}
		return char.Refuse("read.board.tile")
	},
	Crowded: "read.board.crowded",
	Ragged:  "read.board.ragged",
}

// NewBoard makes a board from its rows, in either case. Any error is a [*grid.Error].
func NewBoard(lines ...string) (Board, error) {
	cells, err := rows.Of(&tileRules, lines)
	if err != nil {
		return Board{}, err
	}
	return takeBoard(cells), nil
}

func takeBoard(cells *rows.Grid) Board {
	height, width, text := cells.Take()
	return Board{height, width, text}
}

// Rows returns the board's height.
func (b Board) Rows() int { return b.rows }

// Cols returns the board's width.
func (b Board) Cols() int { return b.cols }

// At returns the tile at a cell of the board, and [Blank] for a cell that is off it.
func (b Board) At(c grid.Cell) byte {
	if c.Row < 0 || c.Row >= b.rows || c.Col < 0 || c.Col >= b.cols {
		return Blank
	}
	return b.tiles[c.Row*b.cols+c.Col]
}

// Jump returns the cost of a jump between two cells: the moves that a chess king would need.
func Jump(from, to grid.Cell) int {
	return max(from.Row-to.Row, to.Row-from.Row, from.Col-to.Col, to.Col-from.Col)
}

// String returns the rows, each ended by a line break.
func (b Board) String() string { return rows.Text(b.rows, b.cols, b.tiles) }
