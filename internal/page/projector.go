package page

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A Projector shows the page full screen, in large type, with all but the board and its answer put away.
type Projector struct {
	Display browser.Display
	on      bool
}

func (p *Projector) On() bool { return p.on }

func (p *Projector) Set(on bool) {
	p.on = on
	p.Display.FullScreen(on)
}

// FullScreenChanged stops presenting when the browser has left full screen.
func (p *Projector) FullScreenChanged(e *ui.Event) { p.on = p.on && e.FullScreen }

// Button starts or stops presenting.
func (p *Projector) Button() *ui.Node {
	name, strokes := text.Say("workbench.present"), widget.IconPresent
	if p.on {
		name, strokes = text.Say("workbench.stopPresenting"), widget.IconClose
	}
	return widget.IconButton(name, strokes, func() { p.Set(!p.on) }, ui.Class("present"))
}

// Clicks tells which way a key of a clicker goes, and is 0 for any other.
func Clicks(key string) int {
	switch key {
	case "ArrowRight", "ArrowDown", "PageDown":
		return 1
	case "ArrowLeft", "ArrowUp", "PageUp":
		return -1
	}
	return 0
}
