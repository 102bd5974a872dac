package kind

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
)

// Replays shows and tells a puzzle's methods in Watch.
type Replays interface {
	// Layers names the parts of a search that can be shown alone. The first stands for [replay.AllLayers].
	Layers(p puzzle.Puzzle) []string
	Seek(player *replay.Player, step, layer int)
	DrawSearch(s picture.Search, layer int, view scene.View) []scene.Shape

	Title(method string, p puzzle.Puzzle) string
	Code(method methods.Method) []Line
	// Tell gives a step's sentence together with the line of Code that it tells.
	Tell(player *replay.Player, step int) (sentence string, line Line)
	WhyImpossible(p puzzle.Puzzle) string
}

// A Legend names the controls and the colours of Watch.
type Legend struct {
	Layer, LeapBack, LeapOn    text.Key
	Frontier, Settled, Figures text.Key
}

// A Line of pseudocode is indented so many times.
type Line struct {
	Depth int
	Text  text.Key
}
