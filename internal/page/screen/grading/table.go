package grading

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

func (c *class) table(rows []gradebook.Row) *ui.Node {
	column := ui.Attr("scope", "col")
	head := []*ui.Node{ui.El("th", column, text.Say("worksheet.name")), ui.El("th", column, text.Say("grading.points"))}
	foot := []*ui.Node{ui.El("th", ui.Attr("scope", "row"), text.Say("grading.tally")), ui.El("td")}
	for at, name := range check.Stages {
		head = append(head, ui.El("th", column, gradebook.StageName(name)))
		foot = append(foot, tally(rows, at))
	}
	var body []*ui.Node
	for i, row := range rows {
		body = append(body, c.row(c.keys[i], row))
	}
	return ui.If(rows != nil, ui.El("div.marks-table", ui.El("table", ui.Label(text.Say("homework.table")),
		ui.El("thead", ui.El("tr", head, ui.El("th.remark", column, text.Say("homework.csv.note")))),
		ui.El("tbody", body), ui.El("tfoot", ui.El("tr", foot, ui.El("td"))))))
}

// tally counts those who were right at a stage, and those who were fast.
func tally(rows []gradebook.Row, at int) *ui.Node {
	right, fast, total := 0, 0, 0
	for _, row := range rows {
		stage, known := row.Stage(at)
		if known {
			total++
		}
		if stage.Right {
			right++
		}
		if stage.Fast {
			fast++
		}
	}
	return ui.El("td", text.Say("puzzles.done", "done", right, "total", total), " ",
		ui.El("small", text.Say("grading.fastCount", "count", fast)))
}

func (c *class) row(key string, row gradebook.Row) *ui.Node {
	name := widget.Button("", func() { c.openStudent(key) }, c.landing(key, "name"),
		ui.El("bdi", row.Student), " ", ui.If(row.ID != "", ui.El("small", row.ID)))
	points := ui.El("td")
	if right, fast := row.Points(); row.Judged() {
		points = ui.El("td", ui.El("b", text.Say("puzzles.done", "done", right+fast, "total", gradebook.MostPoints)), " ",
			ui.El("small", text.Say("grading.apart", "right", right, "fast", fast)))
	}
	var cells []*ui.Node
	for at := range check.Stages {
		cells = append(cells, c.cell(key, row, at))
	}
	note := ui.El("bdi", row.Note())
	if c.turn != nil && c.turn.key == key {
		note = ui.El("b", text.Say("grading.running")) // a spinner would take time from the program
	}
	return ui.El("tr", ui.El("th", ui.Attr("scope", "row"), name), points, cells,
		ui.El("td.remark", ui.When(!row.Judged(), ui.Class("untried")), note))
}

// cell is a button wherever there is a puzzle to show: the smallest of any stage on which the program fails in the same way.
func (c *class) cell(key string, row gradebook.Row, at int) *ui.Node {
	stage, known := row.Stage(at)
	failure := stage.Failure
	said := []any{ui.El("b", text.Say("grading.right")), " ", ui.El("small", text.Say("grading.fast", "fast", stage.Fast))}
	switch {
	case !known && row.Mark != nil:
		return ui.El("td.untried", text.Say("grading.unknown"))
	case !stage.Right && failure == nil:
		return ui.El("td.untried", ui.If(known, ui.El("span", text.Say("grading.notRun"))))
	case failure == nil:
		return ui.El("td.right", ui.When(!stage.Fast, ui.Class("unhurried")), said)
	case !stage.Right:
		said = []any{ui.El("b", text.Say("grading.failed", "how", string(failure.How)))}
	}
	part := strconv.Itoa(at)
	if smallest := row.Failure(); smallest.How == failure.How && failure.How != gradebook.Slow {
		failure = smallest
	}
	open := func() { c.openInCode(key, part, failure) }
	return ui.El("td", widget.Button("", open, ui.When(stage.Right, ui.Class("unhurried")), c.landing(key, part), said))
}

func buttonID(key, part string) string { return "mark-" + store.Sum(key) + "-" + part }

// landing names a button of a row, and scrolls to it if the teacher has just come back from there.
func (c *class) landing(key, part string) []any {
	id := buttonID(key, part)
	return []any{ui.Attr("id", id), ui.Flag(ui.Reveal, id == c.returning)}
}
