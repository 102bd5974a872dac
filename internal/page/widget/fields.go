package widget

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
)

// RawText keeps the browser from correcting what is no sentence.
var RawText = []any{
	ui.Attr("autocomplete", "off"), ui.Attr("autocorrect", "off"), ui.Attr("autocapitalize", "characters"), ui.Attr("spellcheck", "false"),
}

// OnSubmit keeps the browser from sending the form anywhere.
func OnSubmit(action func()) ui.Part {
	return ui.On("submit", func(e *ui.Event) {
		e.Handled = true
		action()
	})
}

// OnNumber hears a slider or a list.
func OnNumber(take func(int)) ui.Part {
	return ui.On("input", func(e *ui.Event) {
		if n, err := strconv.Atoi(e.Value); err == nil {
			take(n)
		}
	})
}

// Bind keeps a field and a string equal.
func Bind(value *string) []any {
	return []any{ui.Attr("value", *value), ui.On("input", func(e *ui.Event) { *value = e.Value })}
}

// Field is a line to type in, under its name.
func Field(name text.Key, value *string, parts ...any) *ui.Node {
	return ui.El("label.field", text.Say(name), ui.El("input", Bind(value), parts))
}

// TextBox is for judge input or output.
func TextBox(id, name string, value *string, rows int, parts ...any) *ui.Node {
	return ui.El("label.field", name, ui.El("textarea#"+id, Bind(value), RawText, ui.Attr("rows", rows), ui.Attr("wrap", "off"), parts))
}

// FileButton asks for a file, which comes in an event.
func FileButton(name string, take func(*ui.Event), parts ...any) *ui.Node {
	return ui.El("label.file.outlined", name, ui.El("input.unseen", ui.Attr("type", "file"), ui.On("change", take), parts))
}

// DropDown is a list of which one is chosen.
func DropDown(name string, options []string, chosen int, choose func(int)) *ui.Node {
	var nodes []*ui.Node
	for i, option := range options {
		nodes = append(nodes, ui.El("option", ui.Attr("value", i), option))
	}
	return ui.El("label.dropdown", ui.El("span", name), ui.El("select", ui.Label(name), nodes, ui.Attr("value", chosen), OnNumber(choose)))
}

// LongDropDown offers only the options around the chosen one, since it may be redrawn on every frame. It is nil if there is no choice.
func LongDropDown(name string, count int, option func(int) string, chosen int, choose func(int)) *ui.Node {
	from := max(chosen-RowsInPage, 0)
	var options []string
	for i := from; i < min(chosen+RowsInPage, count); i++ {
		options = append(options, option(i))
	}
	return ui.If(len(options) > 1, DropDown(name, options, chosen-from, func(i int) { choose(from + i) }))
}

// Status is a quiet line that a screen reader reads out when it changes.
func Status(line string) *ui.Node { return ui.El("p.quiet", ui.Attr("aria-live", "polite"), line) }

// Complaint says what is wrong with a field, if anything.
func Complaint(fault string) *ui.Node {
	return ui.If(fault != "", ui.El("p.complaint", ui.Role("alert"), fault))
}
