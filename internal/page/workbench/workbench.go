// Package workbench shows one place in one mode: the board, the controls around it, and the panel.
//
// A workbench is made from the place alone, and thrown away when the place or its mode changes.
// Whatever must outlast it, such as the zoom or a half-typed word, its parts keep in the place's notes.
package workbench

import (
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/build"
	"github.com/hopblast/hopblast/internal/page/editor"
	"github.com/hopblast/hopblast/internal/page/gallery"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/marking"
	"github.com/hopblast/hopblast/internal/page/overlay"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/play"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/solver/grid"
)

// A mode is one of the things to do with a board.
type mode interface {
	editor.Subject
	// Follow asks the worker for whatever the mode does not yet know. It is called after every event.
	Follow()
	// Advance is a press of a clicker, forward or back. It reports whether there was anywhere to go.
	Advance(by int) bool

	Draw(camera scene.Camera) scene.Scene
	Describe(cell grid.Cell) string
	Controls() *ui.Node // under the board
	Hint(touch bool) string
	Answer() widget.Answer
	Details() []*ui.Node
}

// A History is what Undo and Redo go through.
type History interface {
	CanUndo() bool
	CanRedo() bool
	Undo()
	Redo()
}

// A Navigator leads to other places.
type Navigator interface {
	History
	SetMode(place.Mode)
	Offer(puzzle.Puzzle, place.Origin)
	Clear(puzzle.Puzzle)
	Adopt(puzzle.Puzzle)
	Place() *place.Place
	Visit(place.Address)
	OffersCode(*place.Place) bool
}

// Needs are what a workbench is given.
type Needs struct {
	Navigator Navigator
	Kinds     []*kind.Kind
	Jobs      *jobs.Client
	Files     browser.Files
	Keyboard  browser.Keyboard
	Clock     browser.Clock
	Overlay   *overlay.Layer
	Screen    *scene.Screen
	Projector *Projector
	Device    *browser.Device
	Challenge play.Challenge // or nil
	Embedded  bool

	Watching Watching // or nil
	// These are for Code.
	Coding Coding // or nil
	Shelf  *shelf.Shelf
	OfTab  browser.Store
}

// A Workbench is that of one place.
type Workbench struct {
	Needs
	place    *place.Place
	kind     *kind.Kind
	madeFor  place.Mode
	replaced int

	mode    mode
	history History
	stage   editor.Stage
	gallery *gallery.Gallery

	sheetOpen bool           // on a phone
	solution  kind.Solution  // nil in Play, so that nothing there can give the answer away
	marks     *marking.Marks // nil in Play and Watch
	game      *play.Mode     // nil but in Play
	replay    Watcher        // nil but in Watch, once that has loaded
	coder     Coder          // nil but in Code, once that has loaded
}

// New returns a workbench for a place in its mode.
func New(p *place.Place, needs Needs) *Workbench {
	w := &Workbench{Needs: needs, place: p, kind: kind.Of(p.Puzzle().Kind), madeFor: p.Mode, replaced: p.Replaced, history: needs.Navigator}
	view := editor.NewViewport(p, needs.Screen)
	w.stage = editor.Stage{View: view, Keyboard: needs.Keyboard, Device: needs.Device, Yields: w.yields, Scrolls: needs.Embedded}
	w.gallery = &gallery.Gallery{Place: p, Jobs: needs.Jobs, Clock: needs.Clock, Overlay: needs.Overlay, Offer: needs.Navigator.Offer}
	w.gallery.Start()
	p.Setting("sheet/"+string(p.Mode), &w.sheetOpen)
	switch {
	case p.Mode == place.Play:
		w.game = play.New(p, play.Needs{Jobs: needs.Jobs, Viewport: view, Keyboard: needs.Keyboard, Device: needs.Device, Challenge: needs.Challenge})
		w.mode, w.stage.Chooser, w.history = w.game, w.game, w.game
	case p.Mode == place.Watch && needs.Watching != nil:
		w.replay = needs.Watching(WatchParts{needs, p, view, w.gallery})
		w.mode, w.stage.Chooser = w.replay, w.replay
		w.solution = w.solve(func(string, any) {}) // for Export
	default:
		w.stage.Pen, w.solution = editor.NewPen(p, view, &needs.Overlay.Notices), w.solve(p.Remember)
		w.marks = &marking.Marks{Place: p, Solution: w.solution, Overlay: needs.Overlay, Keyboard: needs.Keyboard, Kinds: needs.Kinds, Navigator: needs.Navigator}
		w.marks.Start()
		building := build.New(p, w.stage.Pen, w.solution, w.marks)
		w.mode = building
		if p.Mode == place.Code && needs.Coding != nil {
			w.coder = needs.Coding(CodeParts{needs, p, building, view})
			w.mode = w.coder
		}
	}
	view.Subject, w.stage.Describe = w.mode, w.mode.Describe
	return w
}

