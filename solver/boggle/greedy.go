package boggle

// A fair path, quickly.
//
// Always take the free cell that looks best: the nearest, or once the table is there, the one with
// the least jump + rest. The word is possible, so a free cell is always left and the path is legal.
// It need not be shortest, but it often meets the table's bound, and then the search is over.

// walkFromSeveralStarts offers paths from starts spread over the board, more of them the commoner
// the first letter is. Among common letters one of them often has no jump longer than 1, which
// cannot be beaten, and so the table is never needed.
func (s *search) walkFromSeveralStarts() {
	const mostWalks, leastStride = 64, 32
	starts := len(s.letters[0].spots)
	for n := 0; n < starts && !s.over(); n += max(starts/mostWalks, leastStride) {
		s.walkFrom(n)
	}
}

// walkFromBestStart offers a path from the start that the table likes best.
func (s *search) walkFromBestStart() {
	start, _ := s.cheapest(0)
	s.walkFrom(start)
}

// walkFrom offers the greedy path that starts at cell n of the first letter.
func (s *search) walkFrom(n int) {
	defer s.release(s.path)
	for i, l := range s.letters {
		if i > 0 {
			n = s.bestFreeCell(i)
		}
		if s.over() {
			return
		}
		s.take(i, l.spots[n])
	}
	s.offer(s.path)
}

// bestFreeCell looks in ever wider windows, until no cell outside could be better for position i.
func (s *search) bestFreeCell(i int) int {
	l, from, rest := s.letters[i], s.path[i-1], s.rest[i]
	best, least := 0, far
	for reach := 1; ; reach *= 2 {
		runs, whole := s.window(l, from, reach)
		for _, r := range runs {
			if !s.spend(r.work()) {
				return best
			}
			for n := r.first; n < r.end; n++ {
				cost := max(jump(from, l.spots[n]), s.gap[i])
				if rest != nil {
					cost += int(rest[n])
				}
				if cost < least && s.holder[s.tile(l.spots[n])] == 0 {
					best, least = n, cost
				}
			}
		}
		if whole || least <= reach+1+s.floor[i] {
			return best
		}
	}
}
