package island

// reserve returns n elements of any content, in the old memory if they fit.
// Fresh memory takes time to clear, so it counts as work.
func reserve[T any](s *Solver, old []T, n int) []T {
	if cap(old) >= n {
		return old[:n]
	}
	fresh := make([]T, n)
	s.spend(min(n/8, sliceWork))
	return fresh
}

// fill sets every element, by doubling: copying is much quicker than a loop.
func fill[T any](all []T, value T) {
	all[0] = value
	for done := 1; done < len(all); done *= 2 {
		copy(all[done:], all[:done])
	}
}

const pageSize = 512

// A pile is a list that grows a page at a time. A slice would now and then stop to copy itself,
// which on a large map takes too long to go without a call of Interrupt.
type pile[T any] struct {
	pages []*[pageSize]T
	size  uint32
}

// add returns the index of the new element.
func (p *pile[T]) add(element T) uint32 {
	index := p.size
	if int(index/pageSize) == len(p.pages) {
		p.pages = append(p.pages, new([pageSize]T))
	}
	*p.at(index) = element
	p.size++
	return index
}

func (p *pile[T]) at(index uint32) *T { return &p.pages[index/pageSize][index%pageSize] }
