package play

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/page/kind"
	rules "github.com/hopblast/hopblast/internal/teach/play"
	"github.com/hopblast/hopblast/internal/text"
)

// Film is the player's own moves, for Export. It shows the best path only where the screen does.
func (m *Mode) Film() kind.Film {
	game, best, task := m.at.Game, m.shownBest(), m.kind.Task(m.question)
	last := len(game.Moves)
	return kind.Film{Now: last, Last: last, Bounds: m.Bounds(), Draw: func(moves int, camera scene.Camera) (scene.Scene, string) {
		g, beside := game.Before(moves), rules.Plan{}
		if moves == last {
			beside = best
		}
		return m.kind.Rules.DrawGame(g, beside, camera.View(g.Grid.Rows(), g.Grid.Cols())),
			text.Say("watch.caption", "method", task, "answer", m.kind.Amount(g.Cost()))
	}}
}
