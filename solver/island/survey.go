package island

// The survey finds the days for every gate and pack size, one pack size at a time.
//
// With k sticks Bob digs until he first blasts a block, and from that block he goes on with k−1.
// So the days for k sticks are an ordinary flood in which each block is also a spring, on the day
// that the flood for k−1 reached it. A flood reaches blocks in order of day, which is just the order
// that the next one needs. Once the springs stop changing, so do the floods.

// GateDays tells how long Bob would take from one gate, whatever the size of its pack.
type GateDays struct {
	Gate Gate
	Days [MaxSticks + 1]int // by the number of sticks; all Impossible if no treasure can be reached
}

// Survey returns the days for every gate, in reading order. Its only error is [ErrInterrupted].
func (s *Solver) Survey(m Map) ([]GateDays, error) {
	gates := m.Gates()
	s.load(m, gates)
	survey := make([]GateDays, len(gates))
	blastFirst := make([]int32, len(gates)) // the days if the very first step is a blast
	for i, gate := range gates {
		survey[i].Gate, blastFirst[i] = gate, never
	}

	days := make([]int32, len(s.hardness))
	springs, following := s.treasureSprings(), s.treasureSprings()
	lastTotal := int64(-1)
	for sticks := 0; sticks <= MaxSticks; sticks++ {
		following = following[:len(s.treasures)]
		s.flood(days, maxHardness, springs, &following)
		if s.stopped {
			return nil, ErrInterrupted
		}
		springs, following = following, springs

		canImprove := false
		for i, from := range s.starts {
			fewest, _ := s.leave(from.cell, days, maxHardness)
			if fewest = min(fewest, blastFirst[i]); fewest == never {
				fewest = Impossible
			}
			fill(survey[i].Days[sticks:], int(fewest))
			blastFirst[i] = s.afterBlast(from.cell, days)
			canImprove = canImprove || fewest > 0
		}
		// No spring ever gets later, so an equal total means equal springs.
		total := totalDays(springs)
		if !canImprove || total == lastTotal {
			break
		}
		lastTotal = total
	}
	return survey, nil
}

// afterBlast returns the fewest days onward from a block next to the cell.
func (t *terrain) afterBlast(cell int32, days []int32) int32 {
	fewest := int32(never)
	for _, step := range t.steps {
		if t.isBlock(cell + step) {
			fewest = min(fewest, days[cell+step])
		}
	}
	return fewest
}

func totalDays(springs []spring) (total int64) {
	for _, s := range springs {
		total += int64(s.day)
	}
	return total
}
