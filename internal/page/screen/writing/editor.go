package writing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/page/screen/exchange"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

const textID = "lesson-text"

// A version is the text after some edit, with the caret in bytes.
type version struct {
	source string
	caret  int
}

// An editor is one draft, with its preview.
type editor struct {
	*Tools
	hold    *store.Hold // has no ID until a blank lesson is edited
	edited  bool        // here
	history place.History[version]
	typing  bool // the latest step of the history is a word that is still being typed

	selection    string // the value of ui.Select, once there has been a request
	requests     int
	selectedLine int // by the latest request, from 0

	asked, answered string // the texts that the worker was last asked about, and last answered for
	askedStep       int
	checked         lesson.Checked
	preview         preview
}

func newEditor(t *Tools, d store.Document) *editor {
	source := lesson.Stored(d.Body)
	if d.ID == "" {
		source = t.blank()
	}
	return &editor{Tools: t, hold: d.Hold(), history: place.NewHistory(0, version{source, 0})}
}

func (e *editor) address() place.Address { return document.DraftAddress(e.hold.ID) }

func (e *editor) source() string { return e.history.Now().source }

// Follow has the text checked. If another tab has written in the same draft, this one goes on in a draft of its own.
func (e *editor) Follow() {
	if e.edited && e.Store.Overtaken(e.hold) {
		e.Store.SaveAgain(e.hold, newDraft(e.source()))
	}
	if e.hold.ID != "" && e.hold.ID != e.Session.Get(tabKey) {
		e.Session.Set(tabKey, e.hold.ID)
	}
	if id := e.Navigator.Screen().Value(place.Write); id != "" && e.hold.ID != "" && id != e.hold.ID {
		e.Navigator.Readdress(e.address())
	}
	source := e.source()
	line := strings.Count(source[:e.history.Now().caret], "\n") + 1
	if step := stepAt(e.checked.Lesson, line); source != e.asked || source == e.answered && step != e.askedStep {
		e.asked, e.askedStep = source, step
		previewing.Ask(e.Jobs, jobs.Maker, previewOrder{source, line}, func(c lesson.Checked) {
			e.checked, e.answered, e.askedStep = c, source, stepAt(c.Lesson, line)
			e.preview.show(c.Lesson, line)
			e.checkMaths(source)
		})
	}
}

// checkMaths adds a fault for each formula that the browser cannot set.
func (e *editor) checkMaths(source string) {
	all := e.checked.Maths
	if all == nil {
		return
	}
	e.Files.CheckMaths(store.Encode(ui.Each(all, func(m lesson.Maths) string { return m.TeX })), func(list []byte, _ bool) {
		for i, reason := range store.Decode[[]string](string(list)) {
			if reason != "" && e.answered == source {
				cause := text.Say("lessonfile.badMaths", "reason", reason)
				e.checked.Faults = slices.Insert(e.checked.Faults, 0, lesson.Fault{Line: all[i].Line, Cause: cause, Mild: true})
			}
		}
	})
}

// fits refuses at once a text that would grow past the limit.
func (e *editor) fits(bytes int) bool {
	if bytes > max(lesson.MostBytes, len(e.source())) {
		e.Overlay.Warn(text.Say("writing.tooLong", "limit", lesson.MostBytes))
		return false
	}
	return true
}

// pasted keeps a text that cannot fit from the box, which would take long to lay it out.
func (e *editor) pasted(event *ui.Event) { event.Handled = !e.fits(len(event.Pasted)) }

func (e *editor) save() {
	if d := newDraft(e.source()); d.Sum != e.hold.Sum {
		e.edited = true
		e.Store.Save(e.hold, d)
	}
}

func (e *editor) typed(event *ui.Event) {
	next := version{event.Value, event.Caret}
	if !e.fits(len(next.source)) {
		e.selectText(e.history.Now().caret, e.history.Now().caret)
		return
	}
	grown := len(next.source) - len(e.source())
	letter := 0 < grown && grown <= utf8.UTFMax && next.caret > 0 && next.source[next.caret-1] > ' '
	if e.typing && letter {
		e.history.Amend(next)
	} else {
		e.history.Do(next, len(next.source))
	}
	e.typing = letter
	e.save()
}

func (e *editor) moved(event *ui.Event) {
	if now := e.history.Now(); event.Value == now.source && event.Caret != now.caret {
		e.history.Amend(version{now.source, event.Caret})
		e.typing = false
	}
}

func (e *editor) selectText(from, to int) {
	e.requests++
	e.selection, e.typing = fmt.Sprintf("%d %d %d", e.requests, from, to), false
	e.selectedLine = strings.Count(e.source()[:to], "\n")
	e.history.Amend(version{e.source(), to})
}

// replace is an edit by a button. It selects the words before the end that are there to be typed over, which may be none.
func (e *editor) replace(source string, end int, placeholder string) {
	e.Overlay.Close()
	if !e.fits(len(source)) {
		return
	}
	e.history.Do(version{source, end}, len(source))
	e.save()
	at := strings.LastIndex(source[:end], placeholder)
	e.selectText(at, at+len(placeholder))
}

// key does the undoing, since a browser forgets its own history of a box when a button changes the text.
func (e *editor) key(event *ui.Event) {
	switch key := strings.ToLower(event.Key); {
	case !event.Command || event.Alt || key != "z" && key != "y":
		return
	case key == "z" && !event.Shift:
		e.step(e.history.Undo)
	default:
		e.step(e.history.Redo)
	}
	event.Handled = true
}

func (e *editor) step(move func()) {
	before := e.source()
	move()
	if e.source() != before {
		e.save()
		e.selectText(e.history.Now().caret, e.history.Now().caret)
	}
}

func (e *editor) goToLine(line int) {
	lines := strings.SplitAfter(e.source(), "\n")
	line = min(line, len(lines))
	from := len(strings.Join(lines[:line-1], ""))
	e.selectText(from, from+len(strings.TrimSuffix(lines[line-1], "\n")))
}

// withLink gives the address of the lesson, or else points at what keeps it from opening.
func (e *editor) withLink(use func(place.Address)) {
	source := e.source()
	checking.Ask(e.Jobs, jobs.Gallery, source, func(c lesson.Checked) {
		if f := c.Refusal(); f != nil {
			e.Overlay.Tell(text.Say("writing.mendFirst", "line", f.Line))
			e.goToLine(f.Line)
			return
		}
		e.save()
		value := link.Pack(lesson.Marked(source))
		e.tried[value] = e.hold.ID
		use(place.NewAddress(place.ToLesson, value))
	})
}

func (e *editor) download() {
	e.Download(document.LessonTitle(e.source()), ".md", "text/markdown", lesson.Marked(e.source()))
}

func (e *editor) share() {
	e.withLink(func(address place.Address) {
		share := exchange.Share{
			Tab: e.Tab, Address: address, Lesson: cmp.Or(document.LessonTitle(e.source()), text.Say("lesson.panel")), SaveFile: e.download,
		}
		share.Open()
	})
}

func (e *editor) tryIt() {
	step := strconv.Itoa(e.preview.at + 1)
	e.withLink(func(address place.Address) { e.Visit(address.With(place.StepPart, step)) })
}
