package shell

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// languageKey holds a tag. early.js reads it, so that the first paint is in the right language.
const languageKey = "hopblast-language"

func (a *App) openLanguages() {
	a.Overlay.Open(text.Say("language.title"), func() *ui.Node {
		choices := ui.Each(a.languages, func(l browser.Language) *ui.Node {
			choose := func() { a.chooseLanguage(l.Tag) }
			return ui.El("li", widget.Choice(l.Name, l.Maker, l.Tag == text.Language(), choose, ui.Attr("lang", l.Tag)))
		})
		return ui.El("div.stack", ui.El("ul.choices.languages", choices), ui.El("p.quiet", text.Say("language.correct")))
	})
}

// chooseLanguage changes nothing until the messages and the lessons have both arrived.
func (a *App) chooseLanguage(tag string) {
	a.Overlay.Close()
	a.wantedLanguage = tag
	if tag == text.Language() {
		a.settings.Set(languageKey, tag)
		return
	}
	a.host.FetchLanguage(tag, func(messages []byte, hasMessages bool) {
		a.course.Fetch(tag, func(hasLessons bool) {
			switch {
			case tag != a.wantedLanguage:
			case hasMessages && hasLessons:
				a.speak(tag, string(messages))
			default:
				a.languageFailed(tag)
			}
		})
	})
}

func (a *App) speak(tag, messages string) {
	a.settings.Set(languageKey, tag)
	text.Use(messages)
	a.host.Speak(tag)
	a.Jobs.Restart()
	a.Overlay.Clear()
	a.Navigator.ChangeLanguage()
	a.stale = true
}

func (a *App) languageFailed(tag string) {
	a.Overlay.OfferRetry(text.Say("language.notLoaded"), func() { a.chooseLanguage(tag) })
}
