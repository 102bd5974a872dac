package code

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Answer sets the program's beside the best.
func (m *Mode) Answer() widget.Answer {
	a := m.Mode.Answer()
	a.Question, a.Verdict, a.Sum = cmp.Or(m.Place.Origin.Text, a.Question), nil, nil
	atFault := false
	switch {
	case m.compiling():
		a.Sentence = text.Say("code.compiling")
	case m.task.testing:
		a.Sentence, a.Hushed = text.Say("code.testing"), true
	case m.task.running:
		a.Sentence = text.Say("code.running")
	case m.Place.Puzzle().Questions() == 0:
		a.Sentence = text.Say("play.noWord")
	case m.run == nil || a.Pending:
	case m.run.End != sandbox.Done:
		a.Headline, a.Sentence = m.run.Trouble()
		atFault = m.run.BlamesPuzzle()
	default:
		atFault = m.mark(&a)
	}
	if atFault && m.run.Doubt != "" {
		a.Headline, a.Sentence = m.run.InDoubt().Trouble()
		atFault = false
	}
	if m.puzzleIs(foundNote) {
		a.Question = text.Say("code.found.earlier")
		if atFault {
			a.Question = text.Say("code.found", "shrunk", m.puzzleIs(shrunkNote))
		}
	}
	return a
}

// mark says what the program printed and what the judge wants, and reports whether they differ.
func (m *Mode) mark(a *widget.Answer) (atFault bool) {
	got, asked, shown := verdict.Lines(m.run.Output), m.run.about.Questions(), m.Place.Puzzle().Question()
	first := shown // of the puzzle's questions, in the run
	if asked > 1 {
		first = 0
	}
	if len(got) != asked {
		a.Headline = text.Say("code.noAnswer")
		a.Sentence = text.Say("code.malformed", "lines", len(got), "asked", asked)
		return true
	}
	yours, want := got[shown-first], m.JudgeLine(shown)
	mark := verdict.Of(got, shown-first, want)
	switch n, _ := strconv.Atoi(yours); {
	case mark == verdict.Right || mark == verdict.Undecided:
		a.Headline = text.Say("code.right", "yours", m.amount(yours), "proven", mark == verdict.Right)
	case mark == verdict.Malformed || n < 0:
		a.Headline = text.Say("code.misprinted", "yours", brief(yours), "want", want)
		a.Sentence = text.Say("code.format")
	default:
		a.Headline = text.Say("code.wrong", "yours", m.amount(yours), "possible", want != verdict.Impossible, "best", a.Headline)
		a.Sentence = text.Say("code.printed", "yours", yours, "want", want)
	}
	for i := range got {
		if other := verdict.Of(got, i, m.JudgeLine(first+i)); other == verdict.Wrong || other == verdict.Malformed {
			if mark == verdict.Right {
				a.Sentence = text.Say("code.otherWrong", "number", i+1, "yours", brief(got[i]), "want", m.JudgeLine(i))
			}
			return true
		}
	}
	return false
}

// amount gives a line of judge output in words.
func (m *Mode) amount(line string) string {
	if n, err := strconv.Atoi(line); err == nil {
		return m.kind.Amount(n)
	}
	return text.Say("code.impossible")
}

// brief fits a line of output into a headline, where an asterisk would begin bold type.
func brief(line string) string {
	const most = 16
	if letters := []rune(line); len(letters) > most {
		line = string(letters[:most]) + "…"
	}
	return strings.ReplaceAll(line, "*", "∗")
}
