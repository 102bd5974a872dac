package watch

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// shown is the view that was asked for, if the puzzle has it.
func (m *Mode) shown() replay.View {
	for _, view := range []replay.View{replay.View(m.wanted), replay.Layers} {
		if m.wanted != "" && slices.Contains(m.views, view) {
			return view
		}
	}
	return replay.Flat
}

func (m *Mode) show(view replay.View) {
	m.wanted, m.pointed = string(view), pointing{}
	m.seek(m.step)
	m.view.Fit()
}

// switches change the view. A graph's nodes are states, so it is always in layers.
func (m *Mode) switches() *ui.Node {
	toggle := func(view, otherwise replay.View, name text.Key) *ui.Node {
		on := func() bool { return m.shown() == view || m.shown() == replay.Graph }
		return ui.If(slices.Contains(m.views, view), widget.Switch(text.Say(name), on(), func() {
			if on() {
				m.show(otherwise)
			} else {
				m.show(view)
			}
		}))
	}
	return ui.El("div.switches", toggle(replay.Layers, replay.Flat, "watch.layers"), toggle(replay.Graph, replay.Layers, "watch.graph"))
}

// hides reports whether a method's answer is kept back: for a question, or on a lesson's slide until the search has been seen.
func (m *Mode) hides(r *run) bool {
	return m.place.Hides || m.place.Sort == place.Lesson && m.onSlide() && r.Player != nil && r.At() < r.Len()
}

// other returns the run beside one if its answer is right, and else nil. The best is then on show already.
func (m *Mode) other(r *run) *run {
	for _, each := range m.runs {
		if each != r && each.Player != nil && each.checked && each.Fault == nil && !each.GaveUp {
			return each
		}
	}
	return nil
}

func (m *Mode) search(r *run) picture.Search {
	s := r.Search
	s.View, s.Hidden = m.shown(), m.hides(r)
	if m.other(r) != nil {
		s.Best = nil
	}
	if r == m.pointed.run {
		s.Pointed = append(s.Pointed, m.pointed.state)
	}
	if r == m.inspecting {
		s.Pointed = append(s.Pointed, replay.State{Cell: m.inspected, Layer: replay.AllLayers})
	}
	return s
}

func (m *Mode) diagram(r *run, share scene.Screen) picture.Diagram {
	if r.Player != nil {
		return m.kind.Replays.Diagram(m.search(r), share)
	}
	g := m.recorded.Grid()
	plain := func(view scene.View) []scene.Shape { return m.kind.Plain(m.recorded, view).Shapes }
	return picture.Whole(g, m.kind.Bounds(g), plain).Numbered(g, share)
}

func (m *Mode) arrangement() picture.Arrangement {
	return picture.Arrange(m.view.Screen(), ui.Each(m.runs, func(r *run) picture.Maker {
		return func(share scene.Screen) picture.Diagram {
			if len(m.runs) == 1 {
				return m.diagram(r, share)
			}
			return m.diagram(r, share).Titled(r.name(), share)
		}
	})...)
}

// Bounds hold one search, or two.
func (m *Mode) Bounds() scene.Rect { return m.arrangement().Bounds }

// Draw shows each search as far as it has come.
func (m *Mode) Draw(camera scene.Camera) scene.Scene {
	a := m.arrangement()
	return scene.Scene{Bounds: a.Bounds, Shapes: a.Draw(camera)}
}

// runAt returns the method whose diagram has a cell of the canvas, and the state there. It is nil off the diagrams.
func (m *Mode) runAt(cell grid.Cell) (*run, replay.State) {
	part, state := m.arrangement().At(cell)
	if part < 0 {
		return nil, replay.State{Cell: cell}
	}
	return m.runs[part], state
}

// Legend names the marks that the methods on show make.
func (m *Mode) Legend() *ui.Node {
	var marks []kind.Mark
	for _, r := range m.runs {
		if r.Player == nil {
			continue
		}
		s := m.search(r)
		own := append(m.kind.Replays.Legend(s), kind.Mark{Class: "tried", Name: "watch.itsPath"})
		if s.Best != nil && !s.Hidden {
			own = append(own, kind.Mark{Class: "best", Name: "watch.bestPath"})
		}
		for _, mark := range own {
			if !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	return ui.El("ul.legend", ui.Each(marks, func(mark kind.Mark) *ui.Node {
		return ui.El("li", ui.El("i."+mark.Class, mark.Sample), text.Say(mark.Name))
	}))
}
