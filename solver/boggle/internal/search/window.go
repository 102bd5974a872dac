package search

const few = 32 // so few cells are quicker to look at than to rule out

// A Run is a letter's numbers from First up to, but not including, End.
type Run struct{ First, End int }

// Work is the cost of finding a run and looking at its cells.
func (r Run) Work() int { return LineWork + (r.End-r.First)*CellWork }

// Rows returns the cells in the rows from top to bottom, of which some may be off the board.
func (l *Letter) Rows(top, bottom int) Run {
	rows := &l.lines[Row]
	return Run{int(rows.start[max(top, 0)]), int(rows.start[min(bottom+1, rows.count())])}
}

// A Window finds the cells near a spot. It keeps its memory from one call to the next.
type Window struct{ runs []Run }

// Around returns runs that hold every cell of a letter within reach of a spot, and perhaps others.
// They last until the next call. If whole is true, they hold all the letter's cells.
func (w *Window) Around(l *Letter, from Spot, reach int) (runs []Run, whole bool) {
	runs, reach = w.runs[:0], max(reach, 0)
	row, col := int(from[Row]), int(from[Col])
	top, bottom := max(row-reach, 0), min(row+reach, l.lines[Row].count()-1)
	switch band := l.Rows(top, bottom); {
	case len(l.Spots) <= few:
		runs = append(runs, Run{0, len(l.Spots)})
	case band.End-band.First <= bottom-top+1:
		runs = append(runs, band)
	case l.ranks != nil:
		cols := l.lines[Col].count()
		left, right := max(col-reach, 0), min(col+reach+1, cols)
		for r := top; r <= bottom; r++ {
			if first, end := l.ranks[r*cols+left], l.ranks[r*cols+right]; first < end {
				runs = append(runs, Run{int(first), int(end)})
			}
		}
	default:
		for r := top; r <= bottom; r++ {
			line := l.Rows(r, r)
			first := l.bisect(line.First, line.End, col-reach)
			runs = append(runs, Run{first, l.bisect(first, line.End, col+reach+1)})
		}
	}
	w.runs = runs
	cells := 0
	for _, r := range runs {
		cells += r.End - r.First
	}
	return runs, cells == len(l.Spots)
}
