// Package levels holds numbered puzzles in chapters, each of which brings one new idea, and makes a puzzle for each day.
//
// Stars are stored under a level's number, so a level must keep its place and its puzzle.
package levels

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

// A Level is a puzzle with a title. Only its trick may give anything away, and that is for a player who asks for a hint.
type Level struct {
	Title       text.Key
	Rule        text.Key // of the game, if the level is there to teach one
	Trick       text.Key // in any other level
	words, rows string
}

// For returns the levels of a kind of puzzle, in the order of their numbers.
func For(kind puzzle.Kind) []Level {
	switch kind {
	case puzzle.Boggle:
		return boards
	case puzzle.Island:
		return maps
	}
	return nil
}

// Puzzle returns the level's board with its word, or its map.
func (l Level) Puzzle() puzzle.Puzzle {
	if l.words == "" {
		return puzzle.Sketch(puzzle.Island, "", l.rows)
	}
	return puzzle.Sketch(puzzle.Boggle, l.words, l.rows)
}
