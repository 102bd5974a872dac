package island

// The flood finds the days from every cell to the nearest treasure, with no dynamite in play.
//
// It is Dijkstra's algorithm run backward from the treasures, with two short cuts. A cell costs the
// same from whichever side it is entered, so the first neighbour to reach it is the best one and no
// cell is queued twice. And no cell costs more than nine days, so the queue is a small ring of
// lists, one for each of the coming days. The time is linear in the cells.

const (
	ringDays  = 16  // a power of two above maxHardness
	batchSize = 256 // cells taken in at a time; a uint8 can index no more
)

type flooding struct {
	marks trail
	ring  [ringDays]int32  // the first cell in the list of each coming day
	next  []int32          // the following cell in the same list
	batch [batchSize]int32 // cells just reached, each shifted left to make room for its move
}

// A trail has a byte for each cell. It starts as a copy of the hardness. A cell that the flood
// reaches is shut, and its low bits then hold the way back. One byte for all three saves trips to memory.
type trail []uint8

// toward returns the move from a reached cell toward its treasure; at a treasure there is none.
func (t trail) toward(cell int32) move { return move(t[cell] % shut) }

// A spring makes the flood spread from a cell on a given day, whether or not it has got there.
// It is a treasure, or a block that Bob may blast.
type spring struct {
	cell, day int32
}

// flood fills days with what it takes to go on from each cell, once there, if no block costs more
// than limit. The springs, at the least the treasures on day 0, must be in order of day.
// If blocks is not nil, each block is added to it as it is reached, so also in order of day.
func (s *Solver) flood(days []int32, limit int32, springs []spring, blocks *[]spring) {
	f := &s.flooding
	s.drain(days)
	for day, lastDay := int32(0), int32(0); day <= lastDay || len(springs) > 0; day++ {
		for today := &f.ring[day&(ringDays-1)]; *today != 0 || len(springs) > 0 && springs[0].day == day; {
			var size int
			*today, size = f.spread(int(*today), int(s.width))
			if len(springs) > 0 {
				springs, size = s.openSprings(springs, day, size)
			}
			if blocks != nil {
				*blocks = f.appendBlocks(*blocks, size, day)
			}
			f.settle(size, days, day, limit)
			lastDay = day + limit
			if !s.spend(size + 1) {
				return
			}
		}
	}
}

// spread starts a batch with the open neighbours of a list's cells, until it is full, and returns the rest.
func (f *flooding) spread(cell, width int) (rest int32, size int) {
	marks := f.marks
	for cell != 0 && size <= batchSize-4 {
		following := int(f.next[cell])
		size = f.take(marks, size, cell-1, moved)
		size = f.take(marks, size, cell-width, moved|1)
		size = f.take(marks, size, cell+1, moved|2)
		size = f.take(marks, size, cell+width, moved|3)
		cell = following
	}
	return int32(cell), size
}

// openSprings spreads from as many of the day's springs as the batch has room for.
func (s *Solver) openSprings(springs []spring, day int32, size int) (rest []spring, newSize int) {
	f, width, marks := &s.flooding, int(s.width), s.flooding.marks
	opened := 0
	for ; opened < len(springs) && springs[opened].day == day && size <= batchSize-4 && opened < batchSize; opened++ {
		cell := int(springs[opened].cell)
		if marks[cell-1]&marks[cell-width]&marks[cell+1]&marks[cell+width]&shut != 0 {
			continue
		}
		size = f.take(marks, size, cell-1, moved|blasted)
		size = f.take(marks, size, cell-width, moved|blasted|1)
		size = f.take(marks, size, cell+1, moved|blasted|2)
		size = f.take(marks, size, cell+width, moved|blasted|3)
	}
	s.spend(opened)
	return springs[opened:], size
}

// take shuts a cell and, if it was open, adds it to the batch with the move that leads back.
// It always writes, and only counts the open ones: in a maze an "if" is too often mispredicted.
func (f *flooding) take(marks trail, size, cell int, back move) int {
	mark := marks[cell]
	marks[cell] = mark | shut
	f.batch[uint8(size)] = int32(cell<<moveBits) + int32(back)
	return size + 1 - int(mark)/shut
}

// appendBlocks makes a spring of each block in the batch.
func (f *flooding) appendBlocks(springs []spring, size int, day int32) []spring {
	for _, arrival := range f.batch[:size] {
		if cell := arrival >> moveBits; f.marks[cell] != shut {
			springs = append(springs, spring{cell, day})
		}
	}
	return springs
}

// settle records the day on which the batch was reached, and queues each cell for when it is crossed.
func (f *flooding) settle(size int, days []int32, day, limit int32) {
	marks, next := f.marks[:len(days)], f.next[:len(days)]
	for _, arrival := range f.batch[:size] {
		cell := arrival >> moveBits
		list := &f.ring[(day+lesser(int32(marks[cell]%shut), limit))&(ringDays-1)]
		next[cell], *list = *list, cell
		days[cell], marks[cell] = day, uint8(arrival)%shut|shut
	}
}

// lesser is min without a branch, which the compiler would use here and the processor mispredict.
func lesser(a, b int32) int32 { return b + (a-b)&((a-b)>>31) }

// drain prepares for a flood: only the treasures have been reached.
func (s *Solver) drain(days []int32) {
	f, size := &s.flooding, len(s.hardness)
	f.marks, f.next = reserve(s, f.marks, size), reserve(s, f.next, size)
	clear(f.ring[:])
	for first := 0; first < size; first += sliceWork {
		last := min(first+sliceWork, size)
		fill(days[first:last], never)
		copy(f.marks[first:last], s.hardness[first:last])
		s.spend((last - first) / 8)
	}
	for _, treasure := range s.treasures {
		days[treasure.cell], f.marks[treasure.cell] = 0, shut
		s.spend(1)
	}
}

// leave returns the days from a start, which no flood enters, and the neighbour to step to.
func (t *terrain) leave(cell int32, days []int32, limit int32) (fewest, neighbour int32) {
	fewest = never
	for _, step := range t.steps {
		to := cell + step
		if total := days[to] + min(int32(t.hardness[to]), limit); total < fewest {
			fewest, neighbour = total, to
		}
	}
	return fewest, neighbour
}

// Reachable reports for each cell, row after row, whether Bob can get there from some gate, given
// time. The gates themselves count as reached.
func Reachable(m Map) []bool {
	var s Solver
	s.load(m, m.Gates())
	s.treasures = s.treasures[:0] // the flood runs from the gates instead
	for _, gate := range s.starts {
		s.treasures = append(s.treasures, spring{cell: gate.cell})
	}
	days := make([]int32, len(s.hardness))
	s.flood(days, 1, s.treasures, nil)

	reached := make([]bool, 0, len(m.cells))
	for row := range m.rows {
		for _, day := range days[(row+1)*int(s.width)+1:][:m.cols] {
			reached = append(reached, day != never)
		}
	}
	return reached
}
