package widget

import (
	"sync"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
)

// Notices are lines that float over the page, one at a time.
type Notices struct {
	serial       int
	line, action string
	do           func()
}

// Tell shows a notice that fades by itself.
func (n *Notices) Tell(line string) { n.Offer(line, "", nil) }

// Warn shows a notice that stays until it has been read.
func (n *Notices) Warn(line string) { n.Offer(line, text.Say("common.ok"), func() {}) }

// Offer shows a notice with a button, and keeps it there.
func (n *Notices) Offer(line, action string, do func()) {
	if line != n.line {
		n.serial++
	}
	n.line, n.action, n.do = line, action, do
}

// OfferRetry is Offer for what may work the next time.
func (n *Notices) OfferRetry(line string, retry func()) {
	n.Offer(line, text.Say("common.tryAgain"), retry)
}

func (n *Notices) dismiss() { *n = Notices{serial: n.serial} }

func (n *Notices) noticeView() *ui.Node {
	// By the time of an event, a newer notice may have taken this one's place.
	drawn, do := n.serial, n.do
	dismiss := func() {
		if n.serial == drawn {
			n.dismiss()
		}
	}
	act := sync.OnceFunc(func() {
		dismiss()
		do()
	})
	return ui.El("aside.notices", ui.Attr("aria-live", "polite"), ui.Label(text.Say("common.notices")), ui.If(n.line != "",
		// The key makes each notice a new element, whose fading starts afresh.
		ui.El("div.notice", ui.Attr(ui.Key, n.serial), ui.When(do == nil, ui.Class("passing")),
			ui.On("animationend", func(*ui.Event) { dismiss() }),
			ui.El("p", n.line),
			ui.If(do != nil, Button("", act, n.action)),
			IconButton(text.Say("common.dismiss"), IconClose, dismiss))))
}
