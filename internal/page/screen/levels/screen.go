package levels

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/levels"
	"github.com/hopblast/hopblast/internal/text"
)

const ID, HeadingID = "puzzles", "puzzles-title"

const daysInHistory = 7

// A Screen lists today's puzzle, the days before it, and the levels.
type Screen struct {
	Tools
	kind *kind.Kind

	date    levels.Date // today, as last followed
	picture string
	weeks   int      // how far back the history has been turned
	covers  []string // a picture for each chapter
}

func (t Tools) Screen(address place.Address) page.Screen {
	k := KindAt(address, t.Kinds)
	return &Screen{Tools: t, kind: k, covers: coversOf(k.ID)}
}

// Follow keeps up with midnight.
func (s *Screen) Follow() {
	if today := s.today(); today != s.date {
		s.date, s.picture = today, kind.Sketch(levels.Daily(s.kind.ID, today))
	}
}

func (s *Screen) View() *ui.Node {
	return ui.El("div.puzzles", ui.El("h2#"+HeadingID+".unseen", ui.Attr("tabindex", -1), text.Say("puzzles.title")),
		s.todayCard(),
		ui.El("div.row.own",
			widget.Button(".outlined", func() { s.Visit(place.NewAddress(place.Make, string(s.kind.ID))) },
				widget.Icon(widget.IconPencil), text.Say("puzzles.make")),
			widget.Button("", func() { s.Navigator.Build(s.kind.ID) }, text.Say("puzzles.build"))),
		s.levels(), s.history())
}

func (s *Screen) todayCard() *ui.Node {
	e := s.result(s.kind.ID, dayKey(s.date))
	action := text.Say("play.name")
	if e.Game.Begun() && (e.Stars == 0 || e.Earned.Begun()) {
		action = text.Say("puzzles.carryOn")
	} else if e.Stars > 0 {
		action = text.Say("puzzles.seeResult")
	}
	about := text.Say("puzzles.streak", "weekday", weekdayName(s.date), "days", s.streak(s.kind.ID))
	return widget.Button(".today", func() { s.Visit(dayAddress(s.kind.ID, s.today())) }, widget.Image(s.picture, ""),
		ui.El("span.about", ui.El("strong", text.Say("puzzles.today")), " ", ui.El("span.when", about), " ",
			ui.If(e.Stars > 0, widget.Stars(e.Stars)), " ", ui.El("span.accent", action)))
}

// tile is the button of one level or day.
func tile(name, face string, e document.Result, open func(), parts ...any) *ui.Node {
	label := text.Say("puzzles.tile", "name", name, "stars", e.Stars, "begun", e.Game.Moves != "")
	var mark *ui.Node
	if e.Stars > 0 {
		mark = widget.Stars(e.Stars)
	} else if e.Game.Moves != "" {
		mark = ui.El("span.begun", "…")
	}
	return ui.El("li", widget.Button(".outlined", open, ui.Label(label), ui.Attr("title", name), parts, ui.El("b", face), mark))
}

func (s *Screen) history() *ui.Node {
	last := s.date - 1 - levels.Date(s.weeks*daysInHistory)
	var tiles []*ui.Node
	for date := max(last-daysInHistory+1, levels.FirstDate); date <= last; date++ {
		_, _, day := date.Parts()
		weekday := text.Say("puzzles.shortWeekday", "weekday", date.Weekday())
		tiles = append(tiles, tile(dateName(date), text.Number(day), s.result(s.kind.ID, dayKey(date)),
			func() { s.Visit(dayAddress(s.kind.ID, date)) }, ui.El("small", weekday)))
	}
	turn := func(name text.Key, strokes string, by int) *ui.Node {
		return widget.IconButton(text.Say(name), strokes, func() { s.weeks = max(s.weeks+by, 0) }, widget.Unavailable(s.weeks+by < 0))
	}
	title := text.Say("puzzles.earlier")
	if s.weeks > 0 {
		title = text.Say("puzzles.upTo", "date", dateName(last))
	}
	return ui.El("section.days-before",
		ui.El("div.title", ui.El("h3", ui.Attr("aria-live", "polite"), title),
			turn("puzzles.weekBefore", widget.IconLeft, 1), turn("puzzles.weekAfter", widget.IconRight, -1)),
		ui.El("ol.tiles", tiles))
}
