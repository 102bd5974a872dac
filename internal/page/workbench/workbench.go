// Package workbench shows one place in one mode: the board, the controls around it, and the panel.
//
// A workbench is made from the place alone, and thrown away when the place or its mode changes.
// Whatever must outlast it, such as the zoom or a half-typed word, its parts keep in the place's notes.
package workbench

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/gallery"
)

type Workbench struct {
	*page.Tab
	Place     *place.Place
	Kind      *kind.Kind
	Challenge page.Challenge // or nil
	Titled    Titled         // or nil
	Lesson    page.Lesson    // or nil
	Modes     []Mode         // that the place has
	Stage     board.Stage
	Gallery   *gallery.Gallery
	Activity  Activity
	Replay    Replay // the activity, or nil
	// Solution is nil unless the mode has called Solve, so that nothing in a game can give the answer away.
	Solution kind.Solution

	mode      Mode
	replaced  int
	history   History
	sheetOpen bool // on a phone
	refolded  bool // a slide's choice of methods is not as it starts
}

func New(t *page.Tab, modes []Mode, p *place.Place, challenge page.Challenge) *Workbench {
	w := &Workbench{Tab: t, Place: p, Kind: kind.Of(p.Puzzle().Kind), Challenge: challenge, replaced: p.Replaced, history: t.Navigator}
	w.Modes = slices.DeleteFunc(slices.Clone(modes), func(m Mode) bool { return !m.Suits(p) })
	w.mode = w.Modes[max(slices.IndexFunc(w.Modes, func(m Mode) bool { return m.ID == p.Mode }), 0)]
	w.Stage = board.Stage{
		View: board.NewViewport(p, &t.Canvas), Keyboard: t.Keyboard, Device: &t.Device, Yields: w.yields, Scrolls: t.Embedded,
	}
	w.Gallery = gallery.New(t, p)
	p.Mode = w.mode.ID
	p.Setting("sheet/"+string(p.Mode), &w.sheetOpen)

	w.Activity = w.mode.Open(w)
	w.Stage.View.Subject, w.Stage.Describe = w.Activity, w.Activity.Describe
	w.Stage.Chooser, _ = w.Activity.(board.Chooser)
	if own, has := w.Activity.(History); has {
		w.history = own
	}
	w.Titled, _ = w.Activity.(Titled)
	if challenge != nil {
		w.Titled = challenge
	}
	w.Replay, _ = w.Activity.(Replay)
	return w
}

// Solve gives the workbench its solution. Remember is the place's, where the solution's own controls are on show.
func (w *Workbench) Solve(remember func(string, any)) kind.Solution {
	w.Solution = w.Kind.Solve(kind.Needs{
		Place: w.Place, Jobs: w.Jobs, Files: w.Files, Keyboard: w.Keyboard, Notices: &w.Overlay.Notices,
		Remember: remember, RevealPath: w.Stage.View.RevealPath,
	})
	return w.Solution
}

// Shows reports whether the workbench is still the one for a place.
func (w *Workbench) Shows(p *place.Place) bool {
	return p == w.Place && p.Mode == w.mode.ID && p.Replaced == w.replaced
}

// Follow brings every part up to date with the place. Nothing that draws changes anything.
func (w *Workbench) Follow() {
	w.Activity.Follow()
	w.Stage.View.Numbered = w.Lesson != nil && w.Replay == nil
	w.Stage.View.Follow()
}

// Moving reports whether the workbench wants Tick on the next frame.
func (w *Workbench) Moving() bool {
	animation, has := w.Activity.(Animation)
	return has && animation.Moving()
}

// Settling reports whether a move is still being shown.
func (w *Workbench) Settling() bool {
	_, isGame := w.Activity.(Game)
	return isGame && w.Moving()
}

func (w *Workbench) Tick(milliseconds float64) {
	if animation, has := w.Activity.(Animation); has {
		animation.Tick(milliseconds)
	}
}

func (w *Workbench) finished() bool {
	game, isGame := w.Activity.(Game)
	return isGame && game.Finished()
}

// OnScreen returns the puzzle as the visitor sees it.
func (w *Workbench) OnScreen() puzzle.Puzzle {
	if w.Solution == nil {
		return w.Place.Puzzle()
	}
	return w.Solution.OnScreen()
}

// Commit adds to the place what is only on screen.
func (w *Workbench) Commit() {
	if w.Solution != nil {
		w.Solution.Commit()
	}
}

// Committed returns an action that takes the puzzle from the place, with a Commit before it.
func (w *Workbench) Committed(action func()) func() {
	return func() {
		w.Commit()
		action()
	}
}

// Scene returns what the canvas shows, and from where.
func (w *Workbench) Scene() (scene.Scene, scene.Camera) {
	camera := w.Stage.View.Camera()
	s := w.Activity.Draw(camera)
	if w.Replay == nil { // which has all that itself
		w.annotate(&s, camera)
	}
	s.Add(w.Stage.Cursor()...)
	return s, camera
}

// annotate draws the path that a lesson has revealed, and numbers the rows and columns if any words name a cell.
func (w *Workbench) annotate(s *scene.Scene, camera scene.Camera) {
	p, view := w.Place.Puzzle(), w.Stage.View.View()
	if w.Lesson != nil && w.Lesson.Path().Path != nil {
		revealed := w.Lesson.Path()
		if game, isGame := w.Activity.(Game); isGame && !game.Begun() {
			*s = w.Kind.Solved(p, revealed, view)
		} else if w.Kind.Walked {
			s.Add(picture.BestPath(revealed.Path, revealed.Blasts, view)...)
		} else {
			s.Add(picture.Spelling{Rival: revealed.Path}.Draw(view)...)
		}
	}
	lister, lists := w.Activity.(Lister)
	if w.Lesson != nil || lists && lister.ListsCells() || prose.NamesCell(w.Activity.Answer().Sentence) {
		s.Add(picture.Rulers(p.Grid(), w.Kind.Bounds(p.Grid()), camera, s.Surround != nil)...)
	}
}
