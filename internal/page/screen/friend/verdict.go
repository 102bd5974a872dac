package friend

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Verdict says who has won, and with what. The visitor's try counts only where the link has no reply.
// If both paths are drawn, it says which is whose.
func (m *Match) Verdict(mine Try, bothPaths bool) widget.Answer {
	tries := m.tries
	if !m.replied() {
		tries = []Try{m.tries[challenger], mine}
	}
	row := func(who int, line string) *ui.Node {
		if !bothPaths {
			line = "none"
		}
		return ui.El("li", ui.Class(line), m.nameOf(tries, who), ui.El("span.unseen", text.Say("friend.line", "line", line)), " ",
			ui.El("b", score(m.kind, tries[who])), " ")
	}
	scores := ui.El("ul.scores", row(replier, "solid"), row(challenger, "dashed"))
	a := widget.Answer{Headline: m.outcome(tries), Literal: true, Verdict: scores}
	if !m.replied() {
		a.Headline = text.Say("friend.headline", "total", m.kind.Amount(mine.Cost()), "outcome", a.Headline)
	}
	return a
}

func (m *Match) outcome(tries []Try) string {
	winner, margin := replier, tries[challenger].Cost()-tries[replier].Cost()
	if margin < 0 {
		winner, margin = challenger, -margin
	}
	switch helped := tries[winner].Helped; {
	case margin == 0:
		return text.Say("friend.tie")
	case winner == m.visitor:
		return text.Say("friend.youWin", "margin", margin, "helped", helped)
	default:
		return text.Say("friend.wins", "name", m.nameOf(tries, winner), "margin", margin, "helped", helped)
	}
}

func (m *Match) nameOf(tries []Try, who int) string {
	switch {
	case who == m.visitor:
		return text.Say("friend.you")
	case tries[who].Name != "":
		return isolated(tries[who].Name)
	case m.visitor == neither && who == challenger:
		return text.Say("friend.challenger")
	}
	return text.Say("friend.yourFriend")
}
