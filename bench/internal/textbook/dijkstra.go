// Package textbook solves both puzzles as a good course would, as a yardstick for the real solvers.
package textbook

import (
	"container/heap"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// Dijkstra returns the fewest days to a treasure, or island.Impossible.
// No move takes negative time, so states (cell, sticks left) leave the heap in the order of their true days.
func Dijkstra(m island.Map) int {
	best := make([][island.MaxSticks + 1]int32, m.Rows()*m.Cols()) // days + 1, so that 0 means not reached
	bestOf := func(s state) *int32 { return &best[s.cell.Row*m.Cols()+s.cell.Col][s.sticks] }
	var open states
	reach := func(s state) {
		if known := bestOf(s); *known == 0 || s.days+1 < *known {
			*known = s.days + 1
			heap.Push(&open, s)
		}
	}
	for _, gate := range m.Gates() {
		reach(state{gate.Cell, gate.Sticks, 0})
	}
	for len(open) > 0 {
		s := heap.Pop(&open).(state)
		if s.days+1 > *bestOf(s) {
			continue
		}
		if m.At(s.cell) == island.Treasure {
			return int(s.days)
		}
		for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := grid.Cell{Row: s.cell.Row + step[0], Col: s.cell.Col + step[1]}
			if next.Row < 0 || next.Row >= m.Rows() || next.Col < 0 || next.Col >= m.Cols() {
				continue
			}
			switch c := m.At(next); {
			case c == island.Corridor || c == island.Treasure:
				reach(state{next, s.sticks, s.days})
			case '1' <= c && c <= '9':
				reach(state{next, s.sticks, s.days + int32(c-'0')})
				if s.sticks > 0 {
					reach(state{next, s.sticks - 1, s.days})
				}
			}
		}
	}
	return island.Impossible
}

type state struct {
	cell   grid.Cell
	sticks int
	days   int32
}

// states is a heap with the fewest days on top.
type states []state

func (h states) Len() int           { return len(h) }
func (h states) Less(i, j int) bool { return h[i].days < h[j].days }
func (h states) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *states) Push(s any)        { *h = append(*h, s.(state)) }
func (h *states) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
