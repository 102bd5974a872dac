package boards

import "math/rand/v2"

// A sheet is a square of cells to paint on. Paint that falls outside it is lost.
type sheet struct {
	side   int
	cells  []byte
	random *rand.Rand
}

func newSheet(side int, background byte, random *rand.Rand) *sheet {
	s := &sheet{side, make([]byte, side*side), random}
	s.fill(0, 0, side, side, background)
	return s
}

func (s *sheet) rows() []string {
	rows := make([]string, s.side)
	for r := range rows {
		rows[r] = string(s.cells[r*s.side:][:s.side])
	}
	return rows
}

// between returns a random number from low to high, both included.
func (s *sheet) between(low, high int) int { return low + s.random.IntN(high-low+1) }

func (s *sheet) anywhere() (row, col int) { return s.random.IntN(s.side), s.random.IntN(s.side) }

func (s *sheet) inside(row, col int) bool { return min(row, col) >= 0 && max(row, col) < s.side }

func (s *sheet) fill(top, left, height, width int, letter byte) {
	for r := max(top, 0); r < min(top+height, s.side); r++ {
		for c := max(left, 0); c < min(left+width, s.side); c++ {
			s.cells[r*s.side+c] = letter
		}
	}
}

// clear reports whether a rectangle, and a margin of gap cells around it, holds nothing but Z.
func (s *sheet) clear(top, left, height, width, gap int) bool {
	for r := max(top-gap, 0); r < min(top+height+gap, s.side); r++ {
		for c := max(left-gap, 0); c < min(left+width+gap, s.side); c++ {
			if s.cells[r*s.side+c] != 'Z' {
				return false
			}
		}
	}
	return true
}

// paintEach asks for the letter of every cell.
func (s *sheet) paintEach(letterAt func(row, col int) byte) {
	for i := range s.cells {
		s.cells[i] = letterAt(i/s.side, i%s.side)
	}
}
