package grading

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/mode/code"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// openStudent shows a student's feedback, and what can be done about their row.
func (c *class) openStudent(key string) {
	const fieldID = "feedback"
	row, remark := c.book().Row(key), ""
	feedback := c.feedback(row)
	markAgain := func() {
		c.changeEntry(key, func(e *document.Entry) { e.Mark = nil })
		c.carryOn()
	}
	remove := func() {
		before := map[string]document.Entry{key: c.book().Entries[key]}
		c.changeEntry(key, func(e *document.Entry) { e.Removed = true })
		c.offerUndo(text.Say("grading.removed", "name", row.Student), before)
	}
	runs := row.Source != "" && c.sandbox != nil
	c.Overlay.Open(row.Student, func() *ui.Node {
		return ui.El("div.stack",
			ui.El("label.field", text.Say("grading.feedback.one"),
				ui.El("textarea#"+fieldID, ui.Flag("readonly", true), ui.Attr("rows", 11), ui.Attr("value", feedback))),
			ui.El("div.row",
				widget.Button(".primary", func() { c.Copy(feedback, fieldID, &remark) }, text.Say("puzzles.copy")),
				ui.If(runs, widget.Outlined("grading.inCode", func() { c.openInCode(key, "name", row.Failure()) })),
				ui.If(runs && row.Mark != nil, widget.Outlined("grading.markAgain", markAgain)),
				widget.Outlined("grading.remove", remove)),
			widget.Status(remark))
	})
}

func (c *class) changeEntry(key string, change func(*document.Entry)) {
	c.Overlay.Close()
	c.change(func(b *document.Gradebook) {
		e := b.Entries[key]
		change(&e)
		b.Set(key, e, c.Clock.Now())
	})
}

// openInCode shows a student's program as a link would: it waits for Run, and takes the place of no saved one.
func (c *class) openInCode(key, part string, failure *gradebook.Failure) {
	row, table := c.book().Row(key), c.Navigator.Screen()
	c.opened = buttonID(key, part)
	c.Visit(c.withProgram(row, failure))
	if c.Navigator.Screen() == "" {
		c.Overlay.Offer(row.Student, text.Say("grading.toTable"), func() { c.Visit(table) })
	}
}

// puzzleOf gives the sample where there is no failure.
func (c *class) puzzleOf(failure *gradebook.Failure) puzzle.Puzzle {
	k := kind.Of(c.book().Tests.Kind)
	if failure != nil {
		if p, err := puzzle.ReadAtMost(k.ID, failure.Input, place.MostQuestions); err == nil {
			return p.Showing(min(max(failure.Question, 0), p.Questions()-1))
		}
	}
	return k.Examples[0].Puzzle
}

func (c *class) withProgram(row gradebook.Row, failure *gradebook.Failure) place.Address {
	return code.Link(c.puzzleOf(failure), document.Program{Language: row.Language, Source: row.Source})
}
