package code

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/solver/boggle"
)

// mostLines bounds a trace.
const mostLines = 10_000

// A run is a program's try at what is on the board.
type run struct {
	sandbox.Outcome
	about puzzle.Puzzle
	trace trace
}

// about is the question on show. But a fault that needs several words or maps is run on them all.
func (m *Mode) about() puzzle.Puzzle {
	p := m.OnScreen()
	if p.Questions() == 0 || m.puzzleIs(shrunkNote) {
		return p
	}
	return p.Only(p.Question())
}

func (m *Mode) setRun(r *run) {
	m.run = r
	m.player.reset(m)
}

// start runs the program, and traces so many of its lines.
func (m *Mode) start(lines int) {
	about := m.about()
	if about.Questions() == 0 {
		return
	}
	wanted := m.begin(task{running: true})
	if m.tools.report.of.source != m.program.source {
		m.tools.report = report{}
	}
	// The visits to several maps would all land on the one on show.
	alone := about.Questions() == 1
	m.execute(m.program, sandbox.Order{Input: judgeInput(about), Lines: lines, Draws: true}, func(o sandbox.Outcome) {
		if wanted() {
			m.task.running = false
			m.setRun(&run{Outcome: o, about: about, trace: parseTrace(o.Errors, o.Lines, about, alone)})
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

func (m *Mode) compiling() bool {
	return m.busy() && m.program.language.Compiled && m.tools.compiled != m.program.source
}

func (m *Mode) execute(p program, order sandbox.Order, done func(sandbox.Outcome)) {
	m.load(p.language.ID)
	order.Language, order.Source = p.language.ID, p.source
	sandbox.Execute(m.tools.sandbox, order, func(o sandbox.Outcome) {
		if o.End != sandbox.Stopped && p.language.Compiled {
			m.tools.compiled = p.source
		}
		done(o)
	})
}
