package boggle

// A layer of the table in time proportional to the board: a chessboard distance transform.
//
// The two diagonals through a cell cut the board into four wedges. A jump to a cell in the upper
// wedge costs just the number of rows between them, and the upper wedge of a cell is made of the
// three tiles above it together with their upper wedges. So one sweep down the board, carrying a
// single row of costs, finds every cell's best jump into its upper wedge. Sweeps up, right and left
// do the other three. Every other cell lies in some wedge and the cell itself in none, so a doubled
// letter needs no special care: a cell never follows itself.

import "runtime"

// sweepBoard fills layer i of the table, as comparePairs would.
func (s *search) sweepBoard(i int) {
	for n := 0; n < len(s.rest[i]) && s.spendOnCell(n); n++ {
		s.rest[i][n] = far
	}
	size := [2]int{s.board.rows, s.board.cols}
	front := make([]int, max(size[0], size[1]))
	for axis, count := range size {
		width := size[1-axis]
		s.sweep(i, axis, 0, +1, front[:width])
		s.sweep(i, axis, count-1, -1, front[:width])
	}
}

// sweep crosses the board line by line, from first in the direction of step.
//
// For each tile of the line, front holds the best cost in the wedge behind it, less the lines swept
// so far. Stored that way, a cost need not be increased at each line.
func (s *search) sweep(i, axis, first, step int, front []int) {
	here, next := s.letters[i], s.letters[i+1]
	rest, nextRest := s.rest[i], s.rest[i+1]
	for x := range front {
		front[x] = far
	}
	for swept := range len(here.lines[axis].start) - 1 {
		line := first + swept*step
		readers, writers := here.lines[axis].at(line), next.lines[axis].at(line)
		if !s.spend(lineWork + len(front) + (len(readers)+len(writers))*cellWork) {
			return
		}
		for _, n := range readers {
			cost := front[here.spots[n][1-axis]] + swept
			rest[n] = uint16(min(int(rest[n]), cost))
		}
		for _, m := range writers {
			x := next.spots[m][1-axis]
			front[x] = min(front[x], int(nextRest[m])-swept)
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
