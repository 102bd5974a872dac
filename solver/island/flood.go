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
	dry    []uint8 // 1 for a cell that may be entered and has not been reached
	next   []int32 // the following cell in the same day's list
	toward []move  // the way back along the latest flood; none at a treasure

	batch [batchSize]int32 // cells just reached, each shifted left to make room for its move
}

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
	var ring [ringDays]int32
	for day, lastDay := int32(0), int32(0); day <= lastDay || len(springs) > 0; day++ {
		for today := &ring[day&(ringDays-1)]; *today != 0 || len(springs) > 0 && springs[0].day == day; {
			size := 0
			if *today != 0 {
				*today, size = f.spreadList(*today, s.width)
			}
			for len(springs) > 0 && springs[0].day == day && size <= batchSize-4 && s.spend(1) {
				for back, step := range s.steps {
					size = take(f.dry, &f.batch, size, springs[0].cell-step, moved|blasted|move(back))
				}
				springs = springs[1:]
			}
			s.settle(f.batch[:size], days, day, limit, &ring)
			if blocks != nil {
				for _, arrival := range f.batch[:size] {
					if cell := arrival >> moveBits; s.hardness[cell] != 0 {
						*blocks = append(*blocks, spring{cell, day})
					}
				}
			}
			lastDay = day + limit
			if !s.spend(size + 1) {
				return
			}
		}
	}
}

// spreadList spreads from the cells of a list until the batch is full, and returns the rest.
func (f *flooding) spreadList(cell, width int32) (rest int32, size int) {
	dry, next := f.dry, f.next
	for ; cell != 0 && size <= batchSize-4; cell = next[cell] {
		size = take(dry, &f.batch, size, cell-1, moved)
		size = take(dry, &f.batch, size, cell-width, moved|1)
		size = take(dry, &f.batch, size, cell+1, moved|2)
		size = take(dry, &f.batch, size, cell+width, moved|3)
	}
	return cell, size
}

// take adds a cell to the batch if it is dry, with the move that leads back.
// It always writes, and only counts the dry ones: in a maze an "if" is too often mispredicted.
func take(dry []uint8, batch *[batchSize]int32, size int, cell int32, back move) int {
	batch[uint8(size)] = cell<<moveBits | int32(back)
	size += int(dry[cell])
	dry[cell] = 0
	return size
}

// settle records the day on which a batch was reached, and queues each cell for when it is crossed.
func (s *Solver) settle(batch, days []int32, day, limit int32, ring *[ringDays]int32) {
	size := len(days)
	hardness, next, toward := s.hardness[:size], s.flooding.next[:size], s.flooding.toward[:size]
	for _, arrival := range batch {
		cell := arrival >> moveBits
		days[cell], toward[cell] = day, move(arrival&(1<<moveBits-1))
		list := &ring[(day+min(int32(hardness[cell]), limit))&(ringDays-1)]
		next[cell], *list = *list, cell
	}
}

// drain prepares for a flood: only the treasures have been reached.
func (s *Solver) drain(days []int32) {
	f, size := &s.flooding, len(s.hardness)
	f.dry, f.next, f.toward = resized(f.dry, size), resized(f.next, size), resized(f.toward, size)
	for first := 0; first < size; first += sliceWork {
		last := min(first+sliceWork, size)
		fill(days[first:last], never)
		dry := f.dry[first:last]
		for i, hardness := range s.hardness[first:last] {
			dry[i] = (hardness - shut) >> 7 // 1 if below shut, as the difference wraps round
		}
		s.spend(len(dry) / 8)
	}
	for _, cell := range s.treasures {
		days[cell], f.dry[cell], f.toward[cell] = 0, 0, 0
	}
}

// treasureSprings returns the springs with which every flood begins.
func (t *terrain) treasureSprings() []spring {
	springs := make([]spring, len(t.treasures))
	for i, cell := range t.treasures {
		springs[i].cell = cell
	}
	return springs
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
		s.treasures = append(s.treasures, gate.cell)
	}
	days := make([]int32, len(s.hardness))
	s.flood(days, 1, s.treasureSprings(), nil)

	reached := make([]bool, 0, len(m.cells))
	for row := range m.rows {
		for _, day := range days[(row+1)*int(s.width)+1:][:m.cols] {
			reached = append(reached, day != never)
		}
	}
	return reached
}
