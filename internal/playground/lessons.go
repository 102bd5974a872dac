package playground

import "github.com/hopblast/hopblast/internal/ui"

type course struct{}

func (a *App) openLessons()           {}
func (a *App) followLesson()          {}
func (a *App) advanceLesson(int) bool { return false }
func (a *App) lessonView() *ui.Node   { return nil }
