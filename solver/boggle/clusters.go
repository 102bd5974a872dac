package boggle

// A bound from clusters that run out of letters.
//
// The table lets a path go round and round inside a patch of 12 As and spell 20. But take any set
// of cells. A path that stands in it at position i must leave it before the word has asked for
// more of some letter than the set holds. Each jump until then costs at least 1, and the jump out
// costs at least the distance to wherever it lands. So
//
//	rest[i][n] ≥ the least (j − i) + (a jump out after position j) + rest[j+1][where it lands]
//
// over the positions j before the letters run out. That is true of every set. It is worth most for
// sets that lie well apart from the rest, so cells are joined when they are within some reach and
// their letters are neighbours in the word, for a series of growing reaches.

import (
	"slices"

	"github.com/hopblast/hopblast/solver/boggle/internal/search"
)

// Each is about a half more than the last. Closer steps would find the same clusters again.
var reaches = [...]int{1, 2, 3, 4, 6, 9, 14, 22, 34}

// Past these limits no further clusters are made, which only leaves the bound weaker.
const (
	mostExits          = 60_000
	mostCells          = 400 // in one cluster
	findingWork        = 4_000_000
	findingWorkPerCell = 1000
)

// A cell is a letter's number for one tile.
type cell struct {
	letter uint8 // the first position that has the letter
	number int32
}

// An exit is the shortest jump from a cluster's cells of one letter to a cell outside.
type exit struct {
	from, to, jump uint8
	number         int32
}

type cluster struct {
	cells  []cell
	exits  []exit // to every cell within sight
	sight  int
	runOut int      // the first position that the cluster cannot supply, from the current layer on
	leave  []uint16 // leave[j]: the least cost of finishing by a jump out after position j
}

// work is the cost of raising one layer by the cluster.
func (c *cluster) work() int { return search.LineWork + (len(c.exits)+2*len(c.cells))*search.CellWork }

// A clusterer raises the table and the lower bound.
type clusterer struct {
	task     *search.Task
	table    *search.Table
	progress *search.Progress
}

// raiseByClusters fills the table again, raising each layer by the clusters before the next is worked out from it.
func raiseByClusters(task *search.Task, table *search.Table, progress *search.Progress) {
	s := clusterer{task, table, progress}
	var clusters []cluster
	progress.Within(findingWork+findingWorkPerCell*task.CellCount(), func() { clusters = findClusters(task, progress) })
	raised := false // the layer after this one
	for i := len(task.Letters) - 2; i >= 0 && len(clusters) > 0 && !progress.Over(); i-- {
		learnt := slices.Clone(table.Rest[i])
		if raised {
			table.FillLayer(i, progress)
			for n, rest := range learnt {
				table.Rest[i][n] = max(table.Rest[i][n], rest)
			}
		}
		var again []int // the positions, from i on, that have this letter
		for j := i; j < len(task.Letters); j++ {
			if task.Letters[j] == task.Letters[i] {
				again = append(again, j)
			}
		}
		from, to := uint8(task.Name(i)), uint8(task.Name(i+1))
		for k := 0; k < len(clusters) && progress.Spend(clusters[k].work()); k++ {
			s.raiseLayer(&clusters[k], i, from, to, again)
		}
		table.FindFloor(i, progress)
		raised = !slices.Equal(learnt, table.Rest[i])
	}
}

func (s clusterer) raiseLayer(c *cluster, i int, from, to uint8, again []int) {
	leave := c.sight + 1 + s.table.Floor[i+1]
	for _, e := range c.exits {
		if e.from == from && e.to == to {
			leave = min(leave, int(e.jump)+int(s.table.Rest[i+1][e.number]))
		}
	}
	c.leave[i] = uint16(leave)

	has := 0
	for _, member := range c.cells {
		if member.letter == from {
			has++
		}
	}
	if has < len(again) {
		c.runOut = min(c.runOut, again[has])
	}
	if has == 0 || c.runOut == len(s.task.Letters) {
		return
	}
	bound := search.Far
	for j := i; j < c.runOut; j++ {
		bound = min(bound, j-i+int(c.leave[j]))
	}
	for _, member := range c.cells {
		if member.letter == from {
			s.table.Rest[i][member.number] = max(s.table.Rest[i][member.number], uint16(bound))
		}
	}
}
