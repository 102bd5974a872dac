package play

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

// revealedSuffix names the note, beside that of the moves, that the best path is on show.
const revealedSuffix = "/revealed"

func (m *Mode) change(change func(*game.Saved)) {
	saved := m.place.Game(m.note)
	change(&saved)
	m.place.SetGame(m.note, saved)
}

func (m *Mode) Finished() bool { return m.kind.Rules.Finished(m.at.Game) }

// hidden reports whether a lesson's question keeps the best score back.
func (m *Mode) hidden() bool { return m.place.Withholds || m.place.Hides }

// result is nil until the game is finished and the best score is proven, and while that is withheld.
func (m *Mode) result() *game.Result {
	if !m.Finished() || !m.best.Proven || m.hidden() {
		return nil
	}
	return &game.Result{Score: m.at.Cost(), Best: m.best.Game.Cost(), Helped: m.place.Game(m.note).Helped}
}

func (m *Mode) unbeatable() bool {
	result := m.result()
	return result != nil && result.Score == result.Best
}

// help notes that the player has had some. A finished game keeps the result that it had.
func (m *Mode) help() {
	if !m.Finished() {
		m.change(func(g *game.Saved) { g.Helped = true })
	}
}

func (m *Mode) reveal(revealed bool) {
	m.revealed = revealed
	m.place.Note(m.note+revealedSuffix, strconv.FormatBool(revealed))
	if revealed {
		m.change(func(g *game.Saved) { g.SeenBest = true })
		m.help()
	}
}

func (m *Mode) toggleBest() { m.reveal(!m.revealed && (m.Open() || m.Finished())) }

func (m *Mode) revealLabel() string {
	if m.revealed {
		return text.Say("play.hideBest")
	}
	return text.Say("play.showBest")
}

// tryAgain leaves no way back to the last try, whose hints do not count against this one.
func (m *Mode) tryAgain() {
	m.change(func(g *game.Saved) { *g = game.Saved{Helped: g.SeenBest, SeenBest: g.SeenBest, Hints: g.Hints} })
	m.reveal(false)
	m.history = place.NewHistory[[]game.Move](0, nil)
	m.startTurn()
	m.Keyboard.Focus(board.BoardID)
}

type lossOrder struct {
	Kind puzzle.Kind
	Game game.Game
	Best int
}

var findingLoss = jobs.Define("loss", func(in lossOrder, job jobs.Job[int]) {
	job.Reply(in.Game.FirstLoss(in.Best, func(g game.Game) (total int) {
		kind.Of(in.Kind).Rules.Plan(g, func(plan game.Plan) { total = plan.Game.Cost() }, job.Pause)
		return total
	}))
})

// followEnding asks where the game was lost, once the player wants to know.
func (m *Mode) followEnding() {
	result := m.result()
	if m.revealed && result != nil && result.Score > result.Best && !m.askedForLoss {
		m.askedForLoss = true
		findingLoss.Ask(m.Jobs, jobs.Details, lossOrder{m.kind.ID, m.at.Game, result.Best}, func(move int) { m.loss = &move })
	}
	if m.Challenge != nil {
		m.Challenge.Follow(m.place.Game(m.note), m.at.Game, result)
	}
}

func (m *Mode) showsLoss() bool { return m.loss != nil && m.revealed }

// ending is the answer to a finished game.
func (m *Mode) ending() widget.Answer {
	if m.match != nil {
		return m.matchEnding()
	}
	a := widget.Answer{Question: m.kind.Task(m.question), Headline: m.kind.Rules.Feat(m.at.Game), Sentence: m.comparison()}
	if result := m.result(); result != nil {
		a.Above = widget.Stars(result.Stars())
	}
	if m.showsLoss() {
		a.Sentence = text.Sentences(a.Sentence, m.kind.Rules.Regret(m.at.Game, *m.loss))
	}
	if m.Challenge != nil {
		a.Sentence = text.Sentences(a.Sentence, m.Challenge.Remark())
	}
	return a
}

func (m *Mode) comparison() string {
	best := m.kind.Amount(m.best.Game.Cost())
	switch result := m.result(); {
	case m.hidden():
		return ""
	case !m.heard:
		return text.Say("play.thinking")
	case !m.best.Proven:
		return text.Say("play.bestSoFar", "best", best)
	case m.revealed:
		return text.Say("play.best", "best", best)
	case result.Score > result.Best:
		return text.Say("play.over", "best", best)
	case result.Helped && m.place.Game(m.note).SeenBest:
		return text.Say("play.copied")
	case result.Helped:
		return text.Say("play.helped")
	}
	return text.Say("play.unbeatable")
}

func buttonRow(buttons ...*ui.Node) *ui.Node { return ui.El("div.buttons", buttons) }

func (m *Mode) endingButtons() []*ui.Node {
	if m.match != nil {
		return m.matchButtons()
	}
	result, next, dare := m.result(), m.next(), m.Dare()
	var share func()
	if m.Challenge != nil && result != nil {
		share = m.Challenge.Share(*result)
	}
	// Levels, tasks and lessons lead on to the next. A game that stands alone leads to a friend.
	again, onward, daring := ".outlined", ".outlined", ".outlined"
	switch {
	case dare != nil && !m.place.Address.Has(place.LevelPart):
		daring = ".accent"
	case result != nil && result.Stars() == game.MostStars:
		onward = ".accent"
	default:
		again = ".accent"
	}
	offersBest := !m.hidden() && (!m.unbeatable() || m.revealed)
	return []*ui.Node{
		ui.If(dare != nil, buttonRow(widget.Button(daring, dare, text.Say("friend.challenge")),
			ui.If(share != nil, widget.Outlined("play.share", share)))),
		buttonRow(widget.Button(again, m.tryAgain, text.Say("common.tryAgain")),
			ui.If(offersBest, widget.Button(".outlined", m.toggleBest, m.revealLabel())),
			ui.If(next != nil, widget.Button(onward, next, widget.Once, text.Say("common.next")))),
	}
}

// next returns what follows a finished game, or nil.
func (m *Mode) next() func() {
	switch p := m.place.Puzzle(); {
	case m.place.Address.Has(place.Make):
		return nil
	case m.Challenge != nil:
		return m.Challenge.Next
	case p.Question()+1 < p.Questions():
		return func() { m.place.Show(p.Question() + 1) }
	case m.place.Sort == place.Lesson || m.Embedded:
		return nil
	}
	return m.shuffle
}
