package search

// The cheapest jump from each cell of one letter to any other cell of the next, where each of those has a cost of its own.
//
// For rare letters, compare all pairs. For frequent ones, take time proportional to the area that they cover, by a
// chessboard distance transform. The two diagonals through a cell cut the board into four wedges. A jump to a cell in
// the upper wedge costs just the number of rows between them, and the upper wedge of a cell is made of the three tiles
// above it together with their upper wedges. So one sweep down the board, carrying a single row of costs, finds every
// cell's best jump into its upper wedge. Sweeps up, right and left do the other three. Every other cell lies in some
// wedge and the cell itself in none, so a doubled letter needs no special care: a cell never follows itself.

import "runtime"

// A Hop reads the cells of two letters, and writes only Costs.
type Hop[Cost uint16 | int32] struct {
	Here, Next       *Letter
	Costs, NextCosts []Cost
	Unit             int  // what one step costs
	None             Cost // the cost where there is no way
}

// Fill works out the costs by the quicker method.
func (h Hop[Cost]) Fill(p *Progress) {
	area := h.Here.Box.with(h.Next.Box)
	pairs := len(h.Here.Spots) * len(h.Next.Spots)
	if len(h.Next.Spots) <= SliceWork/CellWork/8 && pairs <= 2*area.Size(Row)*area.Size(Col) {
		h.comparePairs(p)
	} else {
		h.sweepArea(p)
	}
}

func (h Hop[Cost]) comparePairs(p *Progress) {
	for n, from := range h.Here.Spots {
		if !p.Spend(len(h.Next.Spots) * CellWork) {
			return
		}
		least := int(h.None)
		for m, to := range h.Next.Spots {
			if to != from {
				least = min(least, Jump(from, to)*h.Unit+int(h.NextCosts[m]))
			}
		}
		h.Costs[n] = Cost(least)
	}
}

func (h Hop[Cost]) sweepArea(p *Progress) {
	for n := 0; n < len(h.Costs) && p.SpendOnCell(n); n++ {
		h.Costs[n] = h.None
	}
	area := h.Here.Box.with(h.Next.Box)
	front := make([]int, max(area.Size(Row), area.Size(Col)))
	for axis := range 2 {
		// A sweep starts at the first cell to jump to, and ends at the last to jump from.
		across, side := front[:area.Size(1-axis)], area.Low[1-axis]
		h.sweep(axis, int(h.Next.Box.Low[axis]), int(h.Here.Box.High[axis]), +1, across, side, p)
		h.sweep(axis, int(h.Next.Box.High[axis]), int(h.Here.Box.Low[axis]), -1, across, side, p)
	}
}

// sweep crosses the lines from first to last, in the direction of step. The front begins at a side of the area.
//
// For each tile of the line, front holds the best cost in the wedge behind it, less the lines swept
// so far. Stored that way, a cost need not be increased at each line.
func (h Hop[Cost]) sweep(axis, first, last, step int, front []int, side int16, p *Progress) {
	for x := range front {
		front[x] = int(h.None)
	}
	for line, swept := first, 0; (last-line)*step >= 0; line, swept = line+step, swept+h.Unit {
		readers, writers := h.Here.lines[axis].at(line), h.Next.lines[axis].at(line)
		if !p.Spend(LineWork + len(front) + (len(readers)+len(writers))*CellWork) {
			return
		}
		for _, n := range readers {
			h.Costs[n] = Cost(min(int(h.Costs[n]), front[h.Here.Spots[n][1-axis]-side]+swept))
		}
		for _, m := range writers {
			x := h.Next.Spots[m][1-axis] - side
			front[x] = min(front[x], int(h.NextCosts[m])-swept)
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
