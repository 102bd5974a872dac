package boggle

// The cheapest jump from each cell of one letter to any other cell of the next, where each of those has a cost of its own.
//
// For rare letters, compare all pairs. For frequent ones, take time proportional to the area that they cover, by a
// chessboard distance transform. The two diagonals through a cell cut the board into four wedges. A jump to a cell in
// the upper wedge costs just the number of rows between them, and the upper wedge of a cell is made of the three tiles
// above it together with their upper wedges. So one sweep down the board, carrying a single row of costs, finds every
// cell's best jump into its upper wedge. Sweeps up, right and left do the other three. Every other cell lies in some
// wedge and the cell itself in none, so a doubled letter needs no special care: a cell never follows itself.

import "runtime"

// A hop reads the cells of two letters, and writes only cost.
type hop[Cost uint16 | int32] struct {
	*search
	here, next     *letter
	cost, nextCost []Cost
	unit           int  // what one step costs
	none           Cost // the cost where there is no way
}

// fill works out cost by the quicker method.
func (h hop[Cost]) fill() {
	area := h.here.box.with(h.next.box)
	pairs := len(h.here.spots) * len(h.next.spots)
	if len(h.next.spots) <= sliceWork/cellWork/8 && pairs <= 2*area.size(rowAxis)*area.size(colAxis) {
		h.comparePairs()
	} else {
		h.sweepArea()
	}
}

func (h hop[Cost]) comparePairs() {
	for n, from := range h.here.spots {
		if !h.spend(len(h.next.spots) * cellWork) {
			return
		}
		least := int(h.none)
		for m, to := range h.next.spots {
			if to != from {
				least = min(least, jump(from, to)*h.unit+int(h.nextCost[m]))
			}
		}
		h.cost[n] = Cost(least)
	}
}

func (h hop[Cost]) sweepArea() {
	for n := 0; n < len(h.cost) && h.spendOnCell(n); n++ {
		h.cost[n] = h.none
	}
	area := h.here.box.with(h.next.box)
	front := make([]int, max(area.size(rowAxis), area.size(colAxis)))
	for axis := range 2 {
		// A sweep starts at the first cell to jump to, and ends at the last to jump from.
		across, side := front[:area.size(1-axis)], area.low[1-axis]
		h.sweep(axis, int(h.next.box.low[axis]), int(h.here.box.high[axis]), +1, across, side)
		h.sweep(axis, int(h.next.box.high[axis]), int(h.here.box.low[axis]), -1, across, side)
	}
}

// sweep crosses the lines from first to last, in the direction of step. The front begins at a side of the area.
//
// For each tile of the line, front holds the best cost in the wedge behind it, less the lines swept
// so far. Stored that way, a cost need not be increased at each line.
func (h hop[Cost]) sweep(axis, first, last, step int, front []int, side int16) {
	for x := range front {
		front[x] = int(h.none)
	}
	for line, swept := first, 0; (last-line)*step >= 0; line, swept = line+step, swept+h.unit {
		readers, writers := h.here.lines[axis].at(line), h.next.lines[axis].at(line)
		if !h.spend(lineWork + len(front) + (len(readers)+len(writers))*cellWork) {
			return
		}
		for _, n := range readers {
			h.cost[n] = Cost(min(int(h.cost[n]), front[h.here.spots[n][1-axis]-side]+swept))
		}
		for _, m := range writers {
			x := h.next.spots[m][1-axis] - side
			front[x] = min(front[x], int(h.nextCost[m])-swept)
		}
		widen(front)
	}
}

// widen replaces each cost by the least of itself and its two neighbours.
// Most of an ordinary word's time is spent here, and inlined in sweep the loop runs slower.
//
//go:noinline
func widen(front []int) {
	cost, withLeft := front[0], front[0]
	for x, right := range front[1:] {
		withRight := lesser(cost, right)
		front[x] = lesser(withLeft, withRight)
		cost, withLeft = right, withRight
	}
	front[len(front)-1] = withLeft
}

// lesser is min without a branch, which WebAssembly would take and often mispredict.
func lesser(a, b int) int {
	if runtime.GOARCH == "wasm" {
		return b + (a-b)&((a-b)>>63)
	}
	return min(a, b)
}
