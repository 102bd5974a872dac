package classwork

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/homework"
	"github.com/hopblast/hopblast/internal/text"
)

const (
	codesField = "codes"
	mostPasted = 4 << 20
	// Of a longer text only the codes are kept, since the shelf is small.
	mostKept = 100_000
)

// marks is where a teacher pastes the codes, and reads the table.
type marks struct {
	*Room
	set
	wanted func() bool

	pasted  string
	asked   bool
	reply   markReply
	results *ui.Node // made once for each reply, since it may have thousands of cells
}

type markOrder struct {
	Assignment homework.Assignment
	Pasted     string
}

type markReply struct {
	Table   homework.Table
	Refusal string
}

var markingAll = jobs.Define("mark homework", func(in markOrder, job jobs.Job[markReply]) {
	table, err := in.Assignment.MarkAll(in.Pasted, job.Pause)
	if err != nil {
		job.Reply(markReply{Refusal: err.Error()})
		return
	}
	job.Reply(markReply{Table: table})
})

// keep lists an assignment in My work.
func (r *Room) keep(s set) {
	r.change(s.key("set"), func(f record.Fields) {
		f["title"], f["address"] = text.Say("homework.marksOf", "title", s.title()), string(s.address(place.Marks))
	})
}

// openMarks also takes in the codes of a backup, which stand beside ours if the two differ.
func (r *Room) openMarks(s set, wanted func() bool) *marks {
	m := &marks{Room: r, set: s, wanted: wanted}
	for key, entry := range r.Shelf.All(s.key("set+")) {
		m.add(record.ParseFields(entry)[codesField])
		r.Shelf.Delete(key)
	}
	return m
}

func (m *marks) stored() string { return record.ParseFields(m.Shelf.Get(m.key("set")))[codesField] }

// codesIn gives a line for each code in a text, after a label.
func codesIn(content, label string) (lines string) {
	var all strings.Builder
	for _, f := range homework.Find(content) {
		all.WriteString(label + f.Code + "\n")
	}
	return all.String()
}

func (m *marks) store(pasted string) {
	if len(pasted) > mostPasted {
		m.Overlay.Warn(text.Say("import.tooLarge", "mebibytes", mostPasted>>20))
		return
	}
	if len(pasted) > mostKept {
		pasted = codesIn(pasted, "")
	}
	m.keep(m.set)
	m.change(m.key("set"), func(f record.Fields) { f[codesField] = pasted })
}

func (m *marks) add(lines string) {
	m.store(strings.TrimLeft(strings.TrimRight(m.stored(), "\n")+"\n", "\n") + lines)
}

func (m *marks) takeFiles(e *ui.Event) {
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
	if pasted := m.stored(); pasted != m.pasted || !m.asked {
		m.pasted, m.asked = pasted, true
		markingAll.Ask(m.Jobs, jobs.Maker, markOrder{m.Assignment, pasted}, func(reply markReply) {
			m.reply = reply
			m.results = m.table()
		})
	}
}

func (m *marks) View() *ui.Node {
	save := func() { m.Save(m.title(), ".csv", "text/csv", m.reply.Table.CSV()) }
	return ui.El("main.room", m.Heading(m.title(), func() { m.Visit(place.Homework) },
		ui.If(m.reply.Table.Rows != nil, widget.Button(".outlined", save, text.Say("homework.csv"))),
		widget.Button(".primary", func() { m.Share(exchange.Share{Address: m.address(place.Homework)}) }, text.Say("homework.link"))),
		ui.El("label.field", text.Say("homework.codes"), ui.El("textarea", ui.Attr("rows", 5), ui.Attr("wrap", "off"), widget.RawText, ui.Attr("value", m.pasted),
			ui.Attr("placeholder", text.Say("homework.codes.about")),
			ui.On("input", func(e *ui.Event) { m.store(e.Value) }))),
		ui.El("div.row", widget.FileButton(text.Say("homework.files"), m.takeFiles, ui.Flag("multiple", true))),
		widget.Complaint(m.reply.Refusal), ui.El("div.stack", ui.Attr("aria-live", "polite"), m.summary()), m.results, caution())
}

func (m *marks) summary() []*ui.Node {
	t := m.reply.Table
	var problems []*ui.Node
	for _, problem := range t.Problems {
		problems = append(problems, ui.El("li", problem))
	}
	var said string
	if t.Tasks != nil && m.pasted != "" {
		said = text.Say("homework.marked", "count", len(t.Rows))
	}
	if worst := t.Worst(); worst != nil {
		var numbers []string
		for _, task := range worst {
			numbers = append(numbers, text.Number(task+1))
		}
		said = text.Sentences(said, text.Say("homework.worst",
			"count", len(worst), "tasks", text.And(numbers), "right", t.RightAt(worst[0]), "total", len(t.Rows)))
	}
	return []*ui.Node{ui.If(problems != nil, ui.El("ul.problems", problems)), ui.If(said != "", ui.El("p", ui.El("b", said)))}
}
