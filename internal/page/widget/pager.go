package widget

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/text"
)

// RowsInPage is the most rows that a list shows at once.
const RowsInPage = 100

// A Pager shows a long list a part at a time, since every row is redrawn on every edit.
type Pager struct {
	page  int
	turns int // by its buttons
}

// TurnTo goes to the part that has a row.
func (p *Pager) TurnTo(row int) { p.page = row / RowsInPage }

// Rows returns the first row on show, and the one after the last.
func (p *Pager) Rows(total int) (first, end int) {
	if p.page*RowsInPage < total {
		first = p.page * RowsInPage
	}
	return first, min(first+RowsInPage, total)
}

// View draws the rows on show as a list of choices.
func (p *Pager) View(total int, row func(i int) *ui.Node) *ui.Node {
	return p.List("ul.choices", total, row)
}

// List is View with another selector for the list.
func (p *Pager) List(selector string, total int, row func(i int) *ui.Node) *ui.Node {
	first, end := p.Rows(total)
	var rows []*ui.Node
	for i := first; i < end; i++ {
		rows = append(rows, row(i))
	}
	if total <= RowsInPage {
		return ui.El("div", ui.El(selector, rows))
	}
	// The key makes each part a new list, which starts at its top.
	return ui.El("div", ui.When(p.turns > 0, ui.Attr(ui.Reveal, p.turns)), ui.El(selector, ui.Attr(ui.Key, first), rows), p.Buttons(total))
}

// Buttons turn the pages, if there are several.
func (p *Pager) Buttons(total int) *ui.Node {
	first, end := p.Rows(total)
	turn := func(by int) func() {
		return func() {
			from, _ := p.Rows(total)
			p.TurnTo(min(max(from+by*RowsInPage, 0), total-1))
			p.turns++
		}
	}
	return ui.If(total > RowsInPage, ui.El("div.pager",
		Button(".outlined", turn(-1), text.Say("common.earlier"), Unavailable(first == 0)),
		ui.El("span", text.Say("common.rows", "first", first+1, "last", end, "total", total)),
		Button(".outlined", turn(+1), text.Say("common.later"), Unavailable(end == total))))
}
