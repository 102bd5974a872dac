package homework

import (
	"slices"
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

const mostPasted = 4 << 20

// marks is where a teacher adds the codes, and reads the table.
type marks struct {
	*Tools
	set

	pasted  string // while it holds no whole code
	body    string // of the document, as last marked
	notes   string
	asked   bool
	reply   outcome[homework.Table]
	pager   widget.Pager
	first   int      // row in results
	results *ui.Node // made once for each reply and page, since it may have thousands of cells
}

type markOrder struct {
	Assignment homework.Assignment
	Class      document.Class
}

var markingAll = jobs.Define("mark homework", func(in markOrder, job jobs.Job[outcome[homework.Table]]) {
	job.Reply(outcomeOf(in.Assignment.MarkAll(in.Class.Found(), job.Pause)))
})

// changeClass lists the assignment in My work, if it is not there yet.
func (t *Tools) changeClass(s set, change func(*document.Class)) {
	store.Update(t.Store, document.Marks.Kind, document.MarksID(s.key()), "", func(c *document.Class) {
		change(c)
		c.Assignment = s.kept
	})
}

func (m *marks) class() document.Class {
	return store.Body[document.Class](m.Store, document.MarksID(m.key()))
}

// paste takes the codes out of the box as soon as one is whole.
func (m *marks) paste(pasted string) {
	if len(pasted) > mostPasted {
		m.Overlay.Warn(text.Say("import.tooLarge", "mebibytes", mostPasted>>20))
		return
	}
	m.pasted = pasted
	if codes := homework.Find(pasted); slices.ContainsFunc(codes, func(f homework.Found) bool { return !f.Damaged }) {
		if added, ok := m.add(codes); ok {
			m.pasted = ""
			m.Overlay.Tell(text.Say("homework.added", "count", added))
		}
	}
}

func (m *marks) add(codes []homework.Found) (added int, ok bool) {
	class := m.class()
	added = class.Add(codes)
	if len(class.Found()) > homework.MostCodes {
		m.Overlay.Warn(text.Say("homework.manyCodes", "limit", homework.MostCodes))
		return 0, false
	}
	m.changeClass(m.set, func(c *document.Class) { *c = class })
	return added, true
}

func (m *marks) remove(code string) {
	m.changeClass(m.set, func(c *document.Class) { c.Removed = append(c.Removed, code) })
	m.Overlay.Offer(text.Say("homework.removed"), text.Say("workbench.undo"), func() { m.add([]homework.Found{{Code: code}}) })
}

// TakeFile takes the codes in files that are dropped or chosen.
func (m *marks) TakeFile(e *ui.Event) {
	e.Handled = e.HasFiles
	var empty []string
	for _, file := range e.Files {
		exchange.ReadFile(file, mostPasted, func(content string, err error) {
			if codes := homework.Find(content); err != nil {
				m.RefuseFile(file, err.Error())
			} else if codes != nil {
				m.add(codes)
			} else {
				empty = append(empty, file.Name)
				m.Overlay.Warn(text.Say("homework.noCodes", "files", text.And(empty)))
			}
		})
	}
}

// Follow marks what is stored, which another tab may have added to.
func (m *marks) Follow() {
	if first, _ := m.pager.Rows(len(m.reply.Made.Rows)); first != m.first {
		m.results = m.table()
	}
	body := m.Store.Get(document.MarksID(m.key())).Body
	if body == m.body && m.asked {
		return
	}
	class := m.class()
	m.body, m.asked, m.notes = body, true, ""
	if class.HasNotes() {
		m.notes = class.Codes
	}
	markingAll.Ask(m.Jobs, jobs.Maker, markOrder{m.Assignment, class}, func(reply outcome[homework.Table]) {
		slices.SortStableFunc(reply.Made.Rows, func(a, b homework.Row) int { return m.Locale.Compare(a.Name, b.Name) })
		m.reply = reply
		m.results = m.table()
	})
}

func (m *marks) saveCSV() { m.DownloadCSV(m.kept.Name(), m.reply.Made.CSV) }

func (m *marks) View() *ui.Node {
	return ui.El("main.screen", m.Heading(m.kept.Name(), func() { m.Visit(place.Homework) },
		ui.If(m.reply.Made.Rows != nil, widget.Outlined("homework.csv", m.saveCSV)),
		widget.Button(".primary", func() { m.share(m.kept.Address(place.Homework)) }, text.Say("homework.link"))),
		ui.El("label.field", text.Say("homework.codes"),
			ui.El("textarea", ui.Attr("rows", 3), ui.Attr("wrap", "off"), widget.RawText, ui.Attr("value", m.pasted),
				ui.Attr("placeholder", text.Say("homework.codes.about")),
				ui.On("input", func(e *ui.Event) { m.paste(e.Value) }))),
		ui.If(strings.TrimSpace(m.pasted) != "", widget.Complaint(text.Say("homework.noWholeCode"))),
		ui.El("div.row", widget.FileButton(text.Say("homework.files"), m.TakeFile, ui.Flag("multiple", true))),
		widget.Complaint(m.reply.Refusal), ui.El("div.stack", ui.Attr("aria-live", "polite"), m.summary()), m.results,
		ui.If(m.notes != "", ui.El("details", ui.El("summary", text.Say("homework.notes")), ui.El("pre.notes", m.notes))), caution())
}

func (m *marks) removeButton(name, code string) *ui.Node {
	return widget.IconButton(name, widget.IconBin, func() { m.remove(code) }, widget.Once)
}

func (m *marks) summary() []*ui.Node {
	t := m.reply.Made
	problems := ui.Each(t.Problems, func(p homework.Problem) *ui.Node {
		return ui.El("li", ui.El("span", p.Text), m.removeButton(text.Say("common.dismiss"), p.Code))
	})
	var said string
	if t.Rows != nil || t.Problems != nil {
		said = text.Say("homework.marked", "count", len(t.Rows))
	}
	if worst := t.Worst(); worst != nil {
		numbers := ui.Each(worst, func(task int) string { return text.Number(task + 1) })
		said = text.Sentences(said, text.Say("homework.worst",
			"count", len(worst), "tasks", text.And(numbers), "right", t.RightAt(worst[0]), "total", len(t.Rows)))
	}
	return []*ui.Node{ui.If(problems != nil, ui.El("ul.problems", problems)), ui.If(said != "", ui.El("p", ui.El("b", said)))}
}

func (t *Tools) share(link place.Address) { exchange.ShareAddress(t.Tab, "homework.link", link) }
