package puzzles

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/progress"
	"github.com/hopblast/hopblast/internal/teach/daily"
	"github.com/hopblast/hopblast/internal/teach/levels"
	rules "github.com/hopblast/hopblast/internal/teach/play"
	"github.com/hopblast/hopblast/internal/text"
)

// A challenge is one level, or one day's puzzle.
type challenge struct {
	Needs
	kind  puzzle.Kind
	level int // from 1; 0 for a day
	date  daily.Date

	followed bool
	game     play.Saved // as last followed
	counted  bool       // that game's result has been stored
}

// Challenge returns what follows the game in a place that [Needs.Open] gave.
func (n Needs) Challenge(p *place.Place) play.Challenge {
	c, found := n.challengeAt(p.Address)
	if !found {
		return nil
	}
	return c
}

func (n Needs) challengeAt(address place.Address) (c *challenge, found bool) {
	id, _ := address.Get(place.Puzzles)
	c = &challenge{Needs: n, kind: puzzle.Kind(id)}
	switch day, isDay := address.Get(place.DayPart); {
	case !isDay:
		c.level = address.Int(place.LevelPart)
		found = 0 < c.level && c.level <= len(levels.For(c.kind))
	case day == "today":
		c.date, found = n.today(), true
	default:
		c.date, found = daily.ParseDate(day)
	}
	return c, found && Offered(c.kind)
}

func (c *challenge) asLevel() levels.Level { return levels.For(c.kind)[c.level-1] }

func (c *challenge) puzzle() puzzle.Puzzle {
	if c.level > 0 {
		return c.asLevel().Puzzle()
	}
	return daily.Puzzle(c.kind, c.date)
}

func (c *challenge) address() place.Address {
	if c.level > 0 {
		return levelAddress(c.kind, c.level)
	}
	return dayAddress(c.kind, c.date)
}

func (c *challenge) key() progress.Key {
	if c.level > 0 {
		return progress.LevelKey(c.kind, c.level)
	}
	return progress.DayKey(c.kind, c.date)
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
	if c.level > 0 {
		return text.Say(c.asLevel().Nudge)
	}
	return ""
}

// Follow stores a game only when it changes here, so a tab that merely shows an older one writes over nothing.
func (c *challenge) Follow(game play.Saved, _ rules.Game, result *rules.Result) {
	game.Hints = 0 // they are not stored
	if c.followed && game != c.game {
		c.counted = false
		c.Book.Change(c.key(), func(e *progress.Entry) { e.Game = game })
	}
	c.followed, c.game = true, game
	if result == nil || c.counted {
		return
	}
	c.counted = true
	c.Book.Change(c.key(), func(e *progress.Entry) {
		if c.level > 0 && e.Game == game {
			e.Game = play.Saved{} // a level opens afresh, where a day goes on showing its result
		} else if c.level == 0 && e.Stars == 0 {
			e.OnTime, e.Zone = progress.OnTime(c.date, c.today()), c.Clock.Zone()
		}
		e.Earn(result.Stars(), result.Score)
	})
}

func (c *challenge) Remark() string {
	if c.level > 0 || !progress.OnTime(c.date, c.today()) {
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
