package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	markdown "github.com/yuin/goldmark/text"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A reader reads on past a fault, so that a writer sees them all.
type reader struct {
	limited                 bool
	slicesLeft, figuresLeft int
	pause                   func() bool

	source []byte
	above  int  // lines of the file that are not in source
	step   Step // the one being read, which starts as the one before
	faults []Fault
}

// nesting is looked for before parsing, which would take the square of its depth.
var nesting = regexp.MustCompile(`(?m)^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){` + strconv.Itoa(deepest) + `}`)

func (r *reader) read(file string) (l Lesson) {
	source := Tidy(file)
	r.source, r.above = []byte(source), max(strings.Count(file, "\n")-strings.Count(source, "\n"), 0)
	switch nested := nesting.FindIndex(r.source[:min(len(source), MostBytes)]); {
	case versionMark.MatchString(source):
		r.failAt(1, text.Say("lessonfile.newer"))
	case r.limited && len(source) > MostBytes:
		r.failAt(r.lineAt(MostBytes), text.Say("lessonfile.long", "limit", MostBytes))
	case r.limited && nested != nil:
		r.failAt(r.lineAt(nested[0]), text.Say("lessonfile.nested"))
	case r.limited && strings.Count(source, "](") > mostFigures:
		r.failAt(1, text.Say("lessonfile.muchWork"))
	default:
		l = r.lesson(goldmark.DefaultParser().Parse(markdown.NewReader(r.source)))
	}
	l.Source = source
	return l
}

func (r *reader) lineAt(offset int) int {
	return 1 + r.above + bytes.Count(r.source[:offset], []byte("\n"))
}

func (r *reader) line(n ast.Node) int {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return r.lineAt(max(n.Pos(), 0))
}

// add keeps one fault of a line, and a grave one before a mild one.
func (r *reader) add(f Fault) {
	switch at := slices.IndexFunc(r.faults, func(old Fault) bool { return old.Line == f.Line }); {
	case at < 0:
		r.faults = append(r.faults, f)
	case r.faults[at].Mild && !f.Mild:
		r.faults[at] = f
	}
}

func (r *reader) failAt(line int, cause string) { r.add(Fault{Line: line, Cause: cause}) }

func (r *reader) fail(n ast.Node, cause string) { r.failAt(r.line(n), cause) }

func (r *reader) check(n ast.Node, err error) (ok bool) {
	if err != nil {
		r.fail(n, err.Error())
	}
	return err == nil
}

func isHeading(n ast.Node, level int) bool {
	heading, ok := n.(*ast.Heading)
	return ok && heading.Level == level && heading.HasChildren()
}

// tooDeep returns a node that lies more than so many levels down, or nil.
func tooDeep(n ast.Node, levels int) ast.Node {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if levels == 0 {
			return n
		}
		if deep := tooDeep(child, levels-1); deep != nil {
			return deep
		}
	}
	return nil
}

func (r *reader) lesson(document ast.Node) (l Lesson) {
	blocks := children(document)
	var starts []int
	for i, n := range blocks {
		if isHeading(n, 2) {
			starts = append(starts, i)
		}
	}
	switch deep := tooDeep(document, deepest); {
	case starts == nil || starts[0] != 2 || !isHeading(blocks[0], 1) || blocks[1].Kind() != ast.KindParagraph:
		r.failAt(1, text.Say("lessonfile.start"))
	case r.limited && deep != nil:
		r.fail(deep, text.Say("lessonfile.nested"))
	case r.limited && len(starts) > MostSteps:
		r.fail(blocks[starts[MostSteps]], text.Say("lessonfile.manySteps", "limit", MostSteps))
	default:
		l.Title, l.Summary = plain(r.inside(blocks[0])), plain(r.inside(blocks[1]))
		for i, end := range append(starts[1:], len(blocks)) {
			if r.readStep(blocks[starts[i]], blocks[starts[i]+1:end]) {
				l.Steps = append(l.Steps, r.step)
			}
		}
	}
	return l
}

