package widget

import (
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A NumberForm asks for some whole numbers, each within its range.
type NumberForm struct {
	fields []*NumberField
	fault  string
}

// A NumberField is one of them. Its value is read when the form is handed in.
type NumberField struct {
	Value  int
	Marked bool // it was typed with its mark

	name, typed, mark string
	least, most       int
}

func (f *NumberForm) Add(name string, value, least, most int) *NumberField {
	f.fields = append(f.fields, &NumberField{name: name, typed: strconv.Itoa(value), least: least, most: most})
	return f.fields[len(f.fields)-1]
}

// AllowMark lets the number have a letter before it.
func (n *NumberField) AllowMark(mark string, marked bool) {
	n.mark = mark
	if marked {
		n.typed = mark + n.typed
	}
}

// AddSize adds the two fields for a grid's size.
func (f *NumberForm) AddSize(g puzzle.Grid, smallest int) (cols, rows *NumberField) {
	return f.Add(text.Say("common.columnCount"), g.Cols(), smallest, grid.MaxSide),
		f.Add(text.Say("common.rowCount"), g.Rows(), smallest, grid.MaxSide)
}

func (f *NumberForm) read() (valid bool) {
	for _, n := range f.fields {
		digits, marked := strings.CutPrefix(strings.ToUpper(strings.TrimSpace(text.Narrow(n.typed))), n.mark)
		value, isNumber := text.ReadNumber(digits)
		if !isNumber || value < n.least || value > n.most {
			f.fault = text.Say("common.outOfRange", "name", n.name, "least", n.least, "most", n.most)
			return false
		}
		n.Value, n.Marked = value, marked
	}
	f.fault = ""
	return true
}

// View draws the form, with a button that calls do if every number is sound.
func (f *NumberForm) View(action string, do func(), above *ui.Node, note string) *ui.Node {
	var fields []*ui.Node
	for i, n := range f.fields {
		keys := []any{ui.Attr("type", "number"), ui.Attr("inputmode", "numeric"), ui.Attr("min", n.least), ui.Attr("max", n.most)}
		if n.mark != "" {
			keys = RawText
		}
		input := ui.El("input", keys, ui.Flag("autofocus", i == 0 && above == nil), Bind(&n.typed))
		fields = append(fields, ui.El("label.field", n.name, input))
	}
	submit := OnSubmit(func() {
		if f.read() {
			do()
		}
	})
	return ui.El("form.stack", submit, ui.Flag("novalidate", true),
		above, ui.El("div.row", fields), ui.El("p.quiet", note), Complaint(f.fault),
		ui.El("div.row.end", ui.El("button.primary", action)))
}
