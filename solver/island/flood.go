package island

// The flood finds the days from every cell to the nearest treasure, with no dynamite in play.
//
// It is Dijkstra's algorithm run backward from the treasures, with two short cuts. A cell costs the
// same from whichever side it is entered, so the first neighbour to reach it is the best one and no
// cell is queued twice. And no cell costs more than nine days, so the queue is a small ring of
// lists, one for each of the coming days. The time is linear in the cells.

const (
	ringDays  = 16  // a power of two above maxHardness
	batchSize = 256 // cells taken in at a time
)

type flooding struct {
	dry    []uint8 // 1 for a cell that may be entered and has not been reached
	next   []int32 // the following cell in the same day's list
	toward []int32 // the neighbour from which the latest flood came; 0 at its sources

	batch [batchSize]struct{ cell, from int32 }
}

// A spring makes the flood spread from a cell on a given day, whether or not it has got there.
type spring struct {
	cell, day int32
}

// flood fills days with what it takes to go on from each cell, once there, if no block costs more
// than limit. The springs, at the least the treasures on day 0, must be in order of day.
// If blocks is not nil, each block is added to it as it is reached, so also in order of day.
func (s *Solver) flood(days []int32, limit int32, springs []spring, blocks *[]spring) {
	f := &s.flooding
	s.drain(days)
	hardness, dry, next, toward, width := s.hardness, f.dry, f.next, f.toward, s.width

	var ring [ringDays]int32
	for day, lastDay := int32(0), int32(0); day <= lastDay || len(springs) > 0; {
		today := &ring[day&(ringDays-1)]
		size, work := 0, 0
		for ; size <= batchSize-4 && work < batchSize; work++ {
			from := *today
			if from != 0 {
				*today = next[from]
			} else if len(springs) > 0 && springs[0].day == day {
				from, springs = springs[0].cell, springs[1:]
			} else {
				break
			}
			size = f.take(dry, size, from+1, from)
			size = f.take(dry, size, from+width, from)
			size = f.take(dry, size, from-1, from)
			size = f.take(dry, size, from-width, from)
		}
		if work == 0 {
			day++
			continue
		}
		for _, step := range f.batch[:size] {
			days[step.cell], toward[step.cell] = day, step.from
			list := &ring[(day+min(int32(hardness[step.cell]), limit))&(ringDays-1)]
			next[step.cell], *list = *list, step.cell
		}
		if blocks != nil {
			for _, step := range f.batch[:size] {
				if hardness[step.cell] != 0 {
					*blocks = append(*blocks, spring{step.cell, day})
				}
			}
		}
		lastDay = day + limit
		if !s.spend(work) {
			return
		}
	}
}

// take adds a cell to the batch if it is dry. It always writes, and only counts the dry ones:
// in a maze a processor would guess an "if" wrong too often.
func (f *flooding) take(dry []uint8, size int, cell, from int32) int {
	slot := &f.batch[size&(batchSize-1)]
	slot.cell, slot.from = cell, from
	size += int(dry[cell])
	dry[cell] = 0
	return size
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
