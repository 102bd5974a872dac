package play

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/friend"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// asTry counts earlier help too, which a star would forgive.
func (m *Mode) asTry() friend.Try {
	saved := m.place.Game(m.note)
	return friend.Try{Game: m.at.Game, Helped: saved.Helped || saved.Hints > 0 || friend.Helped(m.Tab, m.key, m.at.Cost())}
}

// inClass games challenge nobody, since the link would pass their moves round the class.
func (m *Mode) inClass() bool {
	return m.place.Sort == place.Lesson || m.place.Address.Has(place.Homework)
}

// followHelp keeps what a score that is sent later must own up to.
func (m *Mode) followHelp() {
	saved := m.place.Game(m.note)
	if _, replied := m.reply(); replied || m.inClass() || saved == m.followed {
		return
	}
	m.followed = saved
	if m.Finished() && !saved.Helped {
		friend.NoteScore(m.Tab, m.key, m.at.Cost())
	}
	if saved.Helped || saved.SeenBest {
		friend.NoteHelp(m.Tab, m.key)
	}
}

// Dare returns what challenges a friend, or nil.
func (m *Mode) Dare() func() {
	if !m.Finished() || m.match != nil || m.inClass() {
		return nil
	}
	return func() { friend.Challenge(m.Tab, m.question, m.asTry()) }
}

// reply returns the friend's game, where the place is there only to show it.
func (m *Mode) reply() (g game.Game, replied bool) {
	if m.match == nil {
		return g, false
	}
	return m.match.Reply()
}

// showsRival waits for the end. Even then it waits to be asked, for as long as a look could spoil a better try.
func (m *Mode) showsRival() bool {
	_, replied := m.reply()
	return m.match != nil && m.Finished() && (replied || m.unbeatable() || m.place.Game(m.note).SeenBest)
}

func (m *Mode) describeBoth(cell grid.Cell) string {
	return text.Say("friend.cell", "what", m.kind.Cell(m.at.Grid.At(cell)),
		"solid", slices.Contains(m.at.Path(), cell), "dashed", slices.Contains(m.match.ToBeat().Path(), cell))
}

func (m *Mode) matchEnding() widget.Answer {
	a := m.match.Verdict(m.asTry(), m.showsRival())
	a.Question, a.Sentence = m.kind.Task(m.question), m.comparison()
	_, replied := m.reply()
	if result := m.result(); result != nil && !replied {
		a.Above = widget.Stars(result.Stars())
	}
	if m.unbeatable() || replied && m.best.Proven && m.match.ToBeat().Cost() == m.best.Game.Cost() {
		a.Sentence = text.Say("play.unbeatable")
	}
	return a
}

func (m *Mode) matchButtons() []*ui.Node {
	today := widget.Outlined("puzzles.today", m.match.Next)
	if _, replied := m.reply(); replied {
		return []*ui.Node{buttonRow(widget.Button(".accent", m.match.MakeOne, text.Say("friend.makeOne")), today)}
	}
	look := func() { m.change(func(g *game.Saved) { g.SeenBest = true }) }
	return []*ui.Node{
		buttonRow(widget.Button(".accent", func() { m.match.SendBack(m.asTry()) }, text.Say("friend.sendBack"))),
		ui.If(!m.unbeatable(), buttonRow(
			widget.Outlined("common.tryAgain", m.tryAgain), ui.If(!m.showsRival(), widget.Outlined("friend.bothPaths", look)))),
		buttonRow(widget.Outlined("friend.makeOne", m.match.MakeOne), today),
	}
}
