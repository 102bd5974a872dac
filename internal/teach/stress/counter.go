package stress

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/boggle"
)

// CounterExample finds a small puzzle on which a wrong method fails. It asks goOn between draws, and gives up when told to.
func CounterExample(method methods.Method, seed int, goOn func() bool) (p puzzle.Puzzle, found bool) {
	// A wrong number teaches more than a wrong "impossible", since there are two paths to compare.
	fails := func(p puzzle.Puzzle) bool {
		got, best := method.Run(p, nil), methods.Best(p, nil)
		return !got.GaveUp && got.Answer != best.Answer && got.Answer != methods.Impossible && best.Answer != methods.Impossible &&
			!mayBeLucky(method, p, best.Answer)
	}
	for random := generate.NewRandom(seed); !found; found = fails(p) {
		if !goOn() {
			return p, false
		}
		p = Small(method.Kind, random)
		if method.Kind == puzzle.Island && method.ID != "cheapest" && method.ID != "eager" {
			p = p.WithGrid(p.Grid().WithPacks(0)) // the textbook's searches fail without dynamite, which would only distract
		}
	}
	p = Shrink(p, fails)
	if p.Kind == puzzle.Boggle {
		p = p.WithGrid(strings.Fields(strings.ReplaceAll(strings.Join(p.Grid(), " "), string(Filler), string(boggle.Blank))))
	}
	return p, true
}
