package play

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/editor"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	rules "github.com/hopblast/hopblast/internal/teach/play"
	"github.com/hopblast/hopblast/internal/text"
)

// A Challenge is what makes a game a level, a day's puzzle or a task of homework.
type Challenge interface {
	Title() string
	// Nudge stands above the board, in place of the rule unless it is empty.
	Nudge() string
	// Follow is told of the game after every event. The result is nil until there is one.
	Follow(saved Saved, game rules.Game, result *rules.Result)
	// Remark is a line for the end, or "".
	Remark() string
	// Share is nil for a result that is not for sharing.
	Share(rules.Result) func()
	Next()
	Leave()
}

// Finished reports whether the player has come to the end.
func (m *Mode) Finished() bool { return m.kind.Rules.Finished(m.at.Game) }

// result is nil until the game is finished and the best score is proven.
func (m *Mode) result() *rules.Result {
	if !m.Finished() || !m.best.Proven {
		return nil
	}
	return &rules.Result{Score: m.at.Cost(), Best: m.best.Game.Cost(), Helped: savedIn(m.place, m.note).Helped}
}

// help notes that the player has had some. A finished game keeps the result that it had.
func (m *Mode) help() {
	if !m.Finished() {
		m.place.Note(m.note+helpedSuffix, flag(true))
	}
}

func (m *Mode) reveal(revealed bool) {
	m.revealed = revealed
	m.place.Note(m.note+revealedSuffix, flag(revealed))
	if revealed {
		m.place.Note(m.note+seenSuffix, flag(true))
		m.help()
	}
}

func (m *Mode) revealLabel() string {
	if m.revealed {
		return text.Say("play.hideBest")
	}
	return text.Say("play.showBest")
}

// tryAgain leaves no way back to the last try, whose help does not count against this one.
func (m *Mode) tryAgain() {
	before := savedIn(m.place, m.note)
	Saved{Helped: before.SeenBest, Hints: before.Hints}.WriteTo(m.place)
	m.reveal(false)
	m.history = place.NewHistory[[]rules.Move](0, nil)
	m.startTurn()
	m.Keyboard.Focus(editor.BoardID)
}

type lossOrder struct {
	Kind puzzle.Kind
	Game rules.Game
	Best int
}

var findingLoss = jobs.Define("loss", func(in lossOrder, job jobs.Job[int]) {
	job.Reply(in.Game.FirstLoss(in.Best, func(g rules.Game) (total int) {
		kind.Of(in.Kind).Rules.Plan(g, func(plan rules.Plan) { total = plan.Game.Cost() }, job.Pause)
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
		m.Challenge.Follow(savedIn(m.place, m.note), m.at.Game, result)
	}
}

func (m *Mode) shownLoss() (move int, shown bool) {
	if m.loss == nil || !m.revealed {
		return 0, false
	}
	return *m.loss, true
}

// ending is the answer to a finished game.
func (m *Mode) ending() widget.Answer {
	a := widget.Answer{Question: m.kind.Task(m.question), Headline: m.kind.Rules.Feat(m.at.Game), Sentence: m.comparison()}
	if result := m.result(); result != nil {
		a.Above = widget.Stars(result.Stars())
	}
	if move, shown := m.shownLoss(); shown {
		a.Sentence = text.Sentences(a.Sentence, m.kind.Rules.Regret(m.at.Game, move))
	} else if m.Challenge != nil {
		a.Sentence = text.Sentences(a.Sentence, m.Challenge.Remark())
	}
	return a
}

func (m *Mode) comparison() string {
	best := m.kind.Amount(m.best.Game.Cost())
	switch result := m.result(); {
	case !m.heard:
		return text.Say("play.thinking")
	case !m.best.Proven:
		return text.Say("play.bestSoFar", "best", best)
	case m.revealed:
		return text.Say("play.best", "best", best)
	case result.Score > result.Best:
		return text.Say("play.over", "best", best)
	case result.Helped:
		return text.Say("play.helped")
	}
	return text.Say("play.unbeatable")
}

func (m *Mode) endingButtons() *ui.Node {
	result := m.result()
	perfect := result != nil && result.Stars() == rules.MostStars
	look := map[bool]string{true: ".accent", false: ".outlined"}
	var share *ui.Node
	if m.Challenge != nil && result != nil && m.Challenge.Share(*result) != nil {
		share = widget.Button(".outlined", m.Challenge.Share(*result), text.Say("play.share"))
	}
	return ui.El("div.moves.ending", ui.Attr(ui.Key, "ending"),
		widget.Button(look[!perfect], m.tryAgain, text.Say("common.tryAgain")),
		ui.If(m.Next != nil, widget.Button(look[perfect], m.Next, widget.Once, text.Say("common.next"))),
		widget.Button(".outlined", func() { m.reveal(!m.revealed) }, m.revealLabel()), share)
}
