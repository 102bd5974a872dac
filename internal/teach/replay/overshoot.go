package replay

import (
	"math"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// An estimate overshoots where it promises more days than Bob needs, on a Chimp Island map.
//
// The true days are worked out from every state: with no sticks first, and then with one more at a time, since a blast
// leads to the layer before. Only states that some gate leads to are held against the estimate.

// An Overshoot is where an estimate is too high.
type Overshoot struct {
	Cells []byte // for each cell in reading order, 1 if it is too high there with some number of sticks
	Count int
	// The state where it is furthest out.
	Worst               grid.Cell
	Sticks, Says, Truth int
}

const (
	unreached = math.MaxInt32 / 2
	inSlice   = 20_000
)

// A survey knows a cell by its index in reading order.
type survey struct {
	cells   string
	cols    int
	pause   func() bool
	work    int
	stopped bool
}

// FindOvershoot calls pause about every millisecond, and gives up if that returns false.
func FindOvershoot(m puzzle.Grid, estimate island.Estimate, pause func() bool) (r Overshoot, finished bool) {
	s := &survey{cells: strings.Join(m, ""), cols: m.Cols(), pause: pause}
	held, most := s.sticksHeld()
	r.Cells = make([]byte, len(s.cells))
	var days []int32
	for sticks := 0; sticks <= most && !s.stopped; sticks++ {
		days = s.daysLeft(days)
		for i, truth := range days {
			if held[i]>>sticks&1 == 0 || truth == unreached || !s.goOn() {
				continue
			}
			cell := grid.Cell{Row: i / s.cols, Col: i % s.cols}
			says := estimate(cell, sticks)
			if says > int(truth) && r.Cells[i] == 0 {
				r.Cells[i], r.Count = 1, r.Count+1
			}
			if says-int(truth) > r.Says-r.Truth {
				r.Worst, r.Sticks, r.Says, r.Truth = cell, sticks, says, int(truth)
			}
		}
	}
	return r, !s.stopped
}

func (s *survey) goOn() bool {
	s.work++
	s.stopped = s.stopped || s.work%inSlice == 0 && !s.pause()
	return !s.stopped
}

// beside lists a cell's neighbours. At an edge, the cell itself stands for the one that is missing.
func (s *survey) beside(i int) [4]int {
	around := [4]int{i - 1, i + 1, i - s.cols, i + s.cols}
	for side, missing := range [4]bool{i%s.cols == 0, i%s.cols == s.cols-1, i < s.cols, i+s.cols >= len(s.cells)} {
		if missing {
			around[side] = i
		}
	}
	return around
}

func (s *survey) canEnter(i int) bool {
	return s.cells[i] == island.Corridor || s.cells[i] == island.Treasure || puzzle.IsBlock(s.cells[i])
}

// sticksHeld gives each cell a bit for each number of sticks that Bob can have there.
func (s *survey) sticksHeld() (held []uint32, most int) {
	type state struct{ cell, sticks int32 }
	var open []state
	held = make([]uint32, len(s.cells))
	reach := func(cell int, sticks int32) {
		if held[cell]>>sticks&1 == 0 {
			held[cell] |= 1 << sticks
			open = append(open, state{int32(cell), sticks})
		}
	}
	for i := range len(s.cells) {
		if puzzle.IsGate(s.cells[i]) {
			most = max(most, puzzle.Sticks(s.cells[i]))
			reach(i, int32(puzzle.Sticks(s.cells[i])))
		}
	}
	for len(open) > 0 && s.goOn() {
		from := open[0]
		open = open[1:]
		for _, to := range s.beside(int(from.cell)) {
			if to == int(from.cell) || !s.canEnter(to) || s.cells[from.cell] == island.Treasure {
				continue
			}
			reach(to, from.sticks)
			if from.sticks > 0 && puzzle.IsBlock(s.cells[to]) {
				reach(to, from.sticks-1)
			}
		}
	}
	return held, most
}

// daysLeft is Dijkstra's algorithm backward from the treasures, given the days with one stick fewer, or nil for no sticks.
func (s *survey) daysLeft(withFewer []int32) []int32 {
	days := slices.Repeat([]int32{unreached}, len(s.cells))
	var due [][]int32 // the cells to take, by their days
	lower := func(cell int, to int32) {
		if to < days[cell] && s.cells[cell] != island.Wall {
			for len(due) <= int(to) {
				due = append(due, nil)
			}
			days[cell] = to
			due[to] = append(due[to], int32(cell))
		}
	}
	lowerBeside := func(cell int, to int32) {
		for _, from := range s.beside(cell) {
			if from != cell {
				lower(from, to)
			}
		}
	}
	for i := 0; i < len(s.cells) && s.goOn(); i++ {
		if s.cells[i] == island.Treasure {
			lower(i, 0)
		} else if withFewer != nil && puzzle.IsBlock(s.cells[i]) {
			lowerBeside(i, withFewer[i])
		}
	}
	for today := int32(0); int(today) < len(due); today++ {
		for n := 0; n < len(due[today]) && s.goOn(); n++ {
			switch cell := int(due[today][n]); {
			case days[cell] != today:
			case puzzle.IsBlock(s.cells[cell]):
				lowerBeside(cell, today+int32(s.cells[cell]-'0'))
			case s.canEnter(cell):
				lowerBeside(cell, today)
			}
		}
	}
	return days
}
