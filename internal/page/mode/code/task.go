package code

import (
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/sandbox"
)

// A task is what the sandbox is being used for. Each has a number, so that no outcome lands after it has been stopped.
type task struct {
	number           int
	running, testing bool
}

// begin starts a task in place of any other, and returns what says whether it is still wanted.
func (m *Mode) begin(t task) (wanted func() bool) {
	m.stop()
	if p := m.program; p.unread {
		p.unread = false
		m.setProgram(p)
	}
	t.number = m.task.number
	m.task = t
	return func() bool {
		return m.task.number == t.number && m.tools.current == m && m.Navigator.Place() == m.Place && m.Place.Mode == place.Code
	}
}

func (m *Mode) busy() bool { return m.task.running || m.task.testing }

func (m *Mode) stop() {
	if m.busy() {
		m.tools.sandbox.Stop()
	}
	if m.task.testing {
		m.Jobs.Stop(jobs.Maker)
		m.tools.report = report{}
	}
	m.task = task{number: m.task.number + 1}
}

// pressStop is stop by the visitor's own hand, which the page confirms. A run still gives what it has printed.
func (m *Mode) pressStop() {
	if m.task.running {
		m.tools.sandbox.Stop()
	} else if m.task.testing {
		m.stop()
		m.setRun(&run{Outcome: sandbox.Outcome{End: sandbox.Stopped}, about: m.about()})
	}
}
