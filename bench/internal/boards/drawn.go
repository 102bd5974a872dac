package boards

import (
	"math"
	"strings"
)

// These painters imitate a person with a brush. Most keep A and B apart, or nearly so,
// because a word that alternates is then tempted to use the few closest cells again and again.

func strokes(count int) func(*sheet) {
	return func(s *sheet) {
		for i := range count {
			s.wander("AB"[i%2], s.between(10, 30), 1)
		}
	}
}

func thickStrokes(s *sheet) {
	for i := range 12 {
		s.wander("AB"[i%2], s.between(20, 60), s.between(2, 3))
	}
}

// wander drags a square brush on a random walk.
func (s *sheet) wander(letter byte, steps, brush int) {
	row, col := s.anywhere()
	for range steps {
		s.fill(row, col, brush, brush, letter)
		row = min(max(row+s.between(-1, 1), 0), s.side-1)
		col = min(max(col+s.between(-1, 1), 0), s.side-1)
	}
}

// bands returns a cross-section of bands of A and of B, with gaps between them.
func (s *sheet) bands() (section string) {
	for i := 0; len(section) < 2*s.side; i++ {
		section += strings.Repeat(string("AB"[i%2]), s.between(1, 3)) + strings.Repeat("Z", s.between(1, 1+s.side/15))
	}
	return section
}

// stripes run across the board, level or aslant.
func stripes(s *sheet) {
	section, slope := s.bands(), s.between(0, 2)
	s.paintEach(func(row, col int) byte { return section[row+col*slope/2] })
}

func rings(s *sheet) {
	section := s.bands()
	midRow, midCol := s.between(s.side/3, 2*s.side/3), s.between(s.side/3, 2*s.side/3)
	s.paintEach(func(row, col int) byte {
		down, across := row-midRow, col-midCol
		return section[int(math.Sqrt(float64(down*down+across*across)))]
	})
}

func crosses(s *sheet) {
	s.placeApart(func(top, left, height, width int, letter byte) {
		brush := s.between(1, 2)
		s.fill(top+height/2, left, brush, width, letter)
		s.fill(top, left+width/2, height, brush, letter)
	}, 5, 5+s.side/7)
}

func rectangles(s *sheet) { s.placeApart(s.fill, 3, 3+s.side/6) }

// placeApart draws up to 12 shapes, of A and B in turn, each in a box that is clear of the others.
func (s *sheet) placeApart(shape func(top, left, height, width int, letter byte), least, most int) {
	for placed, tries := 0, 0; placed < 12 && tries < 500; tries++ {
		height, width := s.between(least, most), s.between(least, most)
		top, left := s.between(0, s.side-height), s.between(0, s.side-width)
		if s.clear(top, left, height, width, 2) {
			shape(top, left, height, width, "AB"[placed%2])
			placed++
		}
	}
}

// chequer is one patch of alternating squares.
func chequer(s *sheet) {
	square, squares := s.between(1, 4), s.between(6, 12)
	top, left := s.between(0, s.side/2), s.between(0, s.side/2)
	for r := range squares {
		for c := range squares {
			s.fill(top+r*square, left+c*square, square, square, "AB"[(r+c)%2])
		}
	}
}

// flood is A nearly everywhere, with a few dabs of B.
func flood(s *sheet) {
	s.fill(0, 0, s.side, s.side, 'A')
	for range s.between(8, 14) {
		s.wander('B', s.between(2, 6), 1)
	}
}
