package watch

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/text"
)

// slide is the screen that a film is laid out for.
var slide = scene.Screen{Width: 1600, Height: 900, Ratio: 1}

// Film is the replay as it now stands, for Export. It has players of its own, so the one on screen stays where it is.
func (m *Mode) Film() kind.Film {
	still := *m
	still.runs, still.inspecting, still.pointed, still.prediction = nil, nil, pointing{}, prediction{}
	for _, r := range m.runs {
		if r.Player == nil {
			return kind.Film{}
		}
		copied := *r
		copied.load(r.Puzzle, r.Recording)
		still.runs = append(still.runs, &copied)
	}
	film := kind.Film{First: min(1, m.length()), Now: m.step, Last: m.length()}
	for _, step := range []int{film.First, film.Now, film.Last / 2, film.Last} { // folded layers come and go
		film.Bounds = film.Bounds.Joined(still.frame(step).Bounds)
	}
	film.Draw = func(step int, camera scene.Camera) (scene.Scene, string) {
		return scene.Scene{Bounds: film.Bounds, Shapes: still.frame(step).Draw(camera)},
			text.Say("watch.frame", "title", m.kind.Task(m.recorded), "step", step, "total", film.Last)
	}
	return film
}

// frame has in the picture what the page has around it: each method's name, its answer and its frontier.
func (m *Mode) frame(step int) picture.Arrangement {
	m.seek(step)
	return picture.Arrange(slide, ui.Each(m.runs, func(r *run) picture.Maker {
		return func(share scene.Screen) picture.Diagram {
			d, title := m.diagram(r, share), r.name()
			if !r.UnderWay() && !m.hides(r) {
				title = text.Say("watch.caption", "method", title, "answer", r.headline())
			}
			if r.frontier != nil {
				d = d.Over(m.strip(r, picture.StripRoom))
			}
			return d.Titled(title, share)
		}
	})...)
}
