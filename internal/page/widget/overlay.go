package widget

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
)

const DialogTitleID = "dialog-title"

// An Overlay is what floats over the page: one dialog, and one notice. The zero Overlay shows nothing.
type Overlay struct {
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
func (o *Overlay) Open(title string, body func() *ui.Node) Dialog {
	o.dialog = &dialog{title: title, body: body}
	return o.dialog
}

// A Dialog tells one opening from another.
type Dialog *dialog

// Shows reports whether a dialog is still open.
func (o *Overlay) Shows(d Dialog) bool { return o.dialog == d }

// OpenWide is Open with room for cards.
func (o *Overlay) OpenWide(title string, body func() *ui.Node) { o.Open(title, body).class = "wide" }

// OpenMenu is Open for a short list that drops from the header.
func (o *Overlay) OpenMenu(title string, body func() *ui.Node) { o.Open(title, body).class = "dropped" }

// TakeFiles gives the open dialog every file that is dropped, which the page would otherwise import.
func (o *Overlay) TakeFiles(take func(*ui.Event)) { o.dialog.takeFile = take }

func (o *Overlay) Close() { o.dialog = nil }

func (o *Overlay) HasDialog() bool { return o.dialog != nil }

// Clear takes away the dialog and the notice, which were about the place before.
func (o *Overlay) Clear() {
	o.Close()
	o.dismiss()
}

// View draws the layer. While a dialog is open the rest of the page is out of reach, so notices come into it.
func (o *Overlay) View() []*ui.Node {
	shown := o.dialog
	if shown == nil {
		return []*ui.Node{ui.El("dialog"), o.noticeView()}
	}
	cancel := func(e *ui.Event) {
		if !e.InField { // the input for files sends "cancel" too
			o.Close()
		}
	}
	clickedOutside := func(e *ui.Event) {
		if e.Direct && shown.pressedOutside && !e.Repeat {
			o.Close()
		}
	}
	return []*ui.Node{ui.El("dialog", ui.Flag("open", true), ui.Attr("aria-labelledby", DialogTitleID),
		ui.When(shown.class != "", ui.Class(shown.class)),
		ui.On("cancel", cancel), ui.When(shown.takeFile != nil, ui.On("drop", shown.takeFile)),
		// The sheet fills the dialog, so what comes to the dialog itself is from its backdrop. Safari has no "closedby" for this.
		ui.On("pointerdown", func(e *ui.Event) { shown.pressedOutside = e.Direct }), ui.On("click", clickedOutside),
		ui.El("div.sheet", ui.Attr(ui.Key, shown.title),
			ui.El("div.heading",
				ui.El("h2#"+DialogTitleID, ui.Attr("tabindex", -1), shown.title),
				IconButton(text.Say("common.close"), IconClose, o.Close)),
			o.whileOpen(shown, shown.body()),
			o.noticeView()))}
}

// whileOpen gives a node whose controls do nothing once their dialog has gone, though they stay on show until the next picture.
// It copies only what has handlers in it.
func (o *Overlay) whileOpen(d *dialog, n *ui.Node) *ui.Node {
	if n == nil {
		return nil
	}
	children := ui.Each(n.Children, func(child *ui.Node) *ui.Node { return o.whileOpen(d, child) })
	if n.Handlers == nil && slices.Equal(children, n.Children) {
		return n
	}
	guarded := *n
	guarded.Children = children
	guarded.Handlers = ui.Each(n.Handlers, func(h ui.Handler) ui.Handler {
		return ui.Handler{Type: h.Type, Do: func(e *ui.Event) {
			if o.Shows(d) {
				h.Do(e)
			} else {
				e.Handled = true // or the browser would send a form
			}
		}}
	})
	return &guarded
}
