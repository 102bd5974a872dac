// Package overlay holds what floats over the page: one dialog, and one notice.
package overlay

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// TitleID is the id of a dialog's heading.
const TitleID = "dialog-title"

// A Layer is both. The zero Layer shows nothing.
type Layer struct {
	Notices
	dialog *dialog
}

type dialog struct {
	title string
	body  func() *ui.Node
	class string

	takeFile       func(*ui.Event) // or nil
	pressedOutside bool
}

// Open shows a dialog, in place of any other.
func (l *Layer) Open(title string, body func() *ui.Node) Dialog {
	l.dialog = &dialog{title: title, body: body}
	return l.dialog
}

// A Dialog tells one opening from another.
type Dialog *dialog

// Shows reports whether a dialog is still open.
func (l *Layer) Shows(d Dialog) bool { return l.dialog == d }

// OpenWide is Open with room for cards.
func (l *Layer) OpenWide(title string, body func() *ui.Node) {
	l.dialog = &dialog{title: title, body: body, class: "wide"}
}

// OpenMenu is Open for a short list that drops from the header.
func (l *Layer) OpenMenu(title string, body func() *ui.Node) {
	l.dialog = &dialog{title: title, body: body, class: "dropped"}
}

// TakeFiles gives the open dialog every file that is dropped, which the page would otherwise import.
func (l *Layer) TakeFiles(take func(*ui.Event)) { l.dialog.takeFile = take }

// Close closes the dialog.
func (l *Layer) Close() { l.dialog = nil }

// HasDialog reports whether one is open.
func (l *Layer) HasDialog() bool { return l.dialog != nil }

// Clear takes away the dialog and the notice, which were about the place before.
func (l *Layer) Clear() {
	l.Close()
	l.dismiss()
}

// View draws the layer. While a dialog is open the rest of the page is out of reach, so notices come into it.
func (l *Layer) View() []*ui.Node {
	shown := l.dialog
	if shown == nil {
		return []*ui.Node{ui.El("dialog"), l.noticeView()}
	}
	cancel := func(e *ui.Event) {
		if !e.InField { // the input for files sends "cancel" too
			l.Close()
		}
	}
	clickedOutside := func(e *ui.Event) {
		if e.Direct && shown.pressedOutside && !e.Repeat {
			l.Close()
		}
	}
	return []*ui.Node{ui.El("dialog", ui.Flag("open", true), ui.Attr("aria-labelledby", TitleID),
		ui.When(shown.class != "", ui.Class(shown.class)), ui.On("cancel", cancel), ui.When(shown.takeFile != nil, ui.On("drop", shown.takeFile)),
		// The sheet fills the dialog, so what comes to the dialog itself is from its backdrop. Safari has no "closedby" for this.
		ui.On("pointerdown", func(e *ui.Event) { shown.pressedOutside = e.Direct }), ui.On("click", clickedOutside),
		ui.El("div.sheet", ui.Attr(ui.Key, shown.title),
			ui.El("div.heading",
				ui.El("h2#"+TitleID, ui.Attr("tabindex", -1), shown.title),
				widget.IconButton(text.Say("common.close"), widget.IconClose, l.Close)),
			shown.body(),
			l.noticeView()))}
}
