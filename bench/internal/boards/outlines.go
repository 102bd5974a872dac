package boards

import (
	"math"
	"math/rand/v2"
	"strings"
)

// These painters keep three letters in shapes that lie apart. A word goes round and round between them,
// and the cells that face the other shapes are too few for it: the corner of a frame, or the edge of a spray.

// frames are outlines of rectangles, as the page's own tool draws them.
func frames(s *sheet) {
	for i := range s.between(3, 5) {
		height, width := s.between(3, 3+s.side/3), s.between(3, 3+s.side/3)
		top, left, letter := s.between(0, s.side-height), s.between(0, s.side-width), "ABC"[i%3]
		s.fill(top, left, 1, width, letter)
		s.fill(top+height-1, left, 1, width, letter)
		s.fill(top, left, height, 1, letter)
		s.fill(top, left+width-1, height, 1, letter)
	}
}

// ovals are outlines of ellipses.
func ovals(s *sheet) {
	for i := range s.between(3, 5) {
		row, col := s.anywhere()
		down, across := float64(s.between(3, s.side/5)), float64(s.between(3, s.side/5))
		for angle := 0.0; angle < 2*math.Pi; angle += 0.02 {
			s.fill(row+int(math.Round(down*math.Sin(angle))), col+int(math.Round(across*math.Cos(angle))), 1, 1, "ABC"[i%3])
		}
	}
}

// triangles are outlines with their corners anywhere in a third of the board.
func triangles(s *sheet) {
	for i := range s.between(3, 5) {
		top, left := s.between(0, 2*s.side/3), s.between(0, 2*s.side/3)
		var rows, cols [3]int
		for k := range 3 {
			rows[k], cols[k] = top+s.between(0, s.side/3), left+s.between(0, s.side/3)
		}
		for k := range 3 {
			down, across := rows[(k+1)%3]-rows[k], cols[(k+1)%3]-cols[k]
			for step := range s.side {
				s.fill(rows[k]+down*step/s.side, cols[k]+across*step/s.side, 1, 1, "ABC"[i%3])
			}
		}
	}
}

// blocks are filled rectangles, which may overlap.
func blocks(s *sheet) {
	for i := range s.between(3, 6) {
		row, col := s.anywhere()
		s.fill(row, col, s.between(3, 4+s.side/5), s.between(3, 4+s.side/5), "ABC"[i%3])
	}
}

// spray is puffs of dots, thickest in the middle.
func spray(s *sheet) {
	for i := range s.between(3, 6) {
		row, col := s.anywhere()
		spread := float64(s.between(3, 9))
		for range s.between(50, 130) {
			s.fill(row+int(s.random.NormFloat64()*spread), col+int(s.random.NormFloat64()*spread), 1, 1, "ABC"[i%3])
		}
	}
}

// gradient has A thinning out from the left and B from the right, with a few Cs anywhere.
func gradient(s *sheet) {
	fade := float64(s.between(s.side/12, s.side/5))
	s.paintEach(func(_, col int) byte {
		switch chance := s.random.Float64(); {
		case chance < math.Exp(-float64(col)/fade):
			return 'A'
		case chance > 1-math.Exp(-float64(s.side-1-col)/fade)/4:
			return 'B'
		}
		return 'Z'
	})
	for range s.between(20, 40) {
		row, col := s.anywhere()
		s.fill(row, col, 1, 1, 'C')
	}
}

// bricks are a wall of three letters, in which every other row is set off by half a brick.
func bricks(s *sheet) {
	height, width, mortar := s.between(2, 8), s.between(4, 14), s.between(1, 3)
	for row := 0; row*(height+mortar) < s.side; row++ {
		for k := 0; k*(width+mortar) < s.side+width; k++ {
			s.fill(row*(height+mortar), k*(width+mortar)-row%2*width/2, height, width, "ABC"[(row+k)%3])
		}
	}
}

// countries gives each cell the letter of the nearest of a few capitals.
func countries(s *sheet) {
	var capitals [][2]int
	for range s.between(6, 9) {
		row, col := s.anywhere()
		capitals = append(capitals, [2]int{row, col})
	}
	s.paintEach(func(row, col int) (letter byte) {
		least := math.MaxInt
		for i, at := range capitals {
			if away := (row-at[0])*(row-at[0]) + (col-at[1])*(col-at[1]); away < least {
				letter, least = "ABCZ"[i%4], away
			}
		}
		return letter
	})
}

// doubled returns words of 20 letters that repeat a pattern of A, B and C, in which many letters come twice or more.
func doubled(random *rand.Rand, count int) (words []string) {
	for len(words) < count {
		period, letter := "", random.IntN(3)
		for range 2 + random.IntN(3) {
			letter = (letter + 1 + random.IntN(2)) % 3
			period += strings.Repeat("ABC"[letter:letter+1], []int{1, 1, 1, 2, 2, 2, 3, 5}[random.IntN(8)])
		}
		words = append(words, repeat(period, 20))
	}
	return words
}
