package build

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

const inputID, outputID = "input-text", "output-text"

// A form asks for judge input and a program's output.
type form struct {
	*Marks
	input   string
	source  string // names the file that was refused
	refusal error
	other   *puzzle.Puzzle // the refused input, if it reads as another puzzle
}

func (m *Marks) Open() {
	f := &form{Marks: m, input: m.Place.Puzzle().JudgeInput()}
	m.Overlay.Open(text.Say("marking.title"), f.view)
	m.Overlay.TakeFiles(f.dropInto(&m.draft))
}

func (f *form) view() *ui.Node {
	return ui.El("form.stack", widget.OnSubmit(f.submit),
		widget.TextBox(inputID, text.Say("marking.input"), &f.input, 7, ui.On("drop", f.dropInto(&f.input))),
		exchange.Refusal(f.source, f.refusal),
		widget.TextBox(outputID, text.Say("marking.output"), &f.draft, 5, ui.Flag("autofocus", true),
			ui.Attr("placeholder", text.Say("marking.drop"))),
		ui.El("div.row.end", exchange.OpenAs(f.other, f.check), ui.El("button.primary", text.Say("marking.check"))))
}

func (f *form) submit() {
	p, other, err := exchange.Read(f.Place.Puzzle().Kind, f.Kinds, f.input)
	f.source, f.refusal, f.other = "", err, other
	if err != nil {
		exchange.PointAtFault(f.Keyboard, inputID, err)
		return
	}
	f.check(p)
}

// dropInto returns what puts a dropped file in one of the boxes.
func (f *form) dropInto(box *string) func(*ui.Event) {
	return func(e *ui.Event) {
		e.Handled = e.HasFiles
		exchange.ReadFile(e.File, grid.MaxInput, func(content string, err error) {
			f.source, f.refusal, f.other = e.File.Name, err, nil
			if err == nil {
				*box = content
			}
		})
	}
}
