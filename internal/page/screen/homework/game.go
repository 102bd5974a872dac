package homework

import (
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

// A round is a task that is played. What is handed in is the best finished try, or else the one under way.
type round struct {
	*pupil
	at int // an index into the tasks

	followed bool
	saved    game.Saved // as last followed
}

func (p *pupil) gameAt(address place.Address) *round {
	return &round{pupil: p, at: min(max(address.Int(place.StepPart), 1), len(p.Tasks)) - 1}
}

// Challenge is that of a place that Open gave.
func (t *Tools) Challenge(p *place.Place) page.Challenge {
	return t.pupilAt(p.Address).gameAt(p.Address)
}

// Follow stores a game only when it changes here, so a tab that merely shows an older one writes over nothing.
func (g *round) Follow(saved game.Saved, now game.Game, _ *game.Result) {
	before, changed := g.saved, g.followed && saved != g.saved
	g.followed, g.saved = true, saved
	if !changed {
		return
	}
	g.write(g.at, func(task *document.Task) {
		task.Game = game.Saved{Moves: saved.Moves, Helped: saved.Helped, SeenBest: saved.SeenBest || task.Game.SeenBest}
		kept, _ := homework.Replay(g.Tasks[g.at].Puzzle, task.Try.Numbers)
		if !homework.Finished(kept) || kept.Cost() > g.Tasks[g.at].Best.Answer {
			task.Hints += saved.Hints - before.Hints
		}
		if !homework.Finished(kept) || homework.Finished(now) && now.Cost() < kept.Cost() {
			task.Try = document.Try{Numbers: homework.StopsOf(now), Done: homework.Finished(now), SawAnswer: task.Game.SeenBest}
		}
	})
}

func (g *round) Title() string {
	return text.Say("homework.position", "number", g.at+1, "total", len(g.Tasks), "name", g.name)
}

func (*round) Nudge() string { return "" }

func (g *round) SeenBest() bool { return g.task(g.at).Game.SeenBest }

func (g *round) Remark() string {
	verdict, _ := g.verdict(g.at)
	open := verdict == homework.Wrong && !g.SeenBest()
	return text.Say("homework.yourMark", "mark", verdict.String(), "open", open)
}

func (*round) Share(game.Result) func() { return nil }

func (g *round) Next() {
	if g.at+1 < len(g.Tasks) {
		g.Visit(g.addressOf(g.at + 1))
	} else {
		g.Leave()
	}
}
