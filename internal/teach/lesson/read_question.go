package lesson

import (
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/hopblast/hopblast/internal/text"
)

// question reads a quotation: a paragraph that ends with a formula, then any hint, and for a task a board that does it.
func (r *reader) question(quote ast.Node) (q Question) {
	asked := quote.FirstChild()
	if asked == nil || asked.Kind() != ast.KindParagraph || asked.ChildCount() < 2 || asked.LastChild().Kind() != ast.KindCodeSpan {
		r.fail(quote, text.Say("lessonfile.noFormula"))
		return q
	}
	formula, err := parseFormula(r.code(asked.LastChild()), r.step.Puzzle.Kind)
	if !r.check(asked.LastChild(), err) {
		return q
	}
	asked.RemoveChild(asked, asked.LastChild())
	q.Formula, q.Text = formula, r.inside(asked)

	hint := children(quote)[1:]
	if last := quote.LastChild(); q.IsTask() && last.Kind() == ast.KindFencedCodeBlock {
		q.Solution, hint = r.board(last), hint[:len(hint)-1]
	}
	q.Hint = r.markup(hint)
	r.checkFair(quote, &q)
	return q
}

// checkFair refuses a question that needs no thought, and a task that may not be possible.
func (r *reader) checkFair(quote ast.Node, q *Question) {
	value, err := r.work(q.Formula, r.step.Puzzle)
	q.Answer = value.Sides[0]
	switch {
	case !r.check(quote, err):
	case !q.IsTask():
		if r.onShow(q.Formula) {
			r.fail(quote, text.Say("lessonfile.onShow"))
		}
	case value.Satisfies(q.Formula.Relation):
		r.fail(quote, text.Say("lessonfile.alreadyDone"))
	case r.step.Mode != "":
		r.fail(quote, text.Say("lessonfile.needsBuild"))
	case q.Solution.Kind == "":
		r.fail(quote, text.Say("lessonfile.needsBoard"))
	default:
		value, err = r.work(q.Formula, q.Solution)
		if r.check(quote.LastChild(), err) && !value.Satisfies(q.Formula.Relation) {
			r.fail(quote.LastChild(), text.Say("lessonfile.notDone"))
		}
	}
}

func (r *reader) onShow(f Formula) bool {
	if len(f.Terms) > 1 || r.step.Mode == "play" {
		return false
	}
	t := f.Terms[0]
	return t.Figure == Best || t.Figure == Pack && r.step.Mode == "" || t.Method != "" && slices.Contains(r.step.Watch[:], t.Method)
}
