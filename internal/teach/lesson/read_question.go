package lesson

import (
	"bytes"
	"slices"
	"strings"

	extended "github.com/yuin/goldmark/extension/ast"

	"github.com/yuin/goldmark/ast"

	"github.com/hopblast/hopblast/internal/text"
)

// isQuestion reports whether a block is a quotation that asks something, or was surely meant to.
func (r *reader) isQuestion(n ast.Node) bool {
	asked := n.FirstChild()
	if n.Kind() != ast.KindBlockquote || asked == nil || asked.Kind() != ast.KindParagraph {
		return false
	}
	words := strings.TrimSpace(r.code(asked))
	for _, part := range children(asked) {
		if part.Kind() != ast.KindCodeSpan || !endsLine(part) {
			continue
		}
		if r.isFormula(part) || strings.ContainsAny(words, "?？") || strings.Contains(strings.ToLower(r.code(part)), "best") {
			return true
		}
	}
	return choicesIn(n) != nil || strings.HasSuffix(words, "?") || strings.HasSuffix(words, "？")
}

func endsLine(inline ast.Node) bool {
	next, isText := inline.NextSibling().(*ast.Text)
	return inline.NextSibling() == nil || isText && next.Segment.IsEmpty()
}

func (r *reader) isFormula(span ast.Node) bool {
	_, err := parseFormula(r.code(span), r.step.Puzzle.Kind)
	return err == nil
}

// tickOf returns the box that starts a list's item, or nil.
func tickOf(item ast.Node) *extended.TaskCheckBox {
	if item.FirstChild() == nil {
		return nil
	}
	box, _ := item.FirstChild().FirstChild().(*extended.TaskCheckBox)
	return box
}

// choicesIn returns a quotation's list of tick boxes, or nil.
func choicesIn(quote ast.Node) ast.Node {
	for _, list := range children(quote)[1:] {
		if list.Kind() == ast.KindList && tickOf(list.FirstChild()) != nil {
			return list
		}
	}
	return nil
}

// choice reads a question with a list of choices, of which the right one is ticked, and then any hint.
func (r *reader) choice(quote, list ast.Node) (q Question) {
	ticked := 0
	for i, item := range children(list) {
		if box := tickOf(item); box != nil {
			if box.IsChecked {
				q.Answer, ticked = i+1, ticked+1
			}
			box.Parent().RemoveChild(box.Parent(), box)
		}
		q.Choices = append(q.Choices, r.inside(item))
	}
	if ticked != 1 || len(q.Choices) < 2 || len(q.Choices) > mostChoices {
		r.fail(list, text.Say("lessonfile.choices", "limit", mostChoices))
		return Question{}
	}
	if last := list.LastChild().FirstChild(); last != nil && last.Kind() != ast.KindFencedCodeBlock && last.Lines().Len() > 1 {
		if start := last.Lines().At(1).Start; !bytes.HasSuffix(r.source[:start], []byte("  ")) {
			r.remark(last, text.Say("lessonfile.longChoice"))
		}
	}
	blocks := children(quote)
	at := slices.Index(blocks, list)
	q.Text, q.Hint = append(r.inside(blocks[0]), r.markup(blocks[1:at])...), r.markup(blocks[at+1:])
	q.Formula = Formula{Terms: []Term{{Number: q.Answer, Sign: 1}}}
	return q
}

// question reads a quotation: a paragraph that ends with a formula, then any hint, and for a task a board that does it.
func (r *reader) question(quote ast.Node) (q Question) {
	asked := quote.FirstChild()
	endsInCode := asked.ChildCount() > 1 && asked.LastChild().Kind() == ast.KindCodeSpan
	if list := choicesIn(quote); list != nil && (!endsInCode || !r.isFormula(asked.LastChild())) {
		return r.choice(quote, list)
	}
	if !endsInCode {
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
