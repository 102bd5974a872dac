// Package language lets a visitor change the page's language. The program then starts afresh in it, handed all that it held.
package language

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// storageKey holds a tag. early.js reads it, so that the first paint is in the right language.
const storageKey = "hopblast-language"

// PartPrefix and a tag name what loader.js is to load.
const PartPrefix = "languages/"

// A Language is described in its own words.
type Language struct{ Tag, Name, Maker string }

// A Chooser offers the site's languages.
type Chooser struct {
	All      []Language
	Settings browser.Store
	Overlay  *overlay.Layer
	Load     func(part string, done browser.Done)

	wanted, loaded string
}

// Open shows the list.
func (c *Chooser) Open() { c.Overlay.Open(text.Say("language.title"), c.view) }

func (c *Chooser) view() *ui.Node {
	var choices []*ui.Node
	for _, l := range c.All {
		choices = append(choices, ui.El("li", widget.Choice(l.Name, l.Maker, l.Tag == text.Language(), func() { c.choose(l.Tag) }, ui.Attr("lang", l.Tag))))
	}
	return ui.El("div.stack", ui.El("ul.choices.languages", choices), ui.El("p.quiet", text.Say("language.correct")))
}

func (c *Chooser) choose(tag string) {
	c.Overlay.Close()
	c.wanted, c.loaded = tag, ""
	if tag == text.Language() {
		c.Settings.Set(storageKey, tag)
		return
	}
	c.Load(PartPrefix+tag, func(_ []byte, ok bool) {
		switch {
		case tag != c.wanted:
		case ok:
			c.Settings.Set(storageKey, tag)
			c.loaded = PartPrefix + tag
		default:
			c.Failed(tag)
		}
	})
}

// Failed says that a language did not load, and offers to try again.
func (c *Chooser) Failed(tag string) {
	c.Overlay.OfferRetry(text.Say("language.notLoaded"), func() { c.choose(tag) })
}

// Loaded names the part that is ready to take over, or "".
func (c *Chooser) Loaded() string { return c.loaded }
