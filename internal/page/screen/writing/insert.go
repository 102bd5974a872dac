package writing

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

// The buttons write the Markdown. What they insert goes at the end of the step that the caret is in, or if that step
// already has such a part, into a new step after it. They go by lines alone, so they work on a text with faults too.

var (
	stepLine     = regexp.MustCompile(`(?m)^## `)
	boardLine    = regexp.MustCompile("(?m)^```")
	modeLine     = regexp.MustCompile("(?m)^`[a-zA-Z][^`]*` *$")
	questionLine = regexp.MustCompile(`(?m)^>`)
)

// stepAtCaret returns where its text starts and ends. Above the first step, it is the first.
func (e *editor) stepAtCaret() (from, to int) {
	now := e.history.Now()
	to = len(now.source)
	for i, heading := range stepLine.FindAllStringIndex(now.source, -1) {
		if i > 0 && heading[0] > now.caret {
			return from, heading[0]
		}
		from = heading[0]
	}
	return from, to
}

func (e *editor) stepHas(parts ...*regexp.Regexp) bool {
	from, to := e.stepAtCaret()
	return slices.ContainsFunc(parts, func(part *regexp.Regexp) bool { return part.MatchString(e.source()[from:to]) })
}

func (e *editor) insert(asNewStep bool, blocks ...string) {
	_, at := e.stepAtCaret()
	var title string
	if asNewStep {
		title = text.Say("writing.nextStep")
		blocks = append([]string{"## " + title}, blocks...)
	}
	blocks = slices.DeleteFunc(blocks, func(block string) bool { return block == "" })
	head := strings.TrimRight(e.source()[:at], "\n") + "\n\n" + strings.Join(blocks, "\n\n") + "\n"
	tail := e.source()[at:]
	if tail != "" {
		tail = "\n" + tail
	}
	e.replace(head+tail, len(head), title)
}

// fenced writes the question on show as a lesson's board.
func fenced(p puzzle.Puzzle) (block string, fits bool) {
	if p.Questions() == 0 || p.Grid().Rows()*p.Grid().Cols() > lesson.MostCells {
		return "", false
	}
	return "```" + string(p.Kind) + "\n" + strings.TrimRight(p.Only(p.Question()).JudgeInput(), "-\n") + "\n```", true
}

func (e *editor) askForBoard() {
	p := e.OnShow()
	block, fits := fenced(p)
	var picture string
	if fits {
		picture = kind.Sketch(p)
	}
	draw := func() {
		e.save()
		e.Navigator.Uncover()
		e.Overlay.Offer(text.Say("writing.drawing"), text.Say("writing.backToEditor"), func() { e.Visit(e.address()) })
	}
	e.Overlay.Open(text.Say("writing.board"), func() *ui.Node {
		return ui.El("div.stack", ui.If(fits, widget.Picture(picture)),
			ui.If(!fits, ui.El("p", text.Say("writing.board.unfit", "cells", lesson.MostCells))),
			ui.El("div.row.end", widget.Outlined("writing.board.draw", draw),
				ui.If(fits, widget.Button(".primary", func() { e.insert(e.stepHas(boardLine), block) },
					ui.Flag("autofocus", true), text.Say("writing.insert")))))
	})
}

// board is that of the step on show.
func (e *editor) board() puzzle.Puzzle {
	if steps := e.preview.lesson.Steps; steps != nil {
		return steps[e.preview.at].Puzzle
	}
	return e.OnShow()
}

// ask opens a form whose button inserts something.
func (e *editor) ask(title text.Key, fields func() []*ui.Node, insert func()) {
	e.Overlay.Open(text.Say(title), func() *ui.Node {
		return ui.El("form.stack.asking", widget.OnSubmit(insert), fields(),
			ui.El("div.row.end", ui.El("button.primary", text.Say("writing.insert"))))
	})
}

// A figure is one that the solver can work out.
type figure struct {
	name, formula string
	term          lesson.Term
}

func (e *editor) figures() (all []figure, names []string) {
	all = []figure{{text.Say("writing.figure.best"), "best", lesson.Term{Figure: lesson.Best}}}
	for _, m := range methods.For(e.board().Kind) {
		all = append(all,
			figure{text.Say("writing.figure.answer", "method", m.Title()), m.ID, lesson.Term{Figure: lesson.Answer, Method: m.ID}},
			figure{text.Say("writing.figure.work", "method", m.Title()), "steps:" + m.ID, lesson.Term{Figure: lesson.Work, Method: m.ID}})
	}
	return all, ui.Each(all, func(f figure) string { return f.name })
}

