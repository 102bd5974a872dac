// Package mywork lists the documents, and takes them to and from a file.
package mywork

import (
	"errors"
	"io"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/backup"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

type Tools struct {
	*page.Tab
	restoring *restore // or nil
	latest    *screen  // only that may ask the worker
}

type restore struct {
	backup.Restored
	size int
}

// save is not ok, and saves nothing, if something could not be read.
func (t *Tools) save(wait browser.Wait, name string, write func(browser.Wait, *store.Store, io.Writer) bool) (ok bool) {
	file := t.Files.StartText()
	if ok = write(wait, t.Store, file); ok {
		file.Save(name, t.Downloaded)
	}
	return ok
}

func (t *Tools) saveAll(wait browser.Wait) (ok bool) {
	t.Store.Reload()
	t.Migrate(wait)
	return t.save(wait, "hopblast-my-work.txt", backup.Write)
}

func (t *Tools) backUp() {
	browser.InSequence(func(wait browser.Wait) {
		if !t.saveAll(wait) {
			t.Overlay.OfferRetry(text.Say("mywork.noBackupMade"), t.backUp)
		}
	})
}

// rescue falls back on what only this tab has, under another name, so that nobody takes it for everything.
func (t *Tools) rescue() {
	browser.InSequence(func(wait browser.Wait) {
		if !t.saveAll(wait) && t.save(wait, "hopblast-unsaved-work.txt", backup.Rescue) {
			t.Overlay.Warn(text.Say("mywork.rescued"))
		}
	})
}

// Restore merges a backup in, and says what came of it.
func (t *Tools) Restore(file *ui.File) {
	r := &restore{size: file.Size}
	t.restoring = r
	t.Overlay.Clear()
	browser.InSequence(func(wait browser.Wait) {
		err := r.Restore(wait, t.Store, file, t.Clock.Now())
		if t.restoring == r {
			t.restoring = nil
		}
		switch {
		case errors.Is(err, backup.ErrNewer):
			t.Overlay.Warn(text.Say("mywork.newerBackup"))
		case errors.Is(err, backup.ErrNoBackup):
			t.Overlay.Warn(text.Say("mywork.noBackup"))
		case errors.Is(err, backup.ErrNotSaved):
			t.Overlay.Warn(text.Say("mywork.notRestored"))
		case err != nil:
			t.RefuseFile(file, text.Say("import.unreadable"))
		case r.Damaged > 0 || r.CutShort:
			t.Overlay.Warn(text.Say("mywork.restoredSome", "count", r.Puzzles+r.Others, "cut", r.CutShort))
		default:
			t.Overlay.Tell(text.Say("mywork.restored", "count", r.Puzzles, "others", r.Others > 0))
		}
	})
}

// TakeFile restores a backup that is dropped or chosen.
func (t *Tools) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	if e.File != nil {
		t.Restore(e.File)
	}
}

func (t *Tools) progress() *ui.Node {
	r := t.restoring
	if r == nil {
		return nil
	}
	return ui.El("label.field.restoring", text.Say("mywork.restoring"),
		ui.El("progress", ui.Attr("max", r.size), ui.Attr("value", r.Bytes)))
}

// Sign stays on the page for as long as the browser refuses to save.
func (t *Tools) Sign() *ui.Node {
	return ui.If(t.Store.Failing(), ui.El("div.unsaved", ui.Role("alert"),
		ui.El("p", text.Say("mywork.failing")),
		widget.Outlined("mywork.rescue", t.rescue),
		widget.Outlined("common.tryAgain", t.Store.Retry)))
}
