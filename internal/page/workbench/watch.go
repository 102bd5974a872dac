package workbench

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/editor"
	"github.com/hopblast/hopblast/internal/page/gallery"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
)

// Watching makes the mode Watch, which the first of the page's programs lacks.
type Watching func(WatchParts) Watcher

// WatchParts are what that mode is given.
type WatchParts struct {
	Needs
	Place    *place.Place
	Viewport *editor.Viewport
	Gallery  *gallery.Gallery
}

// A Watcher is that mode.
type Watcher interface {
	mode
	editor.Chooser
	Settings() *ui.Node
	Reels() []*ui.Node
	Frontiers(most int) *ui.Node
	Film() kind.Film
	// Begin starts a replay that has not been touched, and reports whether it did.
	Begin() bool
	Moving() bool
	Tick(milliseconds float64)
}

// loading reports whether Build stands in for a mode that has yet to arrive.
func (w *Workbench) loading() bool {
	return w.madeFor == place.Watch && w.replay == nil || w.madeFor == place.Code && w.coder == nil
}

func (*Workbench) arrangeLoading(lesson *ui.Node) arrangement {
	return arrangement{classes: ui.Class("sheet-open"), lesson: lesson, details: []*ui.Node{widget.Loading()}}
}
