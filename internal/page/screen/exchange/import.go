// Package exchange takes puzzles in and out of the page: Import, Export and Share.
package exchange

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/backup"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

const importID = "import-text"

// An Importer keeps the pasted text until it has loaded, even if its dialog is closed.
type Importer struct {
	*page.Tab
	// Current is the kind on show.
	Current func() *kind.Kind
	// Restore takes a backup of My work.
	Restore func(*ui.File)

	pasted  string
	source  string // names the file that was refused
	refusal error
	other   *puzzle.Puzzle // the refused text, if it reads as another puzzle
}

func (im *Importer) Open() {
	im.source, im.refusal, im.other = "", nil, nil
	im.Overlay.Open(text.Say("import.title", "puzzle", text.Say(im.Current().Name)), im.view)
	if !im.Device.Touch { // where it would bring up a keyboard
		im.Keyboard.Focus(importID)
	}
}

func (im *Importer) view() *ui.Node {
	load := func() { PointAtFault(im.Keyboard, importID, im.read("", im.pasted)) }
	return ui.El("form.stack", widget.OnSubmit(load),
		widget.TextBox(importID, text.Say("import.paste"), &im.pasted, 11,
			ui.Flag("autofocus", true), ui.Attr("placeholder", im.Current().SampleText), ui.Attr("aria-invalid", im.refusal != nil)),
		Refusal(im.source, im.refusal),
		ui.El("div.row.end",
			widget.FileButton(text.Say("import.choose"), im.TakeFile),
			OpenAs(im.other, im.adopt), ui.El("button.primary", text.Say("import.load"))))
}

// read loads judge input, or else opens the dialog to say why not.
func (im *Importer) read(source, input string) error {
	if backup.Is(input) {
		im.pasted = ""
		im.Restore(ui.FileOf(source, input))
		return nil
	}
	p, other, err := Read(im.Current().ID, im.Kinds, input)
	if err != nil {
		im.refuse(source, err, other)
		return err
	}
	im.adopt(p)
	return nil
}

func (im *Importer) refuse(source string, err error, other *puzzle.Puzzle) {
	im.Open()
	im.source, im.refusal, im.other = source, err, other
}

func (im *Importer) adopt(p puzzle.Puzzle) {
	im.pasted = ""
	im.Navigator.Adopt(p)
}

// TakeFile handles a file that is dragged, dropped or chosen.
func (im *Importer) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	if e.File != nil && e.File.Size > grid.MaxInput { // only a backup may be so large
		e.File.Read(0, 100, func(start []byte, _ bool) {
			if backup.Is(string(start)) {
				im.Restore(e.File)
			} else {
				im.takeInput(e.File)
			}
		})
		return
	}
	im.takeInput(e.File)
}

func (im *Importer) takeInput(file *ui.File) {
	ReadFile(file, grid.MaxInput, func(content string, err error) {
		if err != nil {
			im.refuse(file.Name, err, nil)
			return
		}
		_ = im.read(file.Name, content) // the dialog shows a refusal
	})
}

// TakePaste handles a paste that no field took.
func (im *Importer) TakePaste(e *ui.Event) {
	if !e.InField && !im.Overlay.HasDialog() && e.Pasted != "" {
		im.pasted, e.Handled = e.Pasted, true
		_ = im.read("", e.Pasted) // the dialog shows a refusal
	}
}
