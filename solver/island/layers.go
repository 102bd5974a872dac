package island

import (
	"iter"
	"slices"
)

// The layers are the exact days from every cell, for one number of sticks after another.
//
// With k sticks Bob digs until he first blasts a block, and from that block he goes on with k−1.
// So layer k is an ordinary flood in which each block is also a spring, on the day that layer k−1
// reached it. A flood reaches blocks in order of day, which is just the order that the next one
// needs. That makes 27 floods at the most, whatever the map.

type layering struct {
	days    []int32
	springs [2][]spring // a layer reads one list and writes the other
}

type layer struct {
	sticks  int32
	days    []int32
	springs []spring // for the next layer
}

// layers yields the layers from no sticks upward, each in the memory of the one before.
func (s *Solver) layers() iter.Seq[layer] {
	return func(yield func(layer) bool) {
		l := &s.layering
		l.days = reserve(s, l.days, len(s.hardness))
		for i := range l.springs {
			l.springs[i] = reserve(s, l.springs[i], len(s.hardness))
			s.spend(min(copy(l.springs[i], s.treasures), sliceWork))
		}
		days, springs, following := l.days, l.springs[0][:len(s.treasures)], l.springs[1]
		for sticks := range int32(MaxSticks + 1) {
			following = following[:len(s.treasures)]
			s.flood(days, maxHardness, springs, &following)
			springs, following = following, springs
			if s.stopped || !yield(layer{sticks, days, springs}) {
				return
			}
		}
	}
}

// leaveByBlast is like leave when the first step blasts a block; days is the layer after that.
func (t *terrain) leaveByBlast(cell int32, days []int32) (fewest, neighbour int32) {
	fewest = never
	for _, step := range t.steps {
		if to := cell + step; t.isBlock(to) && days[to] < fewest {
			fewest, neighbour = days[to], to
		}
	}
	return fewest, neighbour
}

// throughLayers returns a route of the fewest days; there must be one. It keeps a byte for each
// cell of each layer.
func (s *Solver) throughLayers() route {
	var (
		trails       []trail
		best         start
		cell, sticks int32 // after the first step from best
		fewest       int32 = never
	)
	for layer := range s.layers() {
		trails = append(trails, slices.Clone(s.flooding.marks))
		more := false
		for _, from := range s.starts {
			days, neighbour := int32(never), int32(0)
			switch from.sticks {
			case layer.sticks:
				days, neighbour = s.leave(from.cell, layer.days, maxHardness)
			case layer.sticks + 1:
				days, neighbour = s.leaveByBlast(from.cell, layer.days)
			}
			if days < fewest {
				fewest, best, cell, sticks = days, from, neighbour, layer.sticks
			}
			more = more || from.sticks > layer.sticks
		}
		if !more {
			break
		}
	}
	if s.stopped {
		return route{}
	}
	cells := []int32{best.cell, cell}
	for trails[sticks].toward(cell) != 0 && s.spend(1) {
		how := trails[sticks].toward(cell)
		cell += s.steps[how&stepMask]
		if how&blasted != 0 && s.isBlock(cell) {
			sticks--
		}
		cells = append(cells, cell)
	}
	return s.price(cells, best.sticks)
}
