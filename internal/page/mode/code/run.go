package code

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/boggle"
)

// These bound what a run keeps for its replay.
const (
	mostLines  = 10_000
	mostErrors = 2 << 20
)

// A run is a program's try at the question on show.
type run struct {
	Outcome
	about  puzzle.Puzzle
	trace  trace
	wanted int // answers, if it was given more than the question on show
}

func (m *Mode) about() puzzle.Puzzle {
	p := m.OnScreen()
	if p.Questions() == 0 {
		return p
	}
	return p.Only(p.Question())
}

func (m *Mode) setRun(r *run) {
	m.run = r
	m.player.reset(m)
}

// start runs the program on the question on show, and traces so many of its lines.
func (m *Mode) start(lines int) {
	about := m.about()
	if about.Questions() == 0 {
		return
	}
	wanted, input := m.begin(task{running: true}), judgeInput(about)
	order := Order{
		Language: m.program.language.ID, Source: m.program.source, Input: input, Limit: limitFor(input), Lines: lines, Keep: mostErrors,
	}
	m.tools.sandbox.Run(order, func(o Outcome) {
		if wanted() {
			m.task.running, m.fromLink = false, false
			m.setRun(&run{Outcome: o, about: about, trace: parseTrace(o.Errors, o.Lines, about.Grid())})
		}
	})
}

// judgeInput makes a board square and all letters, as the statement has it, with a letter that the word lacks.
func judgeInput(p puzzle.Puzzle) string {
	if !p.Kind.HasWords() {
		return p.JudgeInput()
	}
	side := max(p.Grid().Rows(), p.Grid().Cols())
	g := puzzle.ResizeBoard(p.Grid(), side, side)
	if spare := strings.TrimLeft("XZQJVWYKUBCDEFGHILMNOPRSTA", p.Word()); spare != "" {
		g = g.With(spare[0], g.Find(boggle.Blank)...)
	}
	return p.WithGrid(g).JudgeInput()
}

// amount gives a line of judge output in words.
func (m *Mode) amount(line string) string {
	if n, err := strconv.Atoi(line); err == nil {
		return m.kind.Amount(n)
	}
	return text.Say("code.impossible")
}

// Answer sets the program's beside the best.
func (m *Mode) Answer() widget.Answer {
	a := m.Mode.Answer()
	a.Question, a.Verdict = cmp.Or(m.Place.Origin.Text, a.Question), nil
	switch {
	case m.task.testing:
		a.Sentence, a.Hushed = text.Say("code.testing"), true
	case m.task.running:
		a.Sentence = text.Say("code.running")
	case m.Place.Puzzle().Questions() == 0:
		a.Sentence = text.Say("play.noWord")
	case m.run == nil || a.Pending:
	case m.run.undecided():
		a.Headline, a.Sentence = text.Say("code.undecided"), m.run.trouble()
	case m.run.End != Done:
		a.Headline, a.Sentence = text.Say("code.noAnswer"), m.run.trouble()
	default:
		m.mark(&a)
	}
	return a
}

func (m *Mode) mark(a *widget.Answer) {
	got := verdict.Lines(m.run.Output)
	mark := verdict.Of(got, 0, m.JudgeLine(m.Place.Puzzle().Question()))
	switch {
	case len(got) != 1 || m.run.wanted > 1 || mark == verdict.Malformed:
		a.Headline = text.Say("code.noAnswer")
		a.Sentence = text.Say("code.malformed", "lines", len(got))
	case mark == verdict.Right:
		a.Headline = text.Say("code.right", "yours", m.amount(got[0]))
	default:
		a.Headline = text.Say("code.wrong", "yours", m.amount(got[0]), "possible", len(m.Path()) > 0, "best", a.Headline)
	}
}