func (w *Workbench) solve(remember func(string, any)) kind.Solution {
	return w.kind.Solve(kind.Needs{
		Place: w.place, Jobs: w.Jobs, Files: w.Files, Keyboard: w.Keyboard, Notices: &w.Overlay.Notices,
		Remember: remember, RevealPath: w.stage.View.RevealPath,
	})
}

// Shows reports whether the workbench is still the one for a place.
func (w *Workbench) Shows(p *place.Place) bool {
	return p == w.place && p.Mode == w.madeFor && p.Replaced == w.replaced
}

// TakeFocusFrom carries on from the workbench that was on show before.
func (w *Workbench) TakeFocusFrom(old *Workbench) { w.stage.TakeFocusFrom(&old.stage) }

// Follow brings every part up to date with the place. Nothing that draws changes anything.
func (w *Workbench) Follow() {
	if w.game != nil {
		w.game.Next = w.next()
	}
	w.mode.Follow()
	if w.replay != nil {
		w.solution.Follow(w.place.Puzzle())
	}
	w.stage.View.Follow()
}

// Waiting reports whether the board has no answer yet.
func (w *Workbench) Waiting() bool { return w.mode.Waiting() }

// Moving reports whether the workbench wants Tick on the next frame.
func (w *Workbench) Moving() bool {
	return w.replay != nil && w.replay.Moving() || w.coder != nil && w.coder.Moving() || w.Settling()
}

// Settling reports whether a move is still being shown.
func (w *Workbench) Settling() bool { return w.game != nil && w.game.Moving() }

// Tick lets so many milliseconds pass.
func (w *Workbench) Tick(milliseconds float64) {
	switch {
	case w.game != nil:
		w.game.Tick(milliseconds)
	case w.coder != nil:
		w.coder.Tick(milliseconds)
	case w.replay != nil:
		w.replay.Tick(milliseconds)
	}
}

// next returns what follows a finished game, or nil.
func (w *Workbench) next() func() {
	switch p := w.place.Puzzle(); {
	case w.Challenge != nil:
		return w.Challenge.Next
	case p.Question()+1 < p.Questions():
		return func() { w.place.Show(p.Question() + 1) }
	case w.place.Sort == place.Lesson || w.Embedded:
		return nil
	}
	return w.gallery.Shuffle
}

// OpenExamples shows the gallery.
func (w *Workbench) OpenExamples() { w.gallery.OpenExamples() }

// OffersMarking reports whether OpenMarking may be called.
func (w *Workbench) OffersMarking() bool { return w.madeFor == place.Build }

// OpenMarking shows the form of Check my answers.
func (w *Workbench) OpenMarking() { w.marks.Open() }

// BeginReplay starts one that has not been touched, and reports whether it did.
func (w *Workbench) BeginReplay() bool { return w.replay != nil && w.replay.Begin() }

// Advance is a press of a clicker.
func (w *Workbench) Advance(by int) { w.mode.Advance(by) }

// Solution is nil while the answer is hidden.
func (w *Workbench) Solution() kind.Solution { return w.solution }

// Film is nil but in the modes that have one.
func (w *Workbench) Film() func() kind.Film {
	if w.replay != nil {
		return w.replay.Film
	} else if w.game != nil {
		return w.game.Film
	}
	return nil
}

// OnScreen returns the puzzle as the visitor sees it.
func (w *Workbench) OnScreen() puzzle.Puzzle {
	if w.solution == nil {
		return w.place.Puzzle()
	}
	return w.solution.OnScreen()
}

// Scene returns what the canvas shows, and from where.
func (w *Workbench) Scene() (scene.Scene, scene.Camera) {
	camera := w.stage.View.Camera()
	s := w.mode.Draw(camera)
	s.Add(w.stage.Cursor()...)
	return s, camera
}
