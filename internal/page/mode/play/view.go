package play

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

func (m *Mode) Bounds() scene.Rect { return m.kind.Rules.Bounds(m.at.Grid) }

// shownBest is the second path: the best, or a friend's. It has no moves while that is hidden.
func (m *Mode) shownBest() game.Plan {
	if m.showsRival() {
		return game.Plan{Game: m.match.ToBeat()}
	}
	if m.showsBest() || m.impossible() {
		return m.best
	}
	return game.Plan{}
}

func (m *Mode) Draw(camera scene.Camera) scene.Scene {
	view := camera.View(m.at.Grid.Rows(), m.at.Grid.Cols())
	s := m.kind.Rules.DrawGame(m.at.Game, m.shownBest(), view)
	if m.Moving() && !m.revealed {
		s = m.kind.Rules.DrawMotion(m.at.Game, m.motion.from, m.motion.moment(), view)
	}
	if m.showsLoss() {
		s.Add(picture.Mistake(m.at.Moves[*m.loss].Cell, text.Say("play.lostHere"), view)...)
	}
	if move, shown := m.shownHint(); shown {
		s.Add(picture.Callout(move.Cell, text.Say("play.hint"), view)...)
	} else if m.at.Facing != nil {
		s.Add(picture.Callout(*m.at.Facing, m.kind.Rules.Callout(m.at), view)...)
	}
	return s
}

// Path is the player's, and the best once that is shown.
func (m *Mode) Path() []grid.Cell { return append(m.at.Path(), m.shownBest().Game.Path()...) }

func (m *Mode) Describe(cell grid.Cell) string {
	if m.showsRival() {
		return m.describeBoth(cell)
	}
	yours := "off"
	if m.at.Begun() && m.at.Here() == cell {
		yours = "here"
	} else if slices.Contains(m.at.Path(), cell) {
		yours = "passed"
	}
	return text.Say("play.cell",
		"what", m.kind.Cell(m.at.Grid.At(cell)), "yours", yours, "best", slices.Contains(m.shownBest().Game.Path(), cell))
}

// Hint says how to move.
func (m *Mode) Hint(touch bool) string { return text.Say(m.kind.PlayHint, "touch", touch) }

// Controls are the buttons under the board.
func (m *Mode) Controls() *ui.Node {
	if m.Finished() {
		return ui.El("div.moves.ending", ui.Attr(ui.Key, "ending"), m.endingButtons())
	}
	stuck := !m.Open()
	try := func(key string) {
		if m.Open() {
			m.try(key, grid.Cell{})
			m.Keyboard.Focus(board.BoardID)
		}
	}
	return ui.El("div.moves", ui.Role("group"), ui.Label(text.Say("play.moves")),
		m.kind.Rules.Buttons(m.at, try),
		ui.If(m.Challenge != nil, widget.Button(".outlined", m.Undo, text.Say("workbench.undo"), widget.Unavailable(!m.CanUndo()))),
		widget.Button(".outlined", m.restart, text.Say("play.restart"), widget.Unavailable(!m.at.Begun())),
		widget.Button(".outlined", m.askForHint, widget.Once, text.Say("play.hint"), widget.Unavailable(stuck)),
		ui.If(m.Challenge == nil && !m.hidden(), widget.Button(".outlined", m.toggleBest, m.revealLabel(), widget.Unavailable(stuck))))
}

// Answer is the player's total.
func (m *Mode) Answer() widget.Answer {
	a := widget.Answer{Question: m.kind.Task(m.question), Headline: m.kind.Amount(m.at.Cost())}
	switch {
	case m.noQuestion():
		a.Headline, a.Sentence = text.Say("common.noWord"), text.Say("play.noWord")
	case m.impossible():
		a.Headline, a.Sentence = prose.Impossible(), m.story
	case m.Finished():
		return m.ending()
	default:
		a.Headline = text.Say("play.soFar", "total", a.Headline) // or it would pass for the answer
		if m.match != nil {
			a.Headline = text.Say("friend.toBeat", "total", m.kind.Amount(m.at.Cost()), "target", m.match.ToBeat().Cost())
		}
		a.Verdict, a.Sentence = m.kind.Rules.Stock(m.at.Game), m.remark()
		if m.place.Game(m.note).Helped && !m.wantsHint && !m.revealed {
			a.Sentence = text.Sentences(a.Sentence, text.Say("play.hadHelp"))
		}
	}
	return a
}

// Details are the two paths once they can be compared, and the words or the first moves.
func (m *Mode) Details() []*ui.Node {
	var legend, list *ui.Node
	if m.showsBest() {
		legend = widget.Section(text.Say("play.paths"), ui.Class("paths"),
			ui.El("p.yours", text.Say("play.yours", "total", m.kind.Amount(m.at.Cost()))),
			ui.El("p.best", text.Say("play.solvers", "total", m.kind.Amount(m.best.Game.Cost()))),
			ui.El("p", m.story),
			ui.El("p.quiet", text.Say(m.kind.Marks)))
	}
	if p := m.place.Puzzle(); len(p.Words) > 0 && m.Challenge == nil {
		list = widget.Section(text.Say("common.words"), m.pager.View(len(p.Words), func(i int) *ui.Node {
			return ui.El("li", widget.Choice(p.Words[i], "", i == p.Chosen, func() { m.place.Show(i) }))
		}))
	} else if len(m.openings) > 0 && m.Challenge == nil && m.Open() && !m.at.Begun() {
		list = widget.Section(m.openingsTitle, ui.Class("short"), m.pager.View(len(m.openings), m.openingRow))
	}
	return []*ui.Node{legend, list}
}

func (m *Mode) openingRow(i int) *ui.Node {
	opening := m.openings[i]
	return ui.El("li", widget.Choice(opening.Name, opening.Value, false, func() {
		m.Choose(opening.Cell)
		m.Viewport.PointAt(opening.Cell)
		m.Keyboard.Focus(board.BoardID)
	}))
}

// Film is the player's own moves, for Export. It shows the best path only where the screen does.
func (m *Mode) Film() kind.Film {
	played, best, task := m.at.Game, m.shownBest(), m.kind.Task(m.question)
	last := len(played.Moves)
	return kind.Film{Now: last, Last: last, Bounds: m.Bounds(), Draw: func(moves int, camera scene.Camera) (scene.Scene, string) {
		g, beside := played.Before(moves), game.Plan{}
		if moves == last {
			beside = best
		}
		return m.kind.Rules.DrawGame(g, beside, camera.View(g.Grid.Rows(), g.Grid.Cols())),
			text.Say("watch.caption", "method", task, "answer", m.kind.Amount(g.Cost()))
	}}
}
