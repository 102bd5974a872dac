package search

// A Trail is a path that is being tried. It knows at once which position, if any, holds a tile.
type Trail struct {
	Path    []Spot
	cols    int
	holders []uint8 // for each tile: 1 + the position that holds it, or 0 if it is free
}

// NewTrail holds no tile.
func NewTrail(task *Task) *Trail {
	return &Trail{make([]Spot, len(task.Letters)), task.Cols, make([]uint8, task.Rows*task.Cols)}
}

func (t *Trail) holder(at Spot) *uint8 { return &t.holders[int(at[Row])*t.cols+int(at[Col])] }

// Take puts a cell at position i.
func (t *Trail) Take(i int, at Spot) { t.Path[i], *t.holder(at) = at, uint8(i+1) }

// Release frees the tiles of the positions from first up to, but not including, end.
func (t *Trail) Release(first, end int) {
	for _, at := range t.Path[first:end] {
		*t.holder(at) = 0
	}
}

// Free reports whether no position holds a cell.
func (t *Trail) Free(at Spot) bool { return *t.holder(at) == 0 }

// Holder returns the position that holds a tile, as [Task.Tile] numbers them, or -1.
func (t *Trail) Holder(tile int) int { return int(t.holders[tile]) - 1 }
