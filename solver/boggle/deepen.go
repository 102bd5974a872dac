package boggle

// The exact search: depth first, under a budget, learning from failure.
//
// The budget is the lower bound. The search tries every legal path that the table does not show to
// be over budget. If it completes one, that path is shortest. If not, the least total among those
// that went over is a new lower bound, and the search starts again.
//
// A failure also reports which earlier positions held cells that it wanted. If there are none, it
// would have failed in the same way after any beginning, so its bound goes into the table for good.

// positions is a set of positions of the word, a bit for each.
type positions uint64

// This stops compiling if a word may have more positions than the set has bits.
const _ positions = 1 << (MaxWord - 1)

// A failure says that finishing the word costs at least bound, as long as the blockers keep their cells.
type failure struct {
	bound    int
	blockers positions
}

// deepen raises the lower bound until a path meets it.
func (s *search) deepen() {
	starts := s.rest[0]
	for !s.over() {
		least := far
		for n := 0; n < len(starts) && s.spendOnCell(n); n++ {
			if int(starts[n]) <= s.lowerBound {
				s.visit(0, n, s.lowerBound) // nothing comes before a start, so its failure is always learnt
			}
			if s.over() {
				return
			}
			least = min(least, int(starts[n]))
		}
		if !s.over() {
			s.raise(least)
		}
	}
}

// visit puts cell n at position i and tries to finish the word within a budget.
// If it does, the search is over, and once that is so the failure means nothing.
func (s *search) visit(i, n, budget int) failure {
	l := s.letters[i]
	s.path[i] = l.spots[n]
	if i == len(s.word)-1 {
		s.offer(s.path)
		return failure{}
	}

	l.holder[n] = uint8(i + 1)
	failed := s.listMoves(i+1, budget)
	for moves := &s.moves[i+1]; len(*moves) > 0 && s.spend(moveWork); {
		next := moves.pop()
		below := s.visit(i+1, next.number(), budget-next.jump())
		failed.bound = min(failed.bound, next.jump()+below.bound)
		failed.blockers |= below.blockers
	}
	l.holder[n] = 0

	failed.blockers &^= 1 << i // whoever stands here holds this cell
	if failed.blockers == 0 && !s.over() {
		s.rest[i][n] = uint16(failed.bound)
	}
	return failed
}

// listMoves queues the cells that can take position i within a budget, and says why the others cannot.
func (s *search) listMoves(i, budget int) failure {
	l, from, rest := s.letters[i], s.path[i-1], s.rest[i]
	moves := s.moves[i][:0]
	others := failure{bound: far}
	runs, whole := s.window(l, from, budget-s.floor[i])
	if !whole {
		others.bound = budget + 1 // a jump out of the window leaves less than the floor
	}
	for _, r := range runs {
		queued := len(moves)
		for n := r.first; n < r.end; n++ {
			cost := jump(from, l.spots[n])
			switch total := cost + int(rest[n]); {
			case cost == 0: // the cell that we stand on
			case total > budget:
				others.bound = min(others.bound, total)
			case l.holder[n] != 0:
				others.blockers |= 1 << (l.holder[n] - 1)
			default:
				moves.push(newMove(total, cost, n))
			}
		}
		if !s.spend(r.work() + (len(moves)-queued)*moveWork) {
			break
		}
	}
	s.moves[i] = moves
	return others
}
