package boards

import "slices"

// blobs packs the board with clumps, each too small for a long word and gap cells from the next.
func blobs(letters string, largest, gap int) func(*sheet) {
	return func(s *sheet) {
		for _, seed := range s.random.Perm(len(s.cells)) {
			for _, cell := range s.growBlob(seed, s.between(largest/2, largest), gap) {
				s.cells[cell] = letters[s.random.IntN(len(letters))]
			}
		}
	}
}

func (s *sheet) growBlob(seed, size, gap int) []int {
	if !s.clear(seed/s.side, seed%s.side, 1, 1, gap) {
		return nil
	}
	blob := []int{seed}
	for tries := 0; len(blob) < size && tries < 20*size; tries++ {
		from := blob[s.random.IntN(len(blob))]
		step := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[s.random.IntN(4)]
		row, col := from/s.side+step[0], from%s.side+step[1]
		if s.inside(row, col) && s.clear(row, col, 1, 1, gap) && !slices.Contains(blob, row*s.side+col) {
			blob = append(blob, row*s.side+col)
		}
	}
	return blob
}

// tiles repeats one small rectangle of A.
func tiles(s *sheet) {
	height, width, gap := s.between(3, 4), s.between(3, 4), s.between(1, 3)
	for top := 0; top < s.side; top += height + gap {
		for left := 0; left < s.side; left += width + gap {
			s.fill(top, left, height, width, 'A')
		}
	}
}

// lopsided is A, with B on about one cell in a hundred.
func lopsided(s *sheet) {
	s.fill(0, 0, s.side, s.side, 'A')
	for _, cell := range s.random.Perm(len(s.cells))[:len(s.cells)/100] {
		s.cells[cell] = 'B'
	}
}

// scatter puts so many cells of A, of B and so on at random.
func scatter(counts ...int) func(*sheet) {
	return func(s *sheet) {
		free := s.random.Perm(len(s.cells))
		for letter, count := range counts {
			for _, cell := range free[:count] {
				s.cells[cell] = 'A' + byte(letter)
			}
			free = free[count:]
		}
	}
}
