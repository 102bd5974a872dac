package build

import (
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// Marks are Check my answers: a program's output beside the right answers, line by line.
type Marks struct {
	*page.Tab
	Place    *place.Place
	Solution kind.Solution

	draft  string // in the dialog
	output string // as it was handed in
	of     string // the fingerprint of the puzzle that the output is for
	lines  []string
	checks int // counts them, since each must scroll to its marks

	seeking bool // an earlier line than the one on show may yet prove wrong
	shown   int  // the line that was last put on the board, or -1
	pager   widget.Pager
}

// The notes that a check leaves in the place of its input.
const (
	draftNote   = place.SettingPrefix + "marks/draft"
	outputNote  = "marks/output"
	ofNote      = "marks/of"
	seekingNote = "marks/seeking"
)

// Start takes up the marks that the place had.
func (m *Marks) Start() {
	m.Place.Remember(draftNote, &m.draft)
	m.Place.Remember(outputNote, &m.output)
	m.Place.Remember(ofNote, &m.of)
	m.Place.Remember(seekingNote, &m.seeking)
	m.lines, m.shown = verdict.Lines(text.Narrow(m.output)), -1
	m.pager.TurnTo(m.Place.Puzzle().Question())
}

func (m *Marks) hold() bool { return m.of != "" && m.of == m.Place.Fingerprint() }

// check marks the draft against judge input, in the place that has that input.
func (m *Marks) check(input puzzle.Puzzle) {
	output := m.draft
	m.Overlay.Close()
	if input.Fingerprint() != m.Place.Fingerprint() {
		m.Navigator.Adopt(input)
	}
	p := m.Navigator.Place()
	p.Note(draftNote, output)
	p.Note(outputNote, output)
	p.Note(ofNote, input.Fingerprint())
	p.Note(seekingNote, "true")
	if p == m.Place {
		m.checks++
		m.Start()
	}
}

func (m *Marks) markOf(i int) (mark verdict.Mark, want string) {
	want = m.Solution.JudgeLine(i)
	return verdict.Of(m.lines, i, want), want
}

// showFirstWrong puts the first line that is known to be wrong on the board, and reports whether it just did.
// It goes on to an earlier one if that is proven wrong later, unless the visitor has chosen a line meanwhile.
func (m *Marks) showFirstWrong() bool {
	if m.shown >= 0 && m.shown != m.Place.Puzzle().Question() {
		m.seeking = false
	}
	if !m.seeking || !m.hold() {
		return false
	}
	undecided := false
	for i := range m.Place.Puzzle().Questions() {
		switch mark, want := m.markOf(i); {
		case want == "" || mark == verdict.Undecided:
			undecided = true
		case mark > verdict.Right:
			m.seeking = undecided
			return m.show(i)
		}
	}
	m.seeking = undecided
	return false
}

func (m *Marks) show(line int) (moved bool) {
	if line == m.shown {
		return false
	}
	m.shown = line
	m.pager.TurnTo(line)
	m.Solution.Show(line)
	return true
}

func (m *Marks) summary() (said string, right, wrong bool) {
	total := m.Place.Puzzle().Questions()
	var count [verdict.Missing + 1]int
	for i := range total {
		mark, _ := m.markOf(i)
		count[mark]++
	}
	extra := max(len(m.lines)-total, 0)
	said = text.Say("marking.summary", "right", count[verdict.Right], "total", total, "open", count[verdict.Undecided], "extra", extra)
	wrong = extra > 0 || count[verdict.Right]+count[verdict.Undecided] < total
	return said, !wrong && count[verdict.Undecided] == 0, wrong
}

// verdict stands beside the answer, since a phone may have the marks out of sight.
func (m *Marks) verdict() *ui.Node {
	if !m.hold() {
		return nil
	}
	said, right, wrong := m.summary()
	said = text.Say("marking.verdict", "summary", said)
	if right {
		return widget.Proven(said)
	}
	return ui.El("p.verdict", ui.When(wrong, ui.Class("mistaken")), said)
}

// View draws the marks, for as long as the puzzle is the one that they are for.
func (m *Marks) View() *ui.Node {
	if !m.hold() {
		return nil
	}
	return widget.Section(text.Say("marking.heading"), ui.Class("short marks"), ui.Attr(ui.Reveal, m.checks),
		m.pager.View(m.Place.Puzzle().Questions(), m.row))
}

func (m *Marks) row(i int) *ui.Node {
	mark, want := m.markOf(i)
	name := text.Say("marking.missingLine", "number", i+1)
	if mark != verdict.Missing {
		name = text.Say("marking.line", "number", i+1, "got", m.lines[i])
	}
	note, look := text.Say("marking.wrong", "answer", want), "wrong"
	switch mark {
	case verdict.Undecided:
		note, look = text.Say("marking.undecided"), "quiet"
	case verdict.Right:
		note, look = text.Say("marking.right"), "right"
	case verdict.Malformed:
		note = text.Say("marking.malformed")
	}
	choose := func() {
		m.seeking = false
		m.Solution.Show(i)
	}
	return ui.El("li", widget.Choice(name, note, i == m.Place.Puzzle().Question(), choose, ui.Class(look)))
}
