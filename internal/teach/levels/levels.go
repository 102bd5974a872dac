// Package levels holds twenty puzzles of each kind, each of which brings one new idea, and makes a puzzle for each day.
//
// Stars are stored under a level's number, so a level must keep its place and its puzzle.
package levels

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

// A Level is a puzzle with a title, and a line that points the way without giving it.
type Level struct {
	Title, Nudge text.Key
	words, rows  string
}

// For returns the levels of a kind of puzzle, the easiest first.
func For(kind puzzle.Kind) []Level {
	return map[puzzle.Kind][]Level{puzzle.Boggle: boards, puzzle.Island: maps}[kind]
}

// Puzzle returns the level's board with its word, or its map.
func (l Level) Puzzle() puzzle.Puzzle {
	if l.words == "" {
		return puzzle.Sketch(puzzle.Island, "", l.rows)
	}
	return puzzle.Sketch(puzzle.Boggle, l.words, l.rows)
}