// readStep takes the board and the mode first, because the text is checked against them. Without a board there is no step.
func (r *reader) readStep(heading ast.Node, blocks []ast.Node) (ok bool) {
	var boards, modes, questions, prose []ast.Node
	for _, n := range blocks {
		switch {
		case n.Kind() == ast.KindFencedCodeBlock:
			boards = append(boards, n)
		case n.Kind() == ast.KindParagraph && n.ChildCount() == 1 && n.FirstChild().Kind() == ast.KindCodeSpan:
			modes = append(modes, n)
		case n.Kind() == ast.KindBlockquote:
			questions = append(questions, n)
		default:
			prose = append(prose, n)
		}
	}
	if board := r.atMostOne(boards, "board"); board != nil {
		p := r.board(board)
		if p.Kind == "" {
			return false
		}
		r.step.Puzzle = p
	} else if r.step.Puzzle.Kind == "" {
		r.fail(heading, text.Say("lessonfile.firstBoard"))
		return false
	}
	if mode := r.atMostOne(modes, "mode"); mode != nil {
		r.readMode(mode)
	}
	r.step.Line, r.step.Title, r.step.Text, r.step.Question = r.line(heading), plain(r.inside(heading)), r.markup(prose), Question{}
	if question := r.atMostOne(questions, "question"); question != nil {
		r.step.Question = r.question(question)
	}
	return true
}

func (r *reader) atMostOne(nodes []ast.Node, what string) ast.Node {
	if len(nodes) == 0 {
		return nil
	}
	if len(nodes) > 1 {
		r.fail(nodes[1], text.Say("lessonfile.onlyOne", "what", what))
	}
	return nodes[0]
}

func tooLarge(g puzzle.Grid) bool { return g.Rows()*g.Cols() > MostCells }

// board has no Kind if it is at fault.
func (r *reader) board(n ast.Node) puzzle.Puzzle {
	kind := puzzle.Kind(bytes.ToLower(n.(*ast.FencedCodeBlock).Language(r.source)))
	if !kind.Defined() {
		r.fail(n, text.Say("lessonfile.noKind"))
		return puzzle.Puzzle{}
	}
	p, err := puzzle.Read(kind, bytes.NewReader(n.Lines().Value(r.source)))
	switch located, isLocated := errors.AsType[*grid.Error](err); {
	case isLocated:
		r.failAt(r.line(n)+located.Line, located.Cause)
	case !r.check(n, err):
	case kind != cmp.Or(r.step.Puzzle.Kind, kind):
		r.fail(n, text.Say("lessonfile.mixed"))
	case r.limited && (p.Questions() > MostSteps || slices.ContainsFunc(p.Grids, tooLarge)):
		r.fail(n, text.Say("lessonfile.largeBoard", "cells", MostCells, "questions", MostSteps))
	default:
		return p
	}
	return puzzle.Puzzle{}
}

func (r *reader) readMode(n ast.Node) {
	words := strings.Fields(strings.ToLower(r.code(n.FirstChild())))
	r.step.Watch, r.step.Predict = [2]string{}, false
	switch {
	case slices.Equal(words, []string{"build"}):
		r.step.Mode = ""
	case slices.Equal(words, []string{"play"}):
		r.step.Mode = "play"
	case len(words) == 2 && words[0] == "predict", (len(words) == 2 || len(words) == 3) && words[0] == "watch":
		r.step.Mode, r.step.Predict = "watch", words[0] == "predict"
		for i, id := range words[1:] {
			r.check(n, checkMethod(id, r.step.Puzzle.Kind))
			r.step.Watch[i] = id
		}
		if first, _ := methods.ByID(words[1]); r.step.Predict && first.Frontier == methods.NoFrontier {
			r.fail(n, text.Say("lessonfile.noFrontier"))
		}
	default:
		r.fail(n, text.Say("lessonfile.noMode"))
	}
}
