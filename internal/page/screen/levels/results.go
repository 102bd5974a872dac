package levels

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/levels"
)

func levelKey(number int) string     { return "level/" + strconv.Itoa(number) }
func dayKey(date levels.Date) string { return "day/" + date.String() }

// result is the zero one for a puzzle that has not been touched.
func (t Tools) result(kind puzzle.Kind, key string) document.Result {
	return store.Body[document.Results](t.Store, document.StarsID(kind))[key]
}

func (t Tools) changeResult(kind puzzle.Kind, key string, change func(*document.Result)) {
	store.Update(t.Store, document.Stars.Kind, document.StarsID(kind), kind, func(all *document.Results) {
		if *all == nil {
			*all = document.Results{}
		}
		r := (*all)[key]
		change(&r)
		(*all)[key] = r
	})
}

// onTime reports whether a day's puzzle that is finished today counts for the streak.
// The day after still does, so that midnight spoils no game.
func onTime(date, today levels.Date) bool { return today <= date+1 }

// A flight east across so many minutes of zones may swallow a whole date, or all its waking hours.
const longFlight = 6 * 60

// streak counts the days in a row that were finished on time, up to yesterday at least.
func (t Tools) streak(kind puzzle.Kind) int { return t.streakIfOpen(kind, t.today()) }

// streakIfOpen is the streak that no unfinished day breaks, from the one given on.
func (t Tools) streakIfOpen(kind puzzle.Kind, open levels.Date) (days int) {
	today, zone, skipped := t.today(), t.Clock.Zone(), 0
	// A friend's link, or a flight west, may have brought a day that is still to come.
	for date := today + 2; ; date-- {
		switch e := t.result(kind, dayKey(date)); {
		case !e.OnTime && date >= open:
		case !e.OnTime && skipped < 1:
			skipped++
		case !e.OnTime || skipped == 1 && zone-e.Zone < longFlight:
			return days
		default:
			days, zone, skipped = days+1, e.Zone, 0
		}
	}
}
