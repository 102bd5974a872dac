package picture

import (
	"math"
	"strings"
	"sync"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// Small tiles give all their room to the letter.
var (
	brightTiles, smallBrightTiles = brightLook.tiles(40), brightLook.tiles(68)
	quietTiles, smallQuietTiles   = quietLook.tiles(40), quietLook.tiles(68)
)

type tileLook struct{ face, edge, letter scene.Color }

var (
	brightLook = tileLook{scene.Color{"#fff6e3", "#f5ead0", "#ffffff"}, scene.Color{"#d9b983", "#c2a066", "#ffffff"}, ink}
	quietLook  = tileLook{
		scene.Color{"#c3cecb", "#456066", "#ffffff"},
		scene.Color{"#8fa3a2", "#324b50", "#ffffff"},
		scene.Color{"#455a5d", "#d3dedd", "#000000"},
	}
)

func (look tileLook) tiles(letterSize float64) func() *spriteSet {
	return sync.OnceValue(func() *spriteSet {
		var sprites spriteSet
		for letter := 'A'; letter <= 'Z'; letter++ {
			sprites[letter] = &scene.Sprite{Shapes: append(raised(88, 14, look.face, look.edge),
				scene.Text{At: scene.Pt(50, 48), Size: letterSize, Text: string(letter), Color: look.letter})}
		}
		sprites[boggle.Blank] = spriteOf(scene.Path{
			Data: scene.Rect{X: 7, Y: 7, Width: 86, Height: 86}.Rounded(14),
			Fill: scene.Same("#ffffff14", ""), Stroke: scene.Same("#ffffff4d", "#999999"), Width: 1.5,
		})
		return &sprites
	})
}

// Tile is the picture of one tile, for a button.
func Tile(letter byte) scene.Scene { return icon(tray, smallBrightTiles()[letter]) }

// BoardBounds returns the rectangle of a board with its tray.
func BoardBounds(g puzzle.Grid) scene.Rect { return Area(g).Grown(9) }

// Board draws a Super Boggle board. The lit tiles stand out from the rest; when there are none, all are bright.
// Tiles too small for a letter are coloured instead, and only the letters of the word are bright.
func Board(g puzzle.Grid, word string, lit []grid.Cell, view scene.View) scene.Scene {
	s := scene.Scene{Bounds: BoardBounds(g)}
	s.Add(scene.Path{Data: s.Bounds.Grown(-0.5).Rounded(17), Fill: tray, Stroke: trayEdge, Width: 1})
	if view.Cell < letteredCell {
		s.Add(mosaic(g, view, letterPalette(word)))
		return s
	}
	bright, quiet := brightTiles(), quietTiles()
	if view.Cell < labelledCell {
		bright, quiet = smallBrightTiles(), smallQuietTiles()
	}
	isLit := make(map[grid.Cell]bool, len(lit))
	for _, cell := range lit {
		isLit[cell] = true
	}
	s.Add(stampAll(view, func(cell grid.Cell) *scene.Sprite {
		if len(lit) == 0 || isLit[cell] {
			return bright[g.At(cell)]
		}
		return quiet[g.At(cell)]
	})...)
	return s
}

// letterPalette tells letters apart by hue and by lightness, with neighbours in the alphabet far apart in both.
func letterPalette(word string) []scene.Color {
	palette := make([]scene.Color, 128)
	for letter := 'A'; letter <= 'Z'; letter++ {
		turn := float64(letter-'A') * 2.4
		light := 215 - 32*float64((letter-'A')%3)
		channel := func(phase float64) byte { return byte(light + 34*math.Cos(turn+phase)) }
		hex := scene.Hex(channel(-0.7), channel(0.7), channel(math.Pi-0.7))
		palette[letter] = scene.Same(hex, hex)
		if word != "" && !strings.ContainsRune(word, letter) {
			palette[letter] = scene.Same("#3f5c61", "")
		}
	}
	return palette
}
