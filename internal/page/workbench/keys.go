package workbench

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page"
)

// Command reports whether it used a key that counts even in a field.
func (w *Workbench) Command(e *ui.Event) bool {
	commander, has := w.Activity.(Commander)
	return has && commander.Command(e)
}

// Shortcut reports whether it used a key that no element wanted.
func (w *Workbench) Shortcut(e *ui.Event) bool {
	switch key := strings.ToLower(e.Key); {
	case !e.Command && w.walks(e.Key) && !w.Projector.On():
		return w.Stage.TakeKey(e)
	case !e.Command:
		return w.Stage.Shortcut(e)
	case key == "z" && !e.Shift:
		w.undo()
	case key == "z", key == "y":
		w.history.Redo()
	default:
		return false
	}
	return true
}

func (w *Workbench) undo() {
	if w.Stage.Pen != nil {
		w.Stage.Pen.Lift()
	}
	w.history.Undo()
}

// yields leaves a clicker's keys to it. But a player who has gone to the board walks with the arrows, until the game is over.
func (w *Workbench) yields(key string) bool {
	return w.Projector.On() && page.Clicks(key) != 0 && !w.walks(key)
}

func (w *Workbench) walks(key string) bool {
	game, isGame := w.Activity.(Game)
	return isGame && game.Open() && strings.HasPrefix(key, "Arrow")
}
