package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// readStep takes the board and the mode first, because the text is checked against them. Without a board there is no step.
func (r *reader) readStep(heading ast.Node, blocks []ast.Node) (ok bool) {
	var boards, modes, questions, prose []ast.Node
	for _, n := range blocks {
		switch {
		case r.isBoard(n):
			boards = append(boards, n)
		case r.isMode(n):
			modes = append(modes, n)
		case r.isQuestion(n):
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
	if view := r.step.View; view != replay.Flat && !slices.Contains(replay.Views(r.step.Puzzle), view) {
		r.fail(cmp.Or(append(modes, heading)...), text.Say("lessonfile.noView", "view", string(view)))
	}
	r.step.Line = r.line(heading)
	r.step.Title = r.title(heading)
	r.step.Text = r.markup(prose)
	r.step.Question = Question{}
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

// isBoard reports whether a fenced block is a board, or was surely meant for one.
func (r *reader) isBoard(n ast.Node) bool {
	fenced, isFenced := n.(*ast.FencedCodeBlock)
	if !isFenced {
		return false
	}
	language := strings.ToLower(string(fenced.Language(r.source)))
	if puzzle.Kind(language).Defined() || language == "text" {
		return language != "text"
	}
	// Nearly any list of words can be read as a board of letters.
	content := n.Lines().Value(r.source)
	_, err := puzzle.Read(puzzle.Island, bytes.NewReader(content))
	return err == nil ||
		r.step.Puzzle.Kind == "" && (language == "" || language[0] == 'b' && language != "bash") && boardRows.Match(content)
}

var (
	boardRows = regexp.MustCompile(`^[A-Z0-9. \n]+$`)
	modeWords = regexp.MustCompile(`(?i)^ *(?:(?:build|play|watch|predict)(?: .*)?|[a-z]+(?: +[a-z][a-z:.0-9]*){0,3}) *$`)
)

// isMode reports whether a paragraph is a mode, or a slip for one. Any other code is left to be read.
func (r *reader) isMode(n ast.Node) bool {
	span := n.FirstChild()
	if n.Kind() != ast.KindParagraph || span == nil || span.Kind() != ast.KindCodeSpan || !modeWords.MatchString(r.code(span)) {
		return false
	}
	if next, isText := span.NextSibling().(*ast.Text); isText && next.Segment.IsEmpty() && next.SoftLineBreak() {
		r.remark(n, text.Say("lessonfile.joined"))
	}
	return n.ChildCount() == 1
}

func (r *reader) readMode(n ast.Node) {
	words := strings.Fields(strings.ToLower(r.code(n.FirstChild())))
	r.step.Watch, r.step.Predict, r.step.View, r.step.Gates = [2]string{}, false, replay.Flat, false
	if view := replay.View(words[len(words)-1]); len(words) > 2 && (view == replay.Layers || view == replay.Graph) {
		r.step.View, words = view, words[:len(words)-1]
	}
	switch {
	case slices.Equal(words, []string{"build"}), slices.Equal(words, []string{"build", "gates"}):
		r.step.Mode, r.step.Gates = "", len(words) == 2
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
