package rows

import (
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Kind says where a character may stand. The zero Kind may stand nowhere.
type Kind uint8

// The bits nest, so that the AND of a row's kinds is the kind of its most demanding cell.
const (
	OnBorder Kind = 0b01
	Anywhere Kind = 0b11
)

// Rules describe one puzzle's cells. They never change.
type Rules struct {
	Kinds     [256]Kind
	Stranger  func(char Span) error // the refusal of a character that is no cell
	Misplaced func(char Span) error // the refusal of an OnBorder cell that lies inside
	Crowded   text.Key              // the refusal of several characters in a cell
	Ragged    text.Key              // the refusal of a row of another width
}

// Kinds makes the table for [Rules] from the characters of each kind.
func Kinds(anywhere, onBorder string) (kinds [256]Kind) {
	for _, char := range []byte(anywhere) {
		kinds[char] = Anywhere
	}
	for _, char := range []byte(onBorder) {
		kinds[char] = OnBorder
	}
	return kinds
}

// kindOf is all the work that a clean row takes: one look-up a cell, and few branches.
func (r *Rules) kindOf(text string) Kind {
	kinds, kind := &r.Kinds, Anywhere
	for ; len(text) >= 4; text = text[4:] {
		kind &= kinds[text[0]] & kinds[text[1]] & kinds[text[2]] & kinds[text[3]]
	}
	for i := range len(text) {
		kind &= kinds[text[i]]
	}
	return kind
}

// A Grid gathers rows into rectangles, one after another in the same block of memory.
type Grid struct {
	Rows, Cols int // so far; Cols may be set ahead, or else the first row sets it

	rules     *Rules
	cells     strings.Builder
	indent    int  // the empty spreadsheet columns left of the first row
	misplaced Span // a cell that is off the border unless its row is the last
}

func NewGrid(rules *Rules, room int) *Grid {
	g := &Grid{rules: rules}
	g.cells.Grow(room)
	return g
}

// Of makes a grid from rows that hold nothing but cells, in either case.
func Of(rules *Rules, rows []string) (*Grid, error) {
	if len(rows) == 0 {
		return nil, &grid.Error{Line: 1, Cause: text.Say("read.noRows")}
	}
	g := NewGrid(rules, min(len(rows), grid.MaxSide)*min(len(rows[0]), grid.MaxSide))
	source, start := strings.Join(rows, "\n"), 0
	for _, row := range rows {
		if err := g.add(Span{source, start, start + len(row)}, g.addCells); err != nil {
			return nil, err
		}
		start += len(row) + 1
	}
	return g, nil
}

// Text is the reverse of [Of]: it ends each row of a rectangle's cells with a line break.
func Text(rows, cols int, cells string) string {
	var text strings.Builder
	text.Grow(len(cells) + rows)
	for start := 0; start < len(cells); start += cols {
		text.WriteString(cells[start : start+cols])
		text.WriteByte('\n')
	}
	return text.String()
}

// Add adds a row whose cells stand side by side, or all apart.
func (g *Grid) Add(row Span) error { return g.add(row, g.addFields) }

// Take returns the finished rectangle's cells, row after row, and starts the next one.
func (g *Grid) Take() (rows, cols int, cells string) {
	rows, cols = g.Rows, g.Cols
	g.Rows, g.Cols, g.misplaced = 0, 0, Span{}
	return rows, cols, g.cells.String()[g.cells.Len()-rows*cols:]
}

func (g *Grid) add(row Span, addSlowly func(Span) error) error {
	if g.Rows == grid.MaxSide {
		return row.BlameLine("read.tooManyRows")
	}
	misplaced, before := g.misplaced, g.cells.Len()
	if g.isClean(row.String()) {
		g.cells.WriteString(row.String())
	} else if err := addSlowly(row); err != nil {
		return err
	}
	switch width := g.cells.Len() - before; {
	case width == 0:
		return row.BlameLine("read.emptyRow")
	case width > grid.MaxSide:
		return row.BlameLine("read.longRow")
	case g.Cols == 0:
		g.Cols = width
	case width != g.Cols:
		return row.BlameLine(g.rules.Ragged, "has", width, "needs", g.Cols)
	}
	if misplaced.Len() > 0 {
		return g.rules.Misplaced(misplaced)
	}
	g.Rows++
	return nil
}

func (g *Grid) isClean(row string) bool {
	if len(row) < 2 || len(row) > grid.MaxSide {
		return false
	}
	last := len(row) - 1
	return g.rules.Kinds[row[0]] != 0 && g.rules.Kinds[row[last]] != 0 && g.rules.kindOf(row[1:last]) == Anywhere
}

// addFields drops the separators, unless that would move cells into other columns.
func (g *Grid) addFields(row Span) error {
	first, rest := row.Field()
	if rest.IsBlank() {
		return g.addCells(first)
	}
	column, last, previousEnd := 0, row.Width()-1, row.start
	for field := range row.Fields() {
		if field.Width() > 1 {
			return g.refuseCrowded(row, field)
		}
		breaks := countAny(row.source[previousEnd:field.start], columnBreaks)
		if g.Rows == 0 && column == 0 {
			g.indent = breaks
		}
		if column == 0 && breaks != g.indent || column > 0 && breaks > 1 {
			return field.Blame("read.emptyCell")
		}
		if err := g.addCell(field, column > 0 && column < last); err != nil {
			return err
		}
		column, previousEnd = column+1, field.end
	}
	return nil
}

// refuseCrowded prefers to blame a character that is no cell at all, as that says more.
func (g *Grid) refuseCrowded(row, field Span) error {
	for other := range row.Fields() {
		if err := g.addCells(other); err != nil {
			return err
		}
	}
	return field.Blame(g.rules.Crowded, "cell", strconv.Quote(field.Excerpt()))
}

func (g *Grid) addCells(field Span) error {
	for i := range min(field.Len(), grid.MaxSide+1) {
		if err := g.addCell(field.From(i), i > 0 && i < field.Len()-1); err != nil {
			return err
		}
	}
	return nil
}

func (g *Grid) addCell(at Span, betweenSides bool) error {
	char := at.source[at.start]
	if 'a' <= char && char <= 'z' {
		char -= 'a' - 'A'
	}
	kind := g.rules.Kinds[char]
	if kind == 0 {
		return g.rules.Stranger(at)
	}
	if kind == OnBorder && betweenSides && g.Rows > 0 && g.misplaced.Len() == 0 {
		g.misplaced = at
	}
	return g.cells.WriteByte(char)
}

func countAny(text, chars string) int {
	count := 0
	for _, char := range chars {
		count += strings.Count(text, string(char))
	}
	return count
}