var markdownSigns = regexp.MustCompile("[\\\\`*_\\[\\]<>#&]")

// plain keeps what was typed in a form from being read as Markdown.
func plain(typed string) string {
	return markdownSigns.ReplaceAllString(strings.TrimSpace(typed), `\$0`)
}

func (e *editor) askForQuestion() {
	all, names := e.figures()
	usual := text.Say("writing.question.usual")
	var asked, hint string
	var chosen int
	e.ask("writing.insert.question", func() []*ui.Node {
		return []*ui.Node{
			widget.Field("writing.question.asked", &asked, ui.Attr("placeholder", usual), ui.Flag("autofocus", true)),
			widget.DropDown(text.Say("writing.question.answer"), names, chosen, func(i int) { chosen = i }),
			widget.Field("writing.question.hint", &hint),
		}
	}, func() {
		quote := "> " + cmp.Or(plain(asked), usual) + " `" + all[chosen].formula + "`"
		if plain(hint) != "" {
			quote += "\n>\n> " + plain(hint)
		}
		from, to := e.stepAtCaret()
		mode := strings.TrimSpace(modeLine.FindString(e.source()[from:to]))
		if mode == "`play`" && !e.stepHas(questionLine) {
			e.insert(false, quote)
		} else {
			e.insert(e.stepHas(questionLine, modeLine), "`play`", quote) // any other mode might show the answer
		}
	})
}

func (e *editor) askForReplay() {
	all := methods.For(e.board().Kind)
	if m, _ := methods.ByID("astar:manhattan"); m.Kind == e.board().Kind {
		all = append(all, m)
	}
	names := append([]string{text.Say("watch.nothing")}, ui.Each(all, methods.Method.Title)...)
	var first, second, predict int
	predicts := func() bool { return predict == 1 && all[first].Frontier != methods.NoFrontier }
	e.ask("writing.insert.replay", func() []*ui.Node {
		return []*ui.Node{
			widget.DropDown(text.Say("watch.method"), names[1:], first, func(i int) { first = i }),
			ui.If(all[first].Frontier != methods.NoFrontier, widget.Segments(text.Say("writing.replay.pupils"),
				[]string{text.Say("writing.replay.watch"), text.Say("writing.replay.predict")}, &predict)),
			ui.If(!predicts(), widget.DropDown(text.Say("watch.compare"), names, second, func(i int) { second = i })),
		}
	}, func() {
		mode := "watch " + all[first].ID
		if predicts() {
			mode = "predict " + all[first].ID
		} else if second > 0 {
			mode += " " + all[second-1].ID
		}
		e.insert(e.stepHas(modeLine, questionLine), "`"+mode+"`")
	})
}

func (e *editor) askForNumber() {
	all, names := e.figures()
	var chosen int
	e.ask("writing.insert.number", func() []*ui.Node {
		return []*ui.Node{
			widget.DropDown(text.Say("writing.insert.number"), names, chosen, func(i int) { chosen = i }),
			ui.El("p.quiet", text.Say("writing.number.about")),
		}
	}, func() {
		f := all[chosen]
		f.term.Sign = 1
		lessons.WorkOut(e.Jobs, jobs.Gallery, lesson.Formula{Terms: []lesson.Term{f.term}}, e.board(), func(v lesson.Value) {
			if v.Fault != "" {
				e.Overlay.Warn(text.Say("lesson.unmarked", "reason", text.Say(v.Fault)))
				return
			}
			e.insertClaim(fmt.Sprintf("[%d](%s)", v.Sides[0], f.formula))
		})
	})
}

var lineOfProse = regexp.MustCompile("(?:^|\n)[^#`>\n][^\n]*$")

// insertClaim puts it at the caret if that is in a sentence, and otherwise in a paragraph of its own.
func (e *editor) insertClaim(claim string) {
	now := e.history.Now()
	before := now.source[:now.caret]
	if inBoard := strings.Count(before, "```")%2 == 1; inBoard || !stepLine.MatchString(before) || !lineOfProse.MatchString(before) {
		e.insert(false, claim)
		return
	}
	e.replace(before+claim+now.source[now.caret:], len(before+claim), "")
}
