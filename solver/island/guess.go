package island

import (
	"math"
	"strings"
)

// Every price of a stick gives a true bound, so a guess cannot change the answer. A good one saves
// floods. A stick is worth more the more blocks there are to each stick: when the way is long, when
// walls leave little choice, and when few corridors lead round the blocks.
// The weights are a rough fit to random maps.
const (
	wallWeight     = 2.5
	corridorWeight = 2.2
	leastHindrance = 0.1
)

// hindranceOf estimates how hard a map is to cross, where plain blocks everywhere count 1.
func hindranceOf(m Map) float64 {
	walls, corridors := strings.Count(m.cells, string(Wall)), strings.Count(m.cells, string(Corridor))
	// Converting each product keeps any processor from fusing it into the sum, and so rounding differently.
	weight := float64(wallWeight*float64(walls)) - float64(corridorWeight*float64(corridors))
	return max(1+weight/float64(max(len(m.cells), 1)), leastHindrance)
}

// guessPrice returns the price for the first flood. There must be a start and a treasure.
func (t *terrain) guessPrice() int32 {
	goal, stepsPerStick := t.place(t.treasures[0].cell), math.Inf(1)
	for _, from := range t.starts {
		at := t.place(from.cell)
		steps := max(at.Row-goal.Row, goal.Row-at.Row) + max(at.Col-goal.Col, goal.Col-at.Col)
		stepsPerStick = min(stepsPerStick, float64(steps+1)/float64(from.sticks))
	}
	return int32(max(1, min(math.Round(2*math.Sqrt(stepsPerStick*t.hindrance)), maxHardness)))
}
