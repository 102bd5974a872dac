package homework

import (
	"slices"
	"strconv"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

func (m *marks) table() *ui.Node {
	t := m.reply.Made
	if t.Rows == nil {
		return nil
	}
	column, worst := ui.Attr("scope", "col"), t.Worst()
	head := []*ui.Node{ui.El("th", column, text.Say("worksheet.name")), ui.El("th", column, text.Say("homework.csv.right"))}
	foot := []*ui.Node{ui.El("th", ui.Attr("scope", "row"), text.Say("grading.tally")), ui.El("td")}
	for task, title := range t.Tasks {
		look := ui.When(slices.Contains(worst, task), ui.Class("worst"))
		head = append(head, ui.El("th", column, look, text.Say("homework.task", "number", task+1),
			ui.If(title != "", ui.El("small", title))))
		foot = append(foot, ui.El("td", look, text.Say("puzzles.done", "done", t.RightAt(task), "total", len(t.Rows))))
	}
	var rows []*ui.Node
	first, end := m.pager.Rows(len(t.Rows))
	m.first = first
	for _, row := range t.Rows[first:end] {
		cells := []*ui.Node{
			ui.El("th", ui.Attr("scope", "row"), ui.El("bdi", row.Name),
				ui.If(row.Replaces > 0, ui.El("small", text.Say("homework.replaces", "count", row.Replaces)))),
			ui.El("td", text.Say("puzzles.done", "done", row.Right, "total", len(t.Tasks))),
		}
		for task, mark := range row.Marks {
			look := map[homework.Verdict]string{homework.Right: ".right", homework.Untried: ".untried"}[mark.Verdict]
			cells = append(cells, ui.El("td", widget.Button(look, func() { m.openWork(row, task) },
				ui.El("b", mark.Verdict.String()), " ", ui.El("small", figures(mark)))))
		}
		rows = append(rows, ui.El("tr", cells, ui.El("td.remove", m.removeButton(text.Say("homework.remove", "name", row.Name), row.Code))))
	}
	return ui.El("div", ui.El("div.marks-table", ui.El("table", ui.Label(text.Say("homework.table")),
		ui.El("thead", ui.El("tr", head)), ui.El("tbody", rows), ui.El("tfoot", ui.El("tr", foot)))), m.pager.Buttons(len(t.Rows)))
}

func figures(m homework.Mark) string {
	var parts []string
	if m.Scored && m.Score != m.Best {
		parts = append(parts, text.Say("homework.against", "score", m.Score, "best", m.Best))
	}
	if m.Tries > 1 {
		parts = append(parts, text.Say("homework.tries", "count", m.Tries))
	}
	if m.Hints > 0 {
		parts = append(parts, text.Say("homework.hints", "count", m.Hints))
	}
	return text.Clauses(parts...)
}

// openWork shows what a pupil did about a task, beside the best.
func (m *marks) openWork(row homework.Row, task int) {
	m.loadPupil(m.set, row.Name, jobs.Gallery, func(p *pupil, _ string) {
		if p == nil {
			return
		}
		mark := row.Marks[task]
		body := ui.El("div.stack", ui.El("p", ui.El("b", mark.Verdict.String()), " ", figures(mark)),
			work(p.worded(task), row.Entries[task], row.Name))
		m.Overlay.OpenWide(text.Say("homework.work", "name", row.Name, "number", task+1), func() *ui.Node { return body })
	})
}

func work(t homework.Task, e homework.Entry, name string) []*ui.Node {
	k, g := kind.Of(t.Puzzle.Kind), t.Puzzle.Grid()
	figure := func(url, caption string) *ui.Node {
		return ui.El("figure", widget.Image(url, text.Say(k.Canvas)), ui.El("figcaption", caption))
	}
	caption := func(who string, cost int) string {
		return text.Say("watch.caption", "method", who, "answer", k.Amount(cost))
	}
	if t.IsGame() {
		played, _ := homework.Replay(t.Puzzle, e.Numbers)
		view := scene.Whole(g.Rows(), g.Cols(), max(400/float64(max(g.Rows(), g.Cols())), 12))
		return []*ui.Node{ui.El("p", k.Task(t.Puzzle)), ui.El("div.beside",
			figure(k.Rules.DrawGame(played, game.Plan{}, view).DataURL(scene.Light), caption(name, played.Cost())),
			figure(k.Solved(t.Puzzle, t.Best, view).DataURL(scene.Light), caption(text.Say("worksheet.bestPath"), t.Best.Answer)))}
	}
	asked := ui.El("div", lessons.Markup(t.Question.Text))
	if t.Question.IsTask() {
		drawn, _ := homework.Redraw(t.Puzzle, e.Numbers)
		return []*ui.Node{asked, ui.El("div.beside", figure(kind.Sketch(drawn), name),
			figure(kind.Sketch(t.Question.Solution), text.Say("homework.model")))}
	}
	replies := ui.Each(e.Numbers, strconv.Itoa)
	if t.Question.Choices != nil {
		replies = ui.Each(e.Numbers, lesson.Letter)
	}
	return []*ui.Node{asked, lessons.Choices(t.Question), ui.El("div.beside", figure(kind.Sketch(t.Puzzle), lessons.Answer(t.Question)),
		ui.If(replies != nil, ui.El("p", text.Say("homework.replies", "replies", text.Clauses(replies...)))))}
}
