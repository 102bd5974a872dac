package boggle

import (
	"fmt"
	"io"
	"strings"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/internal/rows"
)

// A Puzzle is a board with the words to spell on it.
type Puzzle struct {
	Board Board
	Words []string
}

// Read reads a puzzle in the judge's format: the board's size, its rows, the number of words, and the words.
//
// It also takes what people type and paste: either case, tiles set apart, a rectangle, headings, missing counts,
// lost line breaks, and the sample output below. A board alone gives a puzzle with no words. Words come back in
// upper case. Any error about the text is a [*grid.Error].
func Read(r io.Reader) (Puzzle, error) {
	text, err := rows.Read(r)
	if err != nil {
		return Puzzle{}, err
	}
	text = skipHeadings(text)
	height, width, rest, hasSize := text.Size()
	var board Board
	if side, square := squareOnOneLine(text); hasSize {
		board, rest, err = readSizedBoard(text, rest, height, width)
	} else if square {
		board, rest, err = readSizedBoard(text, text, side, side)
	} else {
		board, rest, err = readBareBoard(text)
	}
	if err != nil {
		return Puzzle{}, err
	}
	words, err := readWords(rest, rows.Most(r))
	if err != nil {
		return Puzzle{}, err
	}
	return Puzzle{board, words}, nil
}

// String writes the puzzle in the judge's format, which [Read] reads back.
func (p Puzzle) String() string {
	var text strings.Builder
	fmt.Fprint(&text, p.Board.rows)
	if p.Board.cols != p.Board.rows {
		fmt.Fprint(&text, " ", p.Board.cols)
	}
	fmt.Fprintf(&text, "\n%s%d\n", p.Board, len(p.Words))
	for _, word := range p.Words {
		text.WriteString(word)
		text.WriteByte('\n')
	}
	return text.String()
}

// skipHeadings drops the prose above the puzzle, but never a line that could be a part of the board.
func skipHeadings(text rows.Span) rows.Span {
	for {
		line, rest := text.FilledLine()
		if _, _, _, hasSize := text.Size(); hasSize || !line.IsHeading() {
			return text
		}
		if startsWithBoard(line.AfterHeading()) {
			return text.AfterHeading()
		}
		if _, _, _, sizeFollows := rest.Size(); !sizeFollows && !line.IsLabel() && couldBeRow(line, rest) {
			return text
		}
		text = rest
	}
}

// startsWithBoard reports whether a line holds a size and then a row, because line breaks were lost.
func startsWithBoard(line rows.Span) bool {
	_, width, rest, hasSize := line.Size()
	row, _ := rest.Field()
	return hasSize && row.Len() == width && !rest.IsBlank()
}

// couldBeRow reports whether a line of prose might be the first row of a board with no size, perhaps mistyped.
func couldBeRow(line, rest rows.Span) bool {
	next, _ := rest.FilledLine()
	first, more := line.Field()
	fits := line.Width() == next.Width() || first.Width() == next.Width()
	return fits || next.Len() == 0 || holdsRows(line) || more.IsBlank() && (!startsBlank(rest) || refuseOneString(line) != nil)
}

// holdsRows reports whether a line starts with two rows, because line breaks were lost.
func holdsRows(line rows.Span) bool {
	first, rest := line.Field()
	second, _ := rest.Field()
	return first.Width() > 1 && first.Width() == second.Width()
}

// squareOnOneLine reports whether the first line is just the rows of a square board, as in "PERS LATG SINE TERS".
// Two pairs, as in "Qu Th", are more likely tiles, and a line of mixed case is more likely a title.
func squareOnOneLine(text rows.Span) (side int, square bool) {
	line, _ := text.FilledLine()
	first, _ := line.Field()
	side, count := first.Width(), 0
	for row, rest := line.Field(); row.Len() > 0; row, rest = rest.Field() {
		if count++; row.Width() != side {
			return 0, false
		}
	}
	chars := line.String()
	return side, count == side && side > 2 && (chars == strings.ToUpper(chars) || chars == strings.ToLower(chars))
}

func readSizedBoard(size, text rows.Span, height, width int) (Board, rows.Span, error) {
	size, _ = size.Field()
	if min(height, width) < 1 || max(height, width) > grid.MaxSide {
		return Board{}, text, size.Blame("read.board.size")
	}
	cutRow := rows.Span.FilledLine
	besideSize, _ := text.Line()
	first, _ := text.FilledLine()
	firstField, _ := first.Field()
	allApart := firstField.Width() == 1 && first.Width() == height*width
	if !allApart && (!besideSize.IsBlank() || holdsRows(first)) {
		cutRow = rows.Span.Field
	}
	tiles := rows.NewGrid(&tileRules, min(height*width, text.Len()))
	tiles.Cols = width
	if row, _ := cutRow(text); row.Width() == height*width || fitsWithQu(row, height*width) {
		tiles.Cols = height * width // the whole board is one string
	}
	for tiles.Rows*tiles.Cols < height*width {
		var row rows.Span
		row, text = cutRow(text)
		if row.Len() == 0 || isCount(row) {
			return Board{}, text, size.Blame("read.board.fewRows", "promised", height, "has", tiles.Rows)
		}
		if fitsWithQu(row, tiles.Cols) {
			return Board{}, text, blameQu(row)
		}
		if err := tiles.Add(row); err != nil {
			return Board{}, text, err
		}
	}
	if next, _ := cutRow(text); continuesBoard(next, tiles.Cols) && !startsBlank(text) {
		return Board{}, text, next.BlameLine("read.board.wordOrExtraRow", "promised", height)
	}
	_, _, letters := tiles.Take()
	return Board{height, width, letters}, text, nil
}

// readBareBoard reads a board with no size above it. It ends at a blank line, a label or the number of words.
func readBareBoard(text rows.Span) (Board, rows.Span, error) {
	if err := refuseOneString(text); err != nil {
		return Board{}, text, err
	}
	tiles := rows.NewGrid(&tileRules, 0)
	first, _ := text.FilledLine()
	for row, rest := text.FilledLine(); ; row, rest = text.Line() {
		if tiles.Rows > 0 && (row.IsBlank() || row.IsLabel() || isCount(row)) {
			break
		}
		if tiles.Rows == 1 && fitsWithQu(first, row.Width()) {
			return Board{}, text, blameQu(first)
		}
		if tiles.Rows < tiles.Cols && fitsWithQu(row, tiles.Cols) { // below a square, it is more likely a word
			return Board{}, text, blameQu(row)
		}
		if err := tiles.Add(row); err != nil {
			return Board{}, text, err
		}
		text = rest
	}
	if next, _ := text.FilledLine(); tiles.Rows != tiles.Cols && continuesBoard(next, tiles.Cols) {
		return Board{}, text, next.BlameLine("read.board.wordOrRow", "rows", tiles.Rows, "columns", tiles.Cols)
	}
	err := refuseUnfolded(first, tiles.Rows, tiles.Cols)
	return takeBoard(tiles), text, err
}

func continuesBoard(line rows.Span, width int) bool {
	first, _ := line.Field()
	_, isNumber := first.Number()
	return line.Width() == width && !isNumber && !line.IsLabel()
}

func isCount(line rows.Span) bool {
	first, rest := line.Field()
	second, _ := rest.Field()
	_, isNumber := first.Number()
	return isNumber && second.Len() != 1 // "4 E D F" is a row with a slip in it
}

func startsBlank(text rows.Span) bool {
	line, _ := text.Line()
	return line.IsBlank()
}
