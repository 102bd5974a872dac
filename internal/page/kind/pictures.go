package kind

import (
	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// A Film is a replay or a game as pictures, one for each step or move from First to Last. The zero Film is not ready.
type Film struct {
	First, Now, Last int
	Bounds           scene.Rect
	Draw             func(at int, camera scene.Camera) (s scene.Scene, caption string)
}

// Sketch gives the URL of a picture of a puzzle, unsolved, for a card or a preview.
func Sketch(p puzzle.Puzzle) string {
	g := p.Grid()
	return Of(p.Kind).Plain(p, scene.Whole(g.Rows(), g.Cols(), picture.UnlabelledCell)).DataURL(scene.Light)
}
