package shell

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// themeKey holds one of themes. early.js reads it too, so that the first paint has the right colours.
const themeKey = "hopblast-theme"

var themes = []string{"", "light", "dark"}

// ReadTheme takes up the choice, which another tab may have changed.
func (a *App) ReadTheme() { a.theme = max(slices.Index(themes, a.settings.Get(themeKey)), 0) }

// Dark reports whether the page is to be dark, by the visitor's choice or else the system's.
func (a *App) Dark() bool { return themes[a.theme] == "dark" || themes[a.theme] == "" && a.Device.Dark }

func (a *App) themeChoice() *ui.Node {
	names := []string{text.Say("header.theme.system"), text.Say("header.theme.light"), text.Say("header.theme.dark")}
	return ui.El("div.theme", ui.OnClick(func() { a.settings.Set(themeKey, themes[a.theme]) }),
		widget.Segments(text.Say("header.theme"), names, &a.theme))
}
