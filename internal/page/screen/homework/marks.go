package homework

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

const (
	mostPasted = 4 << 20
	// Of a longer text only the codes are kept, since it is saved and marked again at every key.
	mostKept = 100_000
)

// marks is where a teacher pastes the codes, and reads the table.
type marks struct {
	*Tools
	set

	pasted  string
	asked   bool
	reply   outcome[homework.Table]
	results *ui.Node // made once for each reply, since it may have thousands of cells
}

type markOrder struct {
	Assignment homework.Assignment
	Pasted     string
}

var markingAll = jobs.Define("mark homework", func(in markOrder, job jobs.Job[outcome[homework.Table]]) {
	job.Reply(outcomeOf(in.Assignment.MarkAll(in.Pasted, job.Pause)))
})

// changeClass lists the assignment in My work, if it is not there yet.
func (t *Tools) changeClass(s set, change func(*document.Class)) {
	store.Update(t.Store, document.Marks.Kind, document.MarksID(s.key()), "", func(c *document.Class) {
		c.Assignment = s.kept
		change(c)
	})
}

func (m *marks) class() document.Class {
	return store.Body[document.Class](m.Store, document.MarksID(m.key()))
}

// codesIn gives a line for each code in a text, after a label.
func codesIn(content, label string) (lines string) {
	var all strings.Builder
	for _, f := range homework.Find(content) {
		all.WriteString(label + f.Code + "\n")
	}
	return all.String()
}

func (m *marks) keep(pasted string) {
	if len(pasted) > mostPasted {
		m.Overlay.Warn(text.Say("import.tooLarge", "mebibytes", mostPasted>>20))
		return
	}
	if len(pasted) > mostKept {
		pasted = codesIn(pasted, "")
	}
	m.changeClass(m.set, func(c *document.Class) { c.Codes = pasted })
}

func (m *marks) add(lines string) {
	class := m.class()
	class.Add(lines)
	m.keep(class.Codes)
}

// TakeFile takes the codes in files that are dropped or chosen.
func (m *marks) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	var empty []string
	for _, file := range e.Files {
		exchange.ReadFile(file, mostPasted, func(content string, err error) {
			if lines := codesIn(content, strings.NewReplacer("-", " ").Replace(file.Name)+": "); err != nil {
				m.Overlay.Warn(text.Say("import.inFile", "file", file.Name, "cause", err.Error()))
			} else if lines != "" {
				m.add(lines)
			} else {
				empty = append(empty, file.Name)
				m.Overlay.Warn(text.Say("homework.noCodes", "files", text.And(empty)))
			}
		})
	}
}

// Follow marks what is stored, which another tab may have added to.
func (m *marks) Follow() {
	if pasted := m.class().Codes; pasted != m.pasted || !m.asked {
		m.pasted, m.asked = pasted, true
		markingAll.Ask(m.Jobs, jobs.Maker, markOrder{m.Assignment, pasted}, func(reply outcome[homework.Table]) {
			m.reply = reply
			m.results = m.table()
		})
	}
}

func (m *marks) View() *ui.Node {
	save := func() { m.Download(m.kept.Name(), ".csv", "text/csv", m.reply.Made.CSV()) }
	return ui.El("main.room", m.Heading(m.kept.Name(), func() { m.Visit(place.Homework) },
		ui.If(m.reply.Made.Rows != nil, widget.Outlined("homework.csv", save)),
		widget.Button(".primary", func() { exchange.ShareAddress(m.Tab, m.kept.Address(place.Homework)) }, text.Say("homework.link"))),
		ui.El("label.field", text.Say("homework.codes"),
			ui.El("textarea", ui.Attr("rows", 5), ui.Attr("wrap", "off"), widget.RawText, ui.Attr("value", m.pasted),
				ui.Attr("placeholder", text.Say("homework.codes.about")),
				ui.On("input", func(e *ui.Event) { m.keep(e.Value) }))),
		ui.El("div.row", widget.FileButton(text.Say("homework.files"), m.TakeFile, ui.Flag("multiple", true))),
		widget.Complaint(m.reply.Refusal), ui.El("div.stack", ui.Attr("aria-live", "polite"), m.summary()), m.results, caution())
}

func (m *marks) summary() []*ui.Node {
	t := m.reply.Made
	problems := ui.Each(t.Problems, func(problem string) *ui.Node { return ui.El("li", problem) })
	var said string
	if t.Tasks != nil && m.pasted != "" {
		said = text.Say("homework.marked", "count", len(t.Rows))
	}
	if worst := t.Worst(); worst != nil {
		numbers := ui.Each(worst, func(task int) string { return text.Number(task + 1) })
		said = text.Sentences(said, text.Say("homework.worst",
			"count", len(worst), "tasks", text.And(numbers), "right", t.RightAt(worst[0]), "total", len(t.Rows)))
	}
	return []*ui.Node{ui.If(problems != nil, ui.El("ul.problems", problems)), ui.If(said != "", ui.El("p", ui.El("b", said)))}
}
