package boggle

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A guide helps the eye along a path. It draws a long one in order, once, and lights the jump whose term of the sum is pointed at.
type guide struct {
	device  *browser.Device // nil in a mode that does not call Tick
	drawn   string          // the word that was last drawn in order
	path    []grid.Cell
	undrawn float64 // jumps
	lit     int     // counted from 1, or 0
	putsOut bool    // the tap under way is on the lit term
}

const (
	longPath    = 6    // tiles
	jumpTime    = 220  // milliseconds
	longestTime = 3500 // for a whole path
)

// lead takes the path on show. Only a chosen word is drawn in order: one that is being typed changes too fast.
func (g *guide) lead(path []grid.Cell, word string, chosen bool) {
	if !slices.Equal(path, g.path) {
		g.path, g.undrawn, g.lit = path, 0, 0
	}
	if chosen && word != g.drawn {
		g.drawn = word
		if g.device != nil && g.device.Motion && len(path) >= longPath {
			g.undrawn = float64(len(path) - 1)
		}
	}
}

func (g *guide) Animate(device *browser.Device) { g.device = device }

func (g *guide) Moving() bool { return g.undrawn > 0 }

func (g *guide) Tick(milliseconds float64) {
	g.undrawn = max(g.undrawn-milliseconds/min(jumpTime, longestTime/float64(len(g.path))), 0)
}

// light passes over a term of a sum that is still on show, though its path has gone.
func (g *guide) light(jump int) {
	if jump < len(g.path) {
		g.lit, g.undrawn = jump, 0
	}
}

// sum is one stop for the keyboard, whose arrows go from term to term. It is nil where words stand for the sum.
func (g *guide) sum(word string) *ui.Node {
	jumps := len(g.path) - 1
	if jumps < 1 || len(g.path) > prose.LongestSum {
		return nil
	}
	var terms []any
	for jump := 1; jump <= jumps; jump++ {
		terms = append(terms, ui.When(jump > 1, " + "), g.term(jump))
	}
	now := max(g.lit, 1)
	return ui.El("span#sum.sum.live", ui.Role("slider"), ui.Attr("tabindex", 0),
		ui.Label(text.Say("boggle.jumps", "sum", prose.Sum(g.path))),
		ui.Attr("aria-valuemin", 1), ui.Attr("aria-valuemax", jumps), ui.Attr("aria-valuenow", now),
		ui.Attr("aria-valuetext", prose.JumpSteps(word, g.path)[now]),
		ui.On("focusin", func(*ui.Event) { g.light(max(g.lit, 1)) }), ui.On("focusout", func(*ui.Event) { g.lit = 0 }),
		ui.On("pointerleave", func(e *ui.Event) {
			if e.Direct && !e.Touch {
				g.lit = 0
			}
		}),
		ui.On("keydown", g.key), terms)
}

// term is lit by a mouse that is over it, or by a tap. A second tap puts it out.
func (g *guide) term(jump int) *ui.Node {
	return ui.El("span", ui.When(jump == g.lit, ui.Class("lit")), strconv.Itoa(puzzle.Jump(g.path[jump-1], g.path[jump])),
		ui.On("pointerover", func(e *ui.Event) {
			if !e.Touch {
				g.light(jump)
			}
		}),
		ui.On("pointerup", func(e *ui.Event) { g.putsOut = e.Touch && jump == g.lit }),
		ui.OnClick(func() {
			g.light(jump)
			if g.putsOut {
				g.lit, g.putsOut = 0, false
			}
		}))
}

func (g *guide) key(e *ui.Event) {
	last := len(g.path) - 1
	to, moves := map[string]int{
		"ArrowLeft": g.lit - 1, "ArrowDown": g.lit - 1, "ArrowRight": g.lit + 1, "ArrowUp": g.lit + 1, "Home": 1, "End": last,
	}[e.Key]
	if moves && !e.Alt && !e.Command {
		g.light(min(max(to, 1), last))
		e.Handled = true
	}
}
