package playground

import "github.com/hopblast/hopblast/internal/ui"

type worksheet struct{}

func (a *App) openWorksheet()          {}
func (a *App) worksheetView() *ui.Node { return nil }
