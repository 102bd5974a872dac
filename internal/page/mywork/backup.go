// Package mywork shows the library of saved work, and takes it to and from a file.
package mywork

import (
	"errors"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/progress"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Needs are what My work is given.
type Needs struct {
	Library *library.Library
	Shelf   *shelf.Shelf
	Jobs    *jobs.Client
	Files   browser.Files
	Clock   browser.Clock
	Overlay *overlay.Layer
	// OpenPiece goes on with one, and Uncover leaves My work.
	OpenPiece func(library.Piece)
	Uncover   func()
	Visit     func(place.Address)
	// MarkDeleted tells the places that have a piece open.
	MarkDeleted func(key string, deleted bool)
}

func (n Needs) backUp() {
	n.Library.Backup(n.Shelf.All(shelf.Prefixes...), func(backup string) {
		n.Files.SaveText("hopblast-my-work.txt", "text/plain", backup, func(_ []byte, ok bool) {
			if !ok {
				n.Overlay.Warn(text.Say("export.failed"))
			}
		})
	})
}

// Restore adds the pieces of a backup, and says what came of it.
func (n Needs) Restore(backup string) {
	r, err := n.Library.Restore(backup)
	progress.On(n.Shelf).Restore(r.Entries)
	n.Shelf.Restore(r.Entries)
	switch {
	case errors.Is(err, library.ErrNewer):
		n.Overlay.Warn(text.Say("mywork.newerBackup"))
	case err != nil:
		n.Overlay.Warn(text.Say("mywork.noBackup"))
	case r.Damaged > 0 || r.CutShort:
		n.Overlay.Warn(text.Say("mywork.restoredSome", "count", r.Pieces, "cut", r.CutShort))
	default:
		n.Overlay.Tell(text.Say("mywork.restoring"))
		n.Library.OnceSaved(func() {
			if n.Failing() {
				n.Overlay.Warn(text.Say("mywork.failing"))
			} else {
				n.Overlay.Tell(text.Say("mywork.restored", "count", r.Pieces, "stars", len(r.Entries) > 0))
			}
		})
	}
}

// TakeFile restores a backup that is dropped or chosen.
func (n Needs) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	exchange.ReadFile(e.File, library.MaxBackup, func(content string, err error) {
		if err != nil {
			n.Overlay.Warn(text.Say("import.inFile", "file", e.File.Name, "cause", err.Error()))
			return
		}
		n.Restore(content)
	})
}

// Failing reports whether the browser has refused some work or progress.
func (n Needs) Failing() bool { return n.Library.Failing() || len(n.Shelf.Refused()) > 0 }

func (n Needs) retry() {
	n.Library.Retry()
	n.Shelf.Retry()
}

// Sign stays on the page for as long as the browser refuses to save.
func (n Needs) Sign() *ui.Node {
	return ui.If(n.Failing(), ui.El("div.unsaved", ui.Role("alert"),
		ui.El("p", text.Say("mywork.failing")),
		widget.Button(".outlined", n.backUp, text.Say("mywork.rescue")),
		widget.Button(".outlined", n.retry, text.Say("common.tryAgain"))))
}
