package watch

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
)

// Film is the replay as it now stands, for Export. It has players of its own, so the one on screen stays where it is.
func (m *Mode) Film() kind.Film {
	still := *m
	still.reels, still.inspecting, still.pointed, still.prediction = nil, nil, pointing{}, prediction{}
	still.presenting = func() bool { return true }
	screen := m.view.Screen()
	still.screen = func() scene.Screen { return screen }
	for _, r := range m.reels {
		if r.Player == nil {
			return kind.Film{}
		}
		copied := *r
		copied.Player, copied.frontier = replay.NewPlayer(r.method, r.Puzzle, r.Recording), nil
		still.reels = append(still.reels, &copied)
	}
	title := m.kind.Replays.Title(m.reels[0].name(), m.recorded)
	if len(m.reels) == 2 {
		title = m.kind.Task(m.recorded)
	}
	draw := func(step int, camera scene.Camera) (scene.Scene, string) {
		still.seek(step)
		return still.Draw(camera), text.Say("watch.frame", "title", title, "step", step, "total", still.length())
	}
	return kind.Film{First: min(1, m.length()), Now: m.step, Last: m.length(), Bounds: still.Bounds(), Draw: draw}
}
