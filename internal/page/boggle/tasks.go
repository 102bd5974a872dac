package boggle

import (
	"math"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/words"
	"github.com/hopblast/hopblast/internal/page/jobs"

	solver "github.com/hopblast/hopblast/solver/boggle"
)

type spellingOrder struct {
	Board puzzle.Grid
	Words []string
}

// spelling reports on each word whenever its bounds move, until all are proven.
//
// One hard word must not hold up the rest, and keeping every search alive would take too much memory.
// So the words are searched in rounds, each from the start with four times the slices of the round before.
var spelling = jobs.Define("spell", func(in spellingOrder, job jobs.Job[[]solver.Result]) {
	board, batch := in.Board.Board(), &jobs.Batch[solver.Result]{Reply: job.Reply}
	for open, slices := in.Words, firstSlices; len(open) > 0; slices *= 4 {
		if len(open) == 1 {
			slices = math.MaxInt
		}
		var unproven []string
		for _, word := range open {
			if !spell(board, word, slices, batch, job.Pause) {
				unproven = append(unproven, word)
			}
			if !job.Pause() {
				return
			}
		}
		batch.Send()
		open = unproven
	}
})

const (
	firstSlices = 8
	quietSlices = 4 // an easy word is proven within these, and its first guesses would only flicker
)

func spell(board solver.Board, word string, slices int, batch *jobs.Batch[solver.Result], pause func() bool) (proven bool) {
	var told solver.Result
	done := 0
	for r := range solver.Search(board, word) {
		done++
		if r.Proven || done > quietSlices && (r.Distance != told.Distance || r.LowerBound != told.LowerBound) {
			batch.Add(r)
			told = r
		}
		if done > quietSlices && slices > firstSlices {
			batch.Send() // this word is slow, and nothing should wait for it
		}
		if r.Proven || done >= slices || !pause() {
			break
		}
	}
	return told.Proven
}

// A wordsOrder is for the words of a packed list.
type wordsOrder struct {
	Board puzzle.Grid
	List  []byte
	Rules words.Rules
}

type foundWords struct {
	Matches []words.Match
	Done    bool
}

// findingWords replies in batches, which keeps the page's work in small pieces.
var findingWords = jobs.Define("words", func(in wordsOrder, job jobs.Job[foundWords]) {
	const batch = 500
	var found foundWords
	in.Rules.Find(in.Board.Board(), string(in.List), func(m words.Match) {
		found.Matches = append(found.Matches, m)
		if len(found.Matches) == batch {
			job.Reply(found)
			found.Matches = found.Matches[:0]
		}
	}, job.Pause)
	found.Done = true
	job.Reply(found)
})
