// Package page holds what every mode and screen is given, and what they give back. Its folders are the parts of the page.
package page

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/navigate"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// A Tab is what the parts of the page share.
type Tab struct {
	Files    browser.Files
	Keyboard browser.Keyboard
	Clock    browser.Clock
	Locale   browser.Locale
	Display  browser.Display
	History  browser.History
	Session  browser.Store // lasts as long as the tab
	Lasting  browser.Store // is shared by all tabs, for what is too slight to be a document
	Device   browser.Device
	Canvas   scene.Screen
	Embedded bool // in another site's frame

	Kinds     []*kind.Kind
	Jobs      *jobs.Client
	Overlay   *widget.Overlay
	Projector *Projector
	Navigator *navigate.Navigator
	Store     *store.Store

	// Migrate takes in what a tab of an earlier release has saved since this one opened.
	Migrate func(browser.Wait) (unreadable int)
	// ChooseLanguage is nil on a site that has only one.
	ChooseLanguage func()
}

func (t *Tab) Visit(address place.Address) { t.Navigator.Visit(address) }

// OnShow is the puzzle on the board, which a screen may cover. In place of a secret one it gives the sample.
// Only the place's own workbench takes the puzzle from anywhere else.
func (t *Tab) OnShow() puzzle.Puzzle {
	p := t.Navigator.Place()
	if p.Secret() {
		return kind.Of(p.Puzzle().Kind).Examples[0].Puzzle
	}
	return p.Puzzle()
}

// HasCode is false on a site that was built without it.
func (t *Tab) HasCode(k *kind.Kind) bool {
	return t.Navigator.Offers(place.New(place.Work, k.Examples[0].Puzzle), place.Code)
}

// KindNames are those of the puzzles, in the order of their tabs.
func (t *Tab) KindNames() []string {
	return ui.Each(t.Kinds, func(k *kind.Kind) string { return text.Say(k.Name) })
}

func (t *Tab) Download(title, extension, mediaType, content string) {
	words := strings.FieldsFunc(title, func(char rune) bool { return !unicode.In(char, unicode.L, unicode.M, unicode.N) })
	name := []rune(cmp.Or(strings.Join(words, "-"), "hopblast"))
	t.Files.SaveText(string(name[:min(len(name), 60)])+extension, mediaType, content, t.Downloaded)
}

// Downloaded takes the browser's word on a file that it was given to save.
func (t *Tab) Downloaded(_ []byte, ok bool) {
	if !ok {
		t.Overlay.Warn(text.Say("export.failed"))
	}
}

// DownloadCSV saves a table with the separator that the visitor's spreadsheet expects.
func (t *Tab) DownloadCSV(title string, write func(separator rune) string) {
	separator := ','
	if t.Locale.DecimalComma() {
		separator = ';'
	}
	t.Download(title, ".csv", "text/csv", write(separator))
}

// RefuseFile says why a file that was handed over is of no use.
func (t *Tab) RefuseFile(file *ui.File, cause string) {
	t.Overlay.Warn(text.Say("import.inFile", "file", file.Name, "cause", cause))
}

// URL gives an address as a whole link.
func (t *Tab) URL(address place.Address) string {
	site, _ := t.History.Entry()
	return address.URL(site)
}

// Copy puts the text of a field on the clipboard, or else selects it for the visitor to copy. The remark comes to say which.
func (t *Tab) Copy(content, fieldID string, remark *string) {
	t.Files.Copy(content, func(_ []byte, ok bool) {
		*remark = text.Say("share.copied")
		if !ok {
			*remark = text.Say("share.notCopied")
			t.Keyboard.PointAt(fieldID, 1, 0)
		}
	})
}
