// Package puzzle holds a puzzle while it is being edited.
// Values never change: an edit makes a new one that shares whatever it left alone, so undo is cheap and cannot go wrong.
package puzzle

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

// A Puzzle is all that one judge file holds, and the part of it that is on show.
type Puzzle struct {
	Kind   Kind
	Grids  []Grid // one board, or one map or more
	Shown  int    // index into Grids
	Words  []string
	Chosen int // index into Words, if there are any
}

// Sketch makes a puzzle of one grid from text in the source. White space parts the words, and the rows.
func Sketch(kind Kind, words, rows string) Puzzle {
	listed := slices.Collect(strings.FieldsSeq(words))
	return Puzzle{Kind: kind, Grids: []Grid{strings.Fields(rows)}, Words: slices.Clip(listed)}
}

// Grid returns the board or map on show.
func (p Puzzle) Grid() Grid { return p.Grids[p.Shown] }

// Word returns the chosen word, or "" when there is none.
func (p Puzzle) Word() string {
	if len(p.Words) == 0 {
		return ""
	}
	return p.Words[p.Chosen]
}

// Questions counts the answers that the puzzle asks for: one for each word, or each map.
func (p Puzzle) Questions() int {
	if p.Kind.HasWords() {
		return len(p.Words)
	}
	return len(p.Grids)
}

// Showing returns the puzzle with one of its questions on show.
func (p Puzzle) Showing(i int) Puzzle {
	if p.Kind.HasWords() {
		p.Chosen = i
	} else {
		p.Shown = i
	}
	return p
}

// Question returns which of the questions is on show.
func (p Puzzle) Question() int { return p.Shown + p.Chosen }

// Only returns the puzzle with just some of its questions, and the first of them on show.
func (p Puzzle) Only(questions ...int) Puzzle {
	only := Puzzle{Kind: p.Kind}
	for _, i := range questions {
		if p.Kind.HasWords() {
			only.Grids, only.Words = p.Grids, append(only.Words, p.Words[i])
		} else {
			only.Grids = append(only.Grids, p.Grids[i])
		}
	}
	return only
}

// SameQuestion reports whether two puzzles have the same grid and word on show.
func (p Puzzle) SameQuestion(other Puzzle) bool {
	return p.Word() == other.Word() && p.Grid().Equal(other.Grid())
}

// OnShow returns the puzzle without the maps that are not on show.
func (p Puzzle) OnShow() Puzzle {
	p.Grids, p.Shown = []Grid{p.Grid()}, 0
	return p
}

// WithGrid returns the puzzle with another grid in place of the one on show.
func (p Puzzle) WithGrid(g Grid) Puzzle {
	p.Grids = slices.Clone(p.Grids)
	p.Grids[p.Shown] = g
	return p
}

// SameWork reports whether two puzzles differ at most in what is on show.
func (p Puzzle) SameWork(other Puzzle) bool {
	return slices.Equal(p.Words, other.Words) && slices.EqualFunc(p.Grids, other.Grids, Grid.Equal)
}

// Fingerprint tells puzzles apart as [Puzzle.SameWork] does, in a few letters and digits. Saved work is filed under it.
func (p Puzzle) Fingerprint() string {
	sum := fnv.New64a()
	line := []byte(p.Kind)
	for _, parts := range append(slices.Clip(p.Grids), p.Words) {
		for _, part := range parts {
			line = append(append(line, ' '), part...)
		}
		sum.Write(append(line, '\n'))
		line = line[:0]
	}
	return strconv.FormatUint(sum.Sum64(), 36)
}
