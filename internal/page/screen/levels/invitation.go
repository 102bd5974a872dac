package levels

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
)

// Invitation is the way to the day's puzzle of the kind on show, or of another kind if only that has a streak at stake.
func (t Tools) Invitation(id puzzle.Kind) *ui.Node {
	if !Offered(id) {
		return nil
	}
	days, date := t.atStake(id)
	for _, other := range t.Kinds {
		if days == 0 {
			if days, date = t.atStake(other.ID); days > 0 {
				id = other.ID
			}
		}
	}
	open := func() {
		_, date := t.atStake(id) // midnight may have passed since the button was drawn
		t.Visit(dayAddress(id, date))
	}
	button := widget.Button("", open, widget.Icon(widget.IconCalendar), ui.El("span", text.Say("puzzles.today")))
	if days > 0 {
		inFull := text.Key("puzzles.invitation.waiting")
		if date < t.today() {
			inFull = "puzzles.invitation.yesterday"
		}
		button = widget.Button(".at-stake", open, widget.Icon(widget.IconFlame),
			ui.El("span.in-full", text.Say(inFull, "days", days)),
			ui.El("span.in-short", text.Say("puzzles.invitation.short", "days", days)))
	} else if t.doneToday(id) {
		button = widget.Button("", open, widget.Icon(widget.IconCheck), ui.El("span", text.Say("puzzles.invitation.done")))
	}
	return ui.El("div.invitation.live", button)
}

func (t Tools) doneToday(id puzzle.Kind) bool { return t.result(id, dayKey(t.today())).Stars > 0 }

// atStake is the streak that ends unless a day's puzzle is played: today's, or yesterday's if that was missed.
func (t Tools) atStake(id puzzle.Kind) (days int, date levels.Date) {
	today, streak := t.today(), t.streak(id)
	switch saved := t.streakIfOpen(id, today-1); {
	case saved > streak:
		return saved, today - 1
	case t.doneToday(id):
		return 0, today
	}
	return streak, today
}
