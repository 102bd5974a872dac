package play

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/page/place"
)

// Saved is all that it takes to carry on a game.
type Saved struct {
	Moves    string
	Helped   bool // in this try
	SeenBest bool // so the next try is helped too
	Hints    int  // in all tries
}

// The notes beside that of the moves.
const revealedSuffix, helpedSuffix, seenSuffix, hintsSuffix = "/revealed", "/helped", "/seen", "/hints"

// WriteTo gives a place the game, for the question on show.
func (s Saved) WriteTo(p *place.Place) {
	note := p.MovesNote()
	p.Note(note, s.Moves)
	p.Note(note+helpedSuffix, flag(s.Helped))
	p.Note(note+seenSuffix, flag(s.SeenBest))
	p.Note(note+hintsSuffix, strconv.Itoa(s.Hints))
}

// SavedIn reads the game on a place's question.
func SavedIn(p *place.Place) Saved { return savedIn(p, p.MovesNote()) }

func savedIn(p *place.Place, note string) Saved {
	hints, _ := strconv.Atoi(p.Noted(note + hintsSuffix))
	return Saved{p.Noted(note), p.Noted(note+helpedSuffix) != "", p.Noted(note+seenSuffix) != "", hints}
}

func flag(on bool) string { return map[bool]string{true: "true"}[on] }
