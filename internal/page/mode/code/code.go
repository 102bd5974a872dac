// Package code is the mode in which visitors write a solver of their own, have it judged, and watch it on the board.
package code

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page"
	"github.com/hopblast/hopblast/internal/page/board"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/mode/build"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/sandbox"
	"github.com/hopblast/hopblast/internal/page/screen/problem"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/text"
)

// Tools hold what outlasts a place: the languages that have loaded, and the latest test, whose finding opens in a new place.
type Tools struct {
	sandbox  sandbox.Sandbox
	loads    map[string]*load // by language, from the moment that each begins
	compiled string           // the source that was last run
	programs map[puzzle.Kind]program
	report   report
	current  *Mode
}

// A load is that of a language.
type load struct {
	percent, bytes int
	done           bool
}

// New returns those of one tab. Without a sandbox, no place has the mode.
func New(s sandbox.Sandbox) *Tools {
	return &Tools{sandbox: s, loads: map[string]*load{}, programs: map[puzzle.Kind]program{}}
}

type Mode struct {
	*page.Tab
	*build.Mode
	Place *place.Place
	Stage *board.Stage
	tools *Tools
	kind  *kind.Kind

	program program
	noted   store.Hold // when the tab's storage was last written
	task    task
	run     *run // the latest, until the puzzle or the program changes
	player  player
}

const tabKey = "code/" // and the kind: the program on show in this tab

// Offered reports whether a place has the mode. A lesson has no room for it.
func (t *Tools) Offered(k *kind.Kind, p *place.Place) bool {
	return t.sandbox != nil && k.Judged && p.Sort != place.Lesson
}

// Open returns the mode for a place. It runs nothing, unless a test has just led here.
func (t *Tools) Open(w *workbench.Workbench) workbench.Activity {
	before := t.current
	if before != nil {
		before.stop()
	}
	m := &Mode{Tab: w.Tab, Mode: build.New(w), Place: w.Place, Stage: &w.Stage, tools: t, kind: w.Kind}
	t.current = m
	asked := m.Place.Noted(place.DocumentNote)
	m.Place.Note(place.DocumentNote, "")
	if p, known := programIn(m.Store.Get(asked)); known {
		m.show(p)
	} else if p, known := t.programs[m.kind.ID]; known {
		m.show(p)
	} else if p, known := parseProgram(m.kind.ID, m.Session.Get(tabKey+string(m.kind.ID))); known {
		m.show(p)
	} else {
		m.showNewest(languages...)
	}
	switch right := rightStarter.program(m.kind.ID, m.program.language); {
	case asked == problem.RightStarter:
		m.show(right)
	case m.Place.Address.Has(place.Assignment) && m.program.source == right.source:
		m.show(starters[0].program(m.kind.ID, right.language))
	}
	m.takeLink()
	if before != nil && before.Place.ID == m.Place.ID && before.program == m.program { // back from the statement or the editorial
		m.setRun(before.run)
	}
	m.takeFinding()
	return m
}

// Assigned reports whether the tab was set this problem.
func (m *Mode) Assigned() bool { return problem.Assigned(m.Tab, m.kind.ID) }

// showNewest shows the latest saved program in any of some languages, or else a starter in the first.
func (m *Mode) showNewest(among ...*Language) {
	for _, d := range m.saved() {
		if p, known := programIn(d); known && slices.Contains(among, p.language) {
			m.show(p)
			return
		}
	}
	m.show(starters[0].program(m.kind.ID, among[0]))
}

// show loses nothing, since the program before is saved if it was ever edited.
func (m *Mode) show(p program) {
	m.stop()
	m.setRun(nil)
	m.setProgram(p)
	if p.unread && p.language.Compiled { // a link alone must not fetch the compiler
		m.load("")
	} else {
		m.load(p.language.ID)
	}
}

func (m *Mode) setProgram(p program) {
	m.program, m.tools.programs[p.kind] = p, p
	m.note()
}

// note has a reload show the same program.
func (m *Mode) note() {
	m.noted = *m.program.hold
	m.Session.Set(tabKey+string(m.kind.ID), store.Encode(written{writtenVersion, m.noted.ID, m.program.unread, m.program.body()}))
}

func (m *Mode) load(language string) {
	if m.tools.loads[language] != nil {
		return
	}
	l := &load{}
	m.tools.loads[language] = l
	m.tools.sandbox.Prepare(language, func(percent, bytes int) { l.percent, l.bytes = percent, bytes }, func(ok bool) {
		l.done = true
		if !ok {
			delete(m.tools.loads, language)
			m.Overlay.OfferRetry(text.Say("code.end.unloaded"), func() { m.load(language) })
		}
	})
}

// edit lets a program that is past the limit, as one from an earlier release may be, get shorter.
func (m *Mode) edit(source string) {
	switch {
	case len(source) > max(maxSource, len(m.program.source)):
		m.Overlay.Warn(text.Say("code.tooLong", "mebibytes", maxSource>>20))
	case source != m.program.source:
		m.program.source = source
		m.show(m.save(m.program, ""))
	}
}

// Command runs the program on Ctrl+Enter.
func (m *Mode) Command(e *ui.Event) bool {
	runs := e.Command && e.Key == "Enter"
	if runs {
		m.start(0)
	}
	return runs
}

// Follow drops a run whose puzzle has changed. If another tab has edited the same program, this one goes on in a copy.
func (m *Mode) Follow() {
	p := m.program
	if p.edited && m.Store.Overtaken(p.hold) {
		m.Store.SaveAgain(p.hold, p.body().Document(p.kind))
	}
	if m.noted != *p.hold {
		m.note()
	}
	m.Mode.Follow()
	if m.run != nil && !m.run.about.SameWork(m.about()) {
		m.setRun(nil)
	}
}

func (*Mode) Hint(touch bool) string { return text.Say("code.hint", "touch", touch) }
