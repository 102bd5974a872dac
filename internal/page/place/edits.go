package place

import (
	"bytes"
	"compress/flate"
	"io"
	"slices"
	"sync"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
)

// edits are a puzzle with its past and its undone future. A step takes little room, so all of them outlast a reload.
type edits struct {
	now  puzzle.Puzzle
	Undo []step `json:"undo,omitzero"` // the nearest last
	Redo []step `json:"redo,omitzero"`
}

// A step leads from one puzzle's record to another's. Head and Tail count the bytes that stay at either end.
// Those between are XORed with the old ones and deflated, so that even a wall from top to bottom is mostly zeros.
type step struct {
	Head     int    `json:"head"`
	Tail     int    `json:"tail"`
	Change   []byte `json:"change"`
	Question int    `json:"question"` // on show
}

// recordOf leaves out what is on show, which changes without a step.
func recordOf(p puzzle.Puzzle) []byte { return []byte(record.Record{Puzzle: p.Showing(0)}.Text()) }

// A deflater takes a megabyte to make.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	return w
}}

func stepBetween(from, to puzzle.Puzzle) step {
	old, next, s := recordOf(from), recordOf(to), step{Question: to.Question()}
	shorter := min(len(old), len(next))
	for s.Head < shorter && old[s.Head] == next[s.Head] {
		s.Head++
	}
	for s.Head+s.Tail < shorter && old[len(old)-1-s.Tail] == next[len(next)-1-s.Tail] {
		s.Tail++
	}
	var packed bytes.Buffer
	w := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(xor(next[s.Head:len(next)-s.Tail], old[s.Head:])) // writing to memory cannot fail
	w.Close()
	s.Change = packed.Bytes()
	return s
}

func xor(data, with []byte) []byte {
	for i := range min(len(data), len(with)) {
		data[i] ^= with[i]
	}
	return data
}

func (s step) take(from puzzle.Puzzle) (to puzzle.Puzzle, ok bool) {
	old := recordOf(from)
	between, err := io.ReadAll(flate.NewReader(bytes.NewReader(s.Change)))
	if err != nil || min(s.Head, s.Tail) < 0 || max(s.Head, s.Tail) > len(old) {
		return from, false
	}
	r, err := record.Parse(string(slices.Concat(old[:s.Head], xor(between, old[s.Head:]), old[len(old)-s.Tail:])))
	return showing(r.Puzzle, s.Question), err == nil
}

func showing(p puzzle.Puzzle, question int) puzzle.Puzzle {
	return p.Showing(max(min(question, p.Questions()-1), 0))
}

// do makes a step, and reports whether the oldest had to go.
func (e *edits) do(next puzzle.Puzzle) (forgot bool) {
	all := append(e.Undo, stepBetween(next, e.now))
	e.now, e.Undo, e.Redo = next, nearest(all, maxBytes), nil
	return len(e.Undo) < len(all)
}

// move takes the nearest step of one list, and puts the way back on the other. A damaged step ends its list.
func (e *edits) move(from, onto *[]step) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next, ok := (*from)[last].take(e.now)
	if !ok {
		*from = nil
		return
	}
	// The way back shows the same map as this step does, whichever the visitor has turned to since.
	before := e.now
	if len(before.Grids) == len(next.Grids) && len(next.Grids) > 1 {
		before = before.Showing(next.Question())
	}
	*from, *onto = (*from)[:last], append(*onto, stepBetween(next, before))
	e.now = next
}

// nearest returns as many steps as are kept, and fit in so many bytes.
func nearest(steps []step, room int) []step {
	for i, s := range slices.Backward(steps) {
		room -= len(s.Change)
		if room < 0 || len(steps)-i > maxSteps {
			return steps[i+1:]
		}
	}
	return steps
}
