package scene

import (
	"encoding/hex"
	"fmt"
)

// A Theme is a way of colouring a scene.
type Theme int

// The themes. Print is black on white, with a few greys.
const (
	Light Theme = iota
	Dark
	Print
)

// A Color is "#rrggbb" or "#rrggbbaa" for each theme. The zero Color paints nothing.
type Color [3]string

// Same is a colour that the dark theme leaves as it is.
func Same(screen, paper string) Color { return Color{screen, screen, paper} }

// RGBA returns the four bytes of one theme's colour.
func RGBA(color string) (bytes [4]byte) {
	if color != "" {
		bytes[3] = 0xff
		_, _ = hex.Decode(bytes[:], []byte(color[1:])) // every colour is written in the source
	}
	return bytes
}

// Hex writes one theme's colour from its red, green and blue.
func Hex(red, green, blue byte) string { return fmt.Sprintf("#%02x%02x%02x", red, green, blue) }
