package search

// The table of lower bounds.
//
// Forget that a cell may be used only once, except that it may not follow itself. The cheapest way
// to finish the word then depends only on where we stand, so it can be worked out backward:
//
//	Rest[last][n] = 0
//	Rest[i][n]    = the least jump(n, m) + Rest[i+1][m], over the other cells m of the next letter
//
// Every legal path is among those considered, so no legal path beats the table. It is only a
// bound: on the sample board it gives 12 for GRANDDADDY, where the answer is 13.

import (
	"math"

	"github.com/hopblast/hopblast/solver/grid"
)

// Far is more than any distance.
const Far = math.MaxUint16

// This stops compiling if the limits ever allow a distance that the table cannot hold.
const _ uint = Far - 1 - (MaxWord-1)*(grid.MaxSide-1)

// A Table bounds the cost of finishing a task. A stage that has proved a higher bound may store it.
// A start may also be ruled out because its paths have copies elsewhere.
type Table struct {
	Rest  [][]uint16 // Rest[i][n] is a lower bound on finishing from cell n at position i; nil until the layer is filled
	Floor []int      // Floor[i] is at most every Rest[i][n]
	task  *Task
}

// NewTable returns an empty table.
func NewTable(task *Task) *Table {
	return &Table{make([][]uint16, len(task.Letters)), make([]int, len(task.Letters)), task}
}

// Fill works out every layer, and raises the lower bound.
func (t *Table) Fill(p *Progress) {
	for i := len(t.Rest) - 1; i >= 0 && !p.Over(); i-- {
		t.FillLayer(i, p)
		t.FindFloor(i, p)
	}
}

// FillLayer works out layer i from the next.
func (t *Table) FillLayer(i int, p *Progress) {
	here := t.task.Letters[i]
	t.Rest[i] = make([]uint16, len(here.Spots))
	if i == len(t.Rest)-1 {
		return
	}
	next, nextRest := t.task.Letters[i+1], t.Rest[i+1]
	if t.task.Legs[i+1].Plain() {
		Hop[uint16]{here, next, t.Rest[i], nextRest, 1, Far}.Fill(p)
		return
	}
	for n := 0; n < len(here.Spots) && p.Spend(len(next.Spots)*CellWork); n++ {
		from, least := t.task.Depart(i+1, here.Spots[n]), Far
		for m, to := range next.Spots {
			if to != from.From {
				least = min(least, from.To(m, to)+int(nextRest[m]))
			}
		}
		t.Rest[i][n] = uint16(least)
	}
}

// FindFloor works out the floor of layer i, and raises the lower bound by it.
func (t *Table) FindFloor(i int, p *Progress) {
	if _, least := t.Cheapest(i, p); !p.Over() {
		t.Floor[i] = least
		p.Raise(i + least) // it takes i jumps to come this far
	}
}

// Cheapest returns the first cell with the least bound in layer i, and that bound.
func (t *Table) Cheapest(i int, p *Progress) (number, least int) {
	least = Far
	for n, rest := range t.Rest[i] {
		if !p.SpendOnCell(n) {
			break
		}
		if int(rest) < least {
			number, least = n, int(rest)
		}
	}
	return number, least
}
