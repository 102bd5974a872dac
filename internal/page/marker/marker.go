// Package marker marks one program at a time in the sandbox. Only what it prints, and the page's own clock, can earn it anything.
package marker

import (
	"slices"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/sandbox"
)

// A Marker takes turns with Code at the sandbox and the checker, so it must be stopped when its screen is left.
type Marker struct {
	tab     *page.Tab
	sandbox sandbox.Sandbox
	current *marking
	unruly  bool // the latest run had to be ended, and may still be computing or filling the memory
}

func New(tab *page.Tab, s sandbox.Sandbox) *Marker { return &Marker{tab: tab, sandbox: s} }

// A marking is that of one program.
type marking struct {
	*Marker
	language, source string
	progress         func(stage string, done, total int)
	done             func(gradebook.Mark, bool)
	previous         sandbox.Call
	wrecks           bool // it has broken Python itself, which takes seconds to start again
}

// Mark takes the place of any marking under way. The stages of progress are those of [check.Checker].
// Without ok there is no mark, through no fault of the program: its language did not load.
func (m *Marker) Mark(kind puzzle.Kind, seed int, language, source string,
	progress func(stage string, done, total int), done func(mark gradebook.Mark, ok bool),
) {
	m.Stop()
	m.current = &marking{Marker: m, language: language, source: source, progress: progress, done: done}
	sandbox.Judge(m.tab.Jobs, sandbox.Turn{Kind: kind, Seed: seed, Grades: true}, m.current.hear)
}

// Stop ends the marking and its runtime. Nothing more is heard of it.
func (m *Marker) Stop() {
	if m.current != nil {
		m.current = nil
		m.sandbox.Stop()
		m.tab.Jobs.Stop(jobs.Maker)
	}
}

func (m *marking) finish(mark gradebook.Mark, ok bool) {
	m.Stop()
	m.done(mark, ok)
}

func (m *marking) hear(c sandbox.Call) {
	if c.Grade != nil {
		m.finish(markOf(*c.Grade), true)
		return
	}
	m.progress(c.Stage, c.Done, c.Total)
	if m.wrecks && !slices.Contains(check.Stages[:], c.Stage) { // Its verdicts are settled, and this ends the shrinking.
		sandbox.Judge(m.tab.Jobs, sandbox.Turn{Mishap: &check.Mishap{Kind: check.TimeOut}}, m.hear)
		return
	}
	first, again := m.previous.Input == "", c == m.previous
	m.previous = c
	if again {
		m.sandbox.Stop() // A near miss is timed again, and must not remember its answers.
	}
	order := sandbox.Order{Language: m.language, Source: m.source, Input: c.Input, Limit: c.Limit, Alone: true}
	order.Quiet = again || m.unruly
	sandbox.Execute(m.sandbox, order, func(o sandbox.Outcome) {
		m.unruly = o.End == sandbox.TooSlow || o.End == sandbox.Endless || o.End == sandbox.Stopped
		m.wrecks = m.wrecks || m.language == "python" && o.End == sandbox.Crashed && o.Spent
		switch {
		case m.current != m:
		case o.End == sandbox.NotLoaded || o.End == sandbox.Stopped:
			m.finish(gradebook.Mark{}, false)
		case first && o.NeverRan():
			m.finish(gradebook.Mark{Trouble: troubleOf(o)}, true)
		default:
			sandbox.Judge(m.tab.Jobs, turnOf(o, m.language), m.hear)
		}
	})
}
