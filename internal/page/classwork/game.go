package classwork

import (
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/teach/homework"
	rules "github.com/hopblast/hopblast/internal/teach/play"
	"github.com/hopblast/hopblast/internal/text"
)

// A game is a task that is played. What is handed in is the best finished try, or else the one under way.
type game struct {
	*pupil
	task int

	followed bool
	saved    play.Saved // as last followed
}

func (p *pupil) gameAt(address place.Address) *game {
	return &game{pupil: p, task: min(max(address.Int(place.StepPart), 1), len(p.Tasks)) - 1}
}

// Challenge is that of a place that Open gave.
func (r *Room) Challenge(p *place.Place) play.Challenge {
	return r.pupilAt(p.Address).gameAt(p.Address)
}

func (g *game) place() *place.Place {
	p, s := place.New(place.Challenge, g.Tasks[g.task].Puzzle), sheet{g.stored(), g.task}
	p.Address, p.Mode = g.addressOf(g.task), place.Play
	play.Saved{Moves: s.get("moves"), Helped: s.get("helped") != "", SeenBest: s.get("seen") != ""}.WriteTo(p)
	return p
}

// Follow stores a game only when it changes here, so a tab that merely shows an older one writes over nothing.
func (g *game) Follow(saved play.Saved, now rules.Game, _ *rules.Result) {
	before, changed := g.saved, g.followed && saved != g.saved
	g.followed, g.saved = true, saved
	if !changed {
		return
	}
	g.write(g.task, func(s sheet) {
		s.put("moves", saved.Moves)
		s.put("helped", saved.Helped)
		s.put("seen", saved.SeenBest || s.get("seen") != "")
		kept, _ := homework.Replay(g.Tasks[g.task].Puzzle, s.entry().Numbers)
		if !homework.Finished(kept) || kept.Cost() > g.Tasks[g.task].Best.Answer {
			s.put("hints", s.number("hints")+saved.Hints-before.Hints)
		}
		if !homework.Finished(kept) || homework.Finished(now) && now.Cost() < kept.Cost() {
			s.putNumbers(homework.StopsOf(now))
			s.put("saw", s.get("seen") != "")
			s.put("done", homework.Finished(now))
		}
	})
}

func (g *game) Title() string {
	return text.Say("homework.position", "number", g.task+1, "total", len(g.Tasks))
}

func (*game) Nudge() string { return "" }

func (*game) Remark() string { return text.Say("homework.bestCounts") }

func (*game) Share(rules.Result) func() { return nil }

func (g *game) Next() {
	if g.task+1 < len(g.Tasks) {
		g.Visit(g.addressOf(g.task + 1))
	} else {
		g.leave()
	}
}

func (g *game) Leave() { g.leave() }
