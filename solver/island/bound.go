package island

// A lower bound on the days, from pretending that dynamite is for sale.
//
// Suppose that Bob can buy or sell any number of sticks at t days each. Then he sells his pack, and
// pays min(hardness, t) at each block. Every real plan is still open to him at its real cost or
// less, so if F(c) is the cheapest way on from cell c at those prices,
//
//	F(c) − t × sticks
//
// is never more than the real days, whatever t is. F takes just one flood.
//
// The flood also yields a real route, and so an upper bound. The two meet when the route has as
// many blocks worth a stick as Bob has sticks. If it has more, t was too low; if fewer, too high.
// So each route suggests the next price, and a few floods either settle the answer or leave
// only a narrow gap for the search.

const (
	maxFloods = 4
	narrowGap = 3 // days; a gap below this is cheap to search at any price
)

// A bound is the flood for one price of a stick.
type bound struct {
	price int32
	days  []int32
}

// narrow returns the best route that a few floods turn up, and a lower bound on the days.
// The route has no cells if no treasure can be reached.
func (s *Solver) narrow() (best route, lowest int32) {
	s.bounds = s.bounds[:0]
	if len(s.starts) == 0 || len(s.treasures) == 0 {
		return route{}, never
	}
	price, low, high := s.guessPrice(), int32(1), int32(maxHardness)
	for {
		latest := s.addBound(price)
		var hopeful start
		lowest = never
		for _, from := range s.starts {
			if days := s.atLeastFrom(from); days < lowest {
				hopeful, lowest = from, days
			}
		}
		if lowest == never || s.stopped {
			return route{}, never
		}
		found := s.followFlood(hopeful, latest)
		if best.cells == nil || found.days < best.days {
			best = found
		}
		if found.softest > price {
			low = price + 1
		} else {
			high = price - 1
		}
		// In a gap below the price no stick can be wasted, so searching it beats another flood.
		// But a bound of 0 gives the search no sense of direction.
		gap := best.days - lowest
		if gap == 0 || lowest > 0 && gap < max(price, narrowGap) || low > high || len(s.bounds) == maxFloods {
			return best, lowest
		}
		price = min(max(found.softest, low), high)
	}
}

// addBound floods the terrain at a price, in the memory of an earlier bound if there is one.
func (s *Solver) addBound(price int32) bound {
	if s.bounds == nil {
		s.bounds = make([]bound, 0, maxFloods)
	}
	s.bounds = s.bounds[:len(s.bounds)+1]
	b := &s.bounds[len(s.bounds)-1]
	b.price, b.days = price, reserve(s, b.days, len(s.hardness))
	s.flood(b.days, price, s.treasures, nil)
	return *b
}

// atLeast returns the highest of the bounds for Bob standing on a cell.
func (s *Solver) atLeast(cell, sticks int32) int32 {
	var days int32
	for i := range s.bounds {
		days = max(days, s.bounds[i].days[cell]-s.bounds[i].price*sticks)
	}
	return days
}

// atLeastFrom is atLeast for a start. It returns never if no treasure can be reached from there.
func (s *Solver) atLeastFrom(from start) int32 {
	var days int32
	for _, b := range s.bounds {
		priced, _ := s.leave(from.cell, b.days, b.price)
		if priced == never {
			return never
		}
		days = max(days, priced-b.price*from.sticks)
	}
	return days
}

// followFlood walks from a start to the source of the latest flood.
func (s *Solver) followFlood(from start, latest bound) route {
	cells := append(make([]int32, 0, 4*s.width), from.cell)
	_, cell := s.leave(from.cell, latest.days, latest.price)
	for way := s.flooding.marks; way.toward(cell) != 0 && s.spend(1); cell += s.steps[way.toward(cell)&stepMask] {
		cells = append(cells, cell)
	}
	return s.price(append(cells, cell), from.sticks)
}
