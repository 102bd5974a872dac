// Package levels is the game that visitors come back to: the levels, today's puzzle, and the screen that lists them.
package levels

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
)

type Tools struct{ *page.Tab }

// Offered reports whether a kind of puzzle has levels and a daily puzzle.
func Offered(id puzzle.Kind) bool { return len(levels.For(id)) > 0 && levels.HasDaily(id) }

// AddressOf is that of the screen.
func AddressOf(id puzzle.Kind) place.Address {
	return place.NewAddress(place.Puzzles, string(id))
}

// KindAt returns the kind of puzzle that an address is about, or the first if it names none that is offered.
func KindAt(address place.Address, kinds []*kind.Kind) *kind.Kind {
	id := address.Value(place.Puzzles)
	return kinds[max(slices.IndexFunc(kinds, func(k *kind.Kind) bool { return string(k.ID) == id && Offered(k.ID) }), 0)]
}

func levelAddress(id puzzle.Kind, number int) place.Address {
	return AddressOf(id).With(place.LevelPart, strconv.Itoa(number))
}

func dayAddress(id puzzle.Kind, date levels.Date) place.Address {
	return AddressOf(id).With(place.DayPart, date.String())
}

func (t Tools) today() levels.Date { return levels.DateAt(t.Clock.Now(), t.Clock.Zone()) }

func dateName(date levels.Date) string {
	_, month, day := date.Parts()
	return text.Say("puzzles.date", "weekday", weekdayName(date), "day", day, "month", month)
}

func weekdayName(date levels.Date) string {
	return text.Say("puzzles.weekday", "weekday", date.Weekday())
}

// Open gives a place for a level or a day, with its game as it was left, or nil once it has said why not.
func (t Tools) Open(address place.Address, done func(*place.Place)) {
	const eastmostZone = 14 * 60 // a friend there may send a date that has not begun here
	switch c, found := t.challengeAt(address); {
	case !found:
		t.Overlay.Warn(text.Say("puzzles.unknown"))
		done(nil)
	case c.level == 0 && c.date > levels.DateAt(t.Clock.Now(), eastmostZone):
		t.Overlay.Warn(text.Say("puzzles.notYet", "date", dateName(c.date)))
		done(nil)
	default:
		done(place.NewChallenge(c.puzzle(), c.address, toOpen(t.result(c.kind, c.key))))
	}
}

// toOpen is a try that is under way, or else the one that earned a day's stars, or else a fresh one.
func toOpen(r document.Result) game.Saved {
	saved := r.Game
	switch {
	case saved.Begun():
	case r.Earned.Begun():
		saved.Moves, saved.Helped = r.Earned.Moves, r.Earned.Helped
	default:
		saved.Helped = saved.Helped || saved.SeenBest
	}
	return saved
}

// Leads reports whether an address is that of a level or a day. A frame has neither, since it keeps no stars.
func (t Tools) Leads(address place.Address) bool {
	return address.Has(place.Puzzles) && (address.Has(place.LevelPart) || address.Has(place.DayPart)) && !t.Embedded
}
