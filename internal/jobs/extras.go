package jobs

import (
	"github.com/hopblast/hopblast/internal/generate"
	"github.com/hopblast/hopblast/internal/puzzle"
	"github.com/hopblast/hopblast/internal/words"
)

// Shuffle replies with a new puzzle.
var Shuffle = define("shuffle", func(recipe generate.Recipe, job Job[puzzle.Puzzle]) {
	if p, err := generate.Puzzle(recipe, job.Pause); err == nil {
		job.Reply(p)
	}
})

// A WordHunt is for the words of a packed list that need at most Extra steps more than their jumps.
type WordHunt struct {
	Board puzzle.Grid
	List  []byte
	Extra int
}

// FoundWords are some more of them.
type FoundWords struct {
	Matches []words.Match
	Done    bool
}

// FindWords replies in batches, which keeps the page's work in small pieces.
var FindWords = define("words", func(in WordHunt, job Job[FoundWords]) {
	const batch = 500
	var found FoundWords
	words.Find(in.Board.Board(), string(in.List), in.Extra, func(m words.Match) {
		if found.Matches = append(found.Matches, m); len(found.Matches) == batch {
			job.Reply(found)
			found.Matches = found.Matches[:0]
		}
	}, job.Pause)
	found.Done = true
	job.Reply(found)
})
