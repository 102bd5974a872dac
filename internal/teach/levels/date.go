package levels

import "time"

// A Date is a day of the calendar, counted from 1 January 1970. It has no time and no zone, so no day is longer than another.
type Date int

// FirstDate and lastDate bound the dates that have puzzles.
const (
	FirstDate Date = 10_957 // 1 January 2000
	lastDate  Date = 84_005 // 31 December 2199
)

const secondsInDay = 24 * 60 * 60

func dateOf(t time.Time) Date { return Date(t.Unix() / secondsInDay) }

func (d Date) midnight() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// DateAt returns the date at a moment, in milliseconds since 1970, in a zone so many minutes east of Greenwich.
func DateAt(now, zone int) Date {
	local := time.UnixMilli(int64(now)).Add(time.Duration(zone) * time.Minute)
	return min(max(dateOf(local), FirstDate), lastDate)
}

// UntilTomorrow counts the milliseconds for which [DateAt] stays the same.
func UntilTomorrow(now, zone int) int {
	const day = secondsInDay * 1000
	return day - (now+zone*60_000)%day
}

// Weekday is 0 for Monday and 6 for Sunday.
func (d Date) Weekday() int { return int(d.midnight().Weekday()+6) % 7 }

// Parts returns the year, and the month and the day counted from 1.
func (d Date) Parts() (year, month, day int) {
	t := d.midnight()
	return t.Year(), int(t.Month()), t.Day()
}

// String gives "2026-12-29".
func (d Date) String() string { return d.midnight().Format(time.DateOnly) }

// ParseDate undoes [Date.String].
func ParseDate(written string) (d Date, ok bool) {
	t, err := time.Parse(time.DateOnly, written)
	d = dateOf(t)
	return d, err == nil && FirstDate <= d && d <= lastDate
}
