package document

import (
	"cmp"
	"maps"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

// Results are how a player has done at one kind of puzzle, by "level/7" or "day/2026-12-29".
type Results map[string]Result

// A Result is that of one level or day.
type Result struct {
	Stars int `json:"stars,omitzero"` // the best of all tries; none until one is finished
	Score int `json:"score,omitzero"`
	// A day counts for the streak if it was finished on time. Zone is where the player was, in minutes east of Greenwich.
	OnTime bool       `json:"onTime,omitzero"`
	Zone   int        `json:"zone,omitzero"`
	Game   game.Saved `json:"game,omitzero"`
	Earned game.Saved `json:"earned,omitzero"` // a day's game that has the stars and the score
}

// Stars are [Results]. Two copies are joined, with the best of each.
var Stars = Kind{
	Kind:  store.Kind{ID: "stars", Join: store.Joining(joinResults)},
	Icon:  widget.IconStar,
	Check: checkAs[Results],
	Describe: func(d store.Document) Label {
		stars := 0
		for _, r := range store.Decode[Results](d.Body) {
			stars += r.Stars
		}
		return Label{Title: text.Say("mywork.stars", "puzzle", puzzleName(d.Puzzle)), About: text.Say("mywork.stars.about", "count", stars)}
	},
	Open: func(t *page.Tab, d store.Document) { t.Visit(place.NewAddress(place.Puzzles, string(d.Puzzle))) },
}

func StarsID(about puzzle.Kind) string { return "stars-" + string(about) }

// Earn keeps a finished game's stars and score, unless earlier ones were better.
func (r *Result) Earn(stars, score int, by game.Saved) {
	if stars > r.Stars || stars == r.Stars && (score < r.Score || score == r.Score && r.Earned.Moves == "") {
		r.Earned = by
	}
	if r.Stars == 0 || score < r.Score {
		r.Score = score
	}
	r.Stars = max(r.Stars, stars)
}

func joinResults(newer, older Results) Results {
	joined := Results{}
	maps.Copy(joined, newer)
	for key, old := range older {
		r := joined[key]
		if old.Stars > 0 {
			r.Earn(old.Stars, old.Score, old.Earned)
		}
		if old.OnTime && !r.OnTime {
			r.OnTime, r.Zone = true, old.Zone
		}
		r.Game = cmp.Or(r.Game, old.Game)
		r.Game.SeenBest = r.Game.SeenBest || old.Game.SeenBest
		joined[key] = r
	}
	return joined
}
