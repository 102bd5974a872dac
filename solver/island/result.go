package island

import (
	"strconv"

	"github.com/hopblast/hopblast/solver/grid"
)

// Impossible stands in for a number of days when no treasure can be reached.
const Impossible = -1

// A Result is the fewest days to a treasure, and a route that takes no longer.
type Result struct {
	Possible bool
	Days     int         // Impossible unless Possible
	Gate     Gate        // where the route starts, and the sticks that Bob has there
	Route    []grid.Cell // from the gate to the treasure, no cell twice
	Blasts   []grid.Cell // the blocks that take a stick, in route order
	Digs     []grid.Cell // the blocks that take days, in route order
}

// String returns the line that the judge expects: the days, or IMPOSSIBLE.
func (r Result) String() string {
	if !r.Possible {
		return "IMPOSSIBLE"
	}
	return strconv.Itoa(r.Days)
}

// A route is a way from a start to a treasure. Its cells settle all the rest, because sticks are
// best spent on the hardest blocks: moving one to a harder block can only save days.
type route struct {
	cells  []int32
	sticks int32

	days    int32
	digs    int32 // how many blocks take days
	softest int32 // the hardness of the softest block that takes a stick; maxHardness if none does
	ties    int32 // how many blocks of just that hardness take one
}

// price shares out the sticks along the cells, of which the first is already underfoot.
func (t *terrain) price(cells []int32, sticks int32) route {
	var blocks [maxHardness + 1]int32
	for _, cell := range cells[1:] {
		blocks[t.hardness[cell]]++
	}
	r := route{cells: cells, sticks: sticks, softest: maxHardness}
	for hardness := int32(maxHardness); hardness > 0; hardness-- {
		blasted := min(blocks[hardness], sticks)
		sticks -= blasted
		r.digs += blocks[hardness] - blasted
		r.days += (blocks[hardness] - blasted) * hardness
		if blasted > 0 {
			r.softest, r.ties = hardness, blasted
		}
	}
	return r
}

// describe spells a route out. Of equally hard blocks it blasts the first.
func (s *Solver) describe(r route) Result {
	result := Result{
		Possible: true,
		Days:     int(r.days),
		Gate:     Gate{s.place(r.cells[0]), int(r.sticks)},
		Route:    reserve[grid.Cell](s, nil, len(r.cells)),
		Digs:     reserve[grid.Cell](s, nil, int(r.digs))[:0],
	}
	for i, cell := range r.cells {
		s.spend(1)
		place := s.place(cell)
		result.Route[i] = place
		switch hardness := int32(s.hardness[cell]); {
		case i == 0 || hardness == 0:
		case hardness > r.softest:
			result.Blasts = append(result.Blasts, place)
		case hardness == r.softest && r.ties > 0:
			result.Blasts = append(result.Blasts, place)
			r.ties--
		default:
			result.Digs = append(result.Digs, place)
		}
	}
	return result
}
