package levels

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
)

// A challenge is one level, or one day's puzzle.
type challenge struct {
	Tools
	kind    puzzle.Kind
	level   int // from 1; 0 for a day
	date    levels.Date
	address place.Address
	key     string // of its result

	followed bool
	saved    game.Saved // as last followed
	counted  bool       // that game's result has been stored
}

// Challenge returns what follows the game in a place that [Tools.Open] gave.
func (t Tools) Challenge(p *place.Place) page.Challenge {
	if c, found := t.challengeAt(p.Address); found {
		return c
	}
	return nil
}

func (t Tools) challengeAt(address place.Address) (c *challenge, found bool) {
	c = &challenge{Tools: t, kind: puzzle.Kind(address.Value(place.Puzzles))}
	day, isDay := address.Get(place.DayPart)
	if !isDay {
		c.level = address.Int(place.LevelPart)
		c.address, c.key = levelAddress(c.kind, c.level), levelKey(c.level)
		return c, 0 < c.level && c.level <= len(levels.For(c.kind)) && Offered(c.kind)
	}
	c.date, found = levels.ParseDate(day)
	if day == "today" {
		c.date, found = t.today(), true
	}
	c.address, c.key = dayAddress(c.kind, c.date), dayKey(c.date)
	return c, found && Offered(c.kind)
}

func (c *challenge) asLevel() levels.Level { return levels.For(c.kind)[c.level-1] }

func (c *challenge) puzzle() puzzle.Puzzle {
	if c.level > 0 {
		return c.asLevel().Puzzle()
	}
	return levels.Daily(c.kind, c.date)
}

func levelTitle(number int, level levels.Level) string {
	return text.Say("puzzles.level", "number", number, "title", text.Say(level.Title))
}

func (c *challenge) Title() string {
	switch {
	case c.level > 0:
		return levelTitle(c.level, c.asLevel())
	case c.date == c.today():
		return text.Say("puzzles.today")
	}
	return dateName(c.date)
}

func (c *challenge) Nudge() string {
	if c.level > 0 && c.asLevel().Rule != "" {
		return text.Say(c.asLevel().Rule)
	}
	return ""
}

// Trick is the first hint, or "".
func (c *challenge) Trick() string {
	if c.level > 0 && c.asLevel().Trick != "" {
		return text.Say(c.asLevel().Trick)
	}
	return ""
}

// Follow stores a game only when it changes here, so a tab that merely shows an older one writes over nothing.
func (c *challenge) Follow(saved game.Saved, _ game.Game, result *game.Result) {
	saved.Hints = 0 // they are not stored
	if c.followed && saved != c.saved {
		c.counted = false
		c.changeResult(c.kind, c.key, func(e *document.Result) {
			seenBest := e.Game.SeenBest || saved.SeenBest // perhaps in another tab
			e.Game = saved
			e.Game.SeenBest = seenBest
		})
	} else if !c.followed {
		c.counted = saved.Moves != c.result(c.kind, c.key).Game.Moves // and so, if its stars have been deleted, they stay so
	}
	c.followed, c.saved = true, saved
	if result == nil || c.counted {
		return
	}
	c.counted = true
	c.changeResult(c.kind, c.key, func(e *document.Result) {
		if c.level == 0 && e.Stars == 0 {
			e.OnTime, e.Zone = onTime(c.date, c.today()), c.Clock.Zone()
		}
		if c.level > 0 {
			e.Earn(result.Stars(), result.Score, game.Saved{})
		} else {
			e.Earn(result.Stars(), result.Score, saved)
		}
		if e.Game.Moves == saved.Moves { // a level opens afresh, and a day with its best result
			e.Game = game.Saved{SeenBest: e.Game.SeenBest}
		}
	})
}

func (c *challenge) SeenBest() bool { return c.result(c.kind, c.key).Game.SeenBest }

func (c *challenge) Remark() string {
	if c.level > 0 || !onTime(c.date, c.today()) {
		return ""
	}
	if days := c.streak(c.kind); days > 1 {
		return text.Say("puzzles.streakSentence", "days", days)
	}
	return ""
}

// Next goes to the next level or, after a day, to the list.
func (c *challenge) Next() {
	if 0 < c.level && c.level < len(levels.For(c.kind)) {
		c.Visit(levelAddress(c.kind, c.level+1))
	} else {
		c.Leave()
	}
}

func (c *challenge) Leave() { c.Visit(AddressOf(c.kind)) }
