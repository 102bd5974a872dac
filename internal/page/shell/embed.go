package shell

import (
	"cmp"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A fullLink leads from an embed to the whole page, with whatever has been done in the frame.
type fullLink struct {
	address place.Address
	of      puzzle.Puzzle
	state   string
	serial  int
}

func (l *fullLink) follow(files browser.Files, p *place.Place, onScreen puzzle.Puzzle) {
	if p.Address.IsGuided() {
		*l = fullLink{address: p.Address, serial: l.serial + 1}
		return
	}
	state := p.Fingerprint() + string(p.Mode) + strings.Join(p.Methods, " ") + string(p.WithDetails("", p.Mode, true))
	if state == l.state && onScreen.SameWork(l.of) && onScreen.Question() == l.of.Question() {
		return
	}
	l.serial++
	serial := l.serial
	l.of, l.state, l.address = onScreen, state, cmp.Or(l.address, p.Address)
	exchange.Link(files, p, onScreen, p.Mode, true, func(address place.Address) {
		if serial != l.serial || address == "" {
			return
		}
		l.address = address
		if !p.Untouched() {
			l.address = address.With(place.OwnPart, "")
		}
	})
}

func (a *App) embedHeader() *ui.Node {
	url, _ := a.host.Entry()
	return ui.El("header.top", brand, ui.El("div.menu",
		widget.Button("", a.openRules, text.Say("header.rules")),
		ui.El("a", ui.Attr("href", exchange.WithQuery(a.fullLink.address.URL(url))), ui.Attr("target", "_blank"), text.Say("header.openInFull"))))
}
