package search

// Where each letter is.
//
// Only the cells of one letter can stand at a position of the word. So those cells are numbered
// 0, 1, 2… in reading order, and every table is indexed by position and number. In that order a
// row's cells are consecutive and sorted by column, which lets a window be cut out by bisection.

// A Letter holds the cells that bear it. All positions of the word with that letter share it.
type Letter struct {
	Spots []Spot   // by number
	Box   Box      // the least that holds them
	lines [2]lines // the numbers row by row, and column by column
	ranks []int32  // for each tile, how many of the cells come before it; may be nil
}

// lines groups a letter's numbers by row or by column.
type lines struct {
	numbers []int32
	start   []int32 // where each line begins in numbers, and where the last one ends
}

func (l *lines) at(line int) []int32 { return l.numbers[l.start[line]:l.start[line+1]] }
func (l *lines) count() int          { return len(l.start) - 1 }

// NewLetter takes cells of the task's board, in reading order.
func (t *Task) NewLetter(spots []Spot, p *Progress) *Letter {
	p.Count(t.Rows + t.Cols)
	return &Letter{Spots: spots, Box: BoxOf(spots), lines: [2]lines{group(spots, Row, t.Rows, p), group(spots, Col, t.Cols, p)}}
}

// group sorts cells into the count lines of an axis, by counting.
func group(spots []Spot, axis, count int, p *Progress) lines {
	l := lines{numbers: make([]int32, len(spots)), start: make([]int32, count+1)}
	for n := 0; n < len(spots) && p.SpendOnCell(n); n++ {
		l.start[spots[n][axis]]++
	}
	for line := range count {
		l.start[line+1] += l.start[line]
	}
	// Each entry now marks the end of its line. Filling from the back moves it to the start.
	for n := len(spots) - 1; n >= 0 && !p.Over() && p.SpendOnCell(n); n-- {
		line := spots[n][axis]
		l.start[line]--
		l.numbers[l.start[line]] = int32(n)
	}
	return l
}

// NumberOf takes one of the letter's cells.
func (l *Letter) NumberOf(at Spot) int {
	start := l.lines[Row].start
	return l.bisect(int(start[at[Row]]), int(start[at[Row]+1]), int(at[Col]))
}

// Has reports whether a spot, on the board or off it, is one of the letter's cells.
func (l *Letter) Has(at Spot) bool {
	if !l.Box.Has(at) {
		return false
	}
	n := l.NumberOf(at)
	return n < len(l.Spots) && l.Spots[n] == at
}

// bisect returns the first of a row's numbers, from first to end, that is not left of a column.
func (l *Letter) bisect(first, end, col int) int {
	for first < end {
		if middle := (first + end) / 2; int(l.Spots[middle][Col]) < col {
			first = middle + 1
		} else {
			end = middle
		}
	}
	return first
}

// RankCells spares a long search the bisections of its windows, where the memory for that is small. It changes no window's cells.
func (t *Task) RankCells(p *Progress) {
	const mostTiles = 1 << 16
	tiles := t.Rows * t.Cols
	for _, l := range t.Letters {
		if l.ranks != nil || tiles > mostTiles || len(l.Spots) <= few {
			continue
		}
		l.ranks = make([]int32, tiles+1)
		for _, at := range l.Spots {
			l.ranks[t.Tile(at)+1] = 1
		}
		for tile := range tiles {
			l.ranks[tile+1] += l.ranks[tile]
		}
		p.Spend(tiles)
	}
}
