package writing

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/exchange"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/teach/lessonfile"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/internal/text/lean"
)

const textID = "lesson-text"

// A version is the text after some edit, with the caret in bytes.
type version struct {
	source string
	caret  int
}

// An editor is one draft, with its preview.
type editor struct {
	*Room
	id      string
	saved   bool // a blank lesson is not, until it is edited
	history place.History[version]
	typing  bool // the latest step of the history is a word that is still being typed

	selection    string // the value of ui.Select, once there has been a request
	requests     int
	selectedLine int // by the latest request, from 0

	asked, answered string // the texts that the worker was last asked about, and last answered for
	checked         lessonfile.Checked
	preview         preview
}

func newEditor(r *Room, id string) *editor {
	source, saved := r.stored(id)
	if !saved {
		source = r.blank()
	}
	return &editor{Room: r, id: id, saved: saved, history: place.NewHistory(0, version{source, 0})}
}

// show starts a screen, which has lost what the last one asked the worker.
func (e *editor) show() { e.asked, e.selection = "\x00", "" }

func (e *editor) source() string { return e.history.Now().source }

// Follow takes up what another tab has written, as a step that can be undone, and has the text checked.
func (e *editor) Follow() {
	if source, found := e.stored(e.id); found && source != e.source() {
		e.history.Do(version{source, min(e.history.Now().caret, len(source))}, len(source))
		e.typing, e.saved = false, true
	}
	if source := e.source(); source != e.asked {
		e.asked = source
		checking.Ask(e.Jobs, jobs.Maker, source, func(c lessonfile.Checked) {
			e.checked, e.answered = c, source
			e.preview.take(c.Lesson)
		})
	}
	if e.answered == e.source() {
		e.preview.follow(strings.Count(e.source()[:e.history.Now().caret], "\n") + 1)
	}
}

func (e *editor) save() {
	e.saved = true
	e.store(e.id, e.source())
}

func (e *editor) typed(event *ui.Event) {
	next := version{event.Value, event.Caret}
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
	e.selection, e.typing = lean.Sprintf("%d %d %d", e.requests, from, to), false
	e.selectedLine = strings.Count(e.source()[:to], "\n")
	e.history.Amend(version{e.source(), to})
}

// replace is an edit by a button. It selects the words that are there to be typed over, if any.
func (e *editor) replace(source string, end int, placeholder string) {
	e.Overlay.Close()
	e.history.Do(version{source, end}, len(source))
	e.save()
	if at := strings.LastIndex(source[:end], placeholder); at >= 0 {
		e.selectText(at, at+len(placeholder))
	}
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
	if move(); e.source() != before {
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
	checking.Ask(e.Jobs, jobs.Gallery, source, func(c lessonfile.Checked) {
		if f := c.Refusal(); f != nil {
			e.Overlay.Tell(text.Say("writing.mendFirst", "line", f.Line))
			e.goToLine(f.Line)
			return
		}
		e.save()
		e.Pack(lessonfile.Marked(source), func(value string) {
			e.tried[value] = addressOf(e.id)
			use(place.Address("").With(place.ToLesson, value))
		})
	})
}

func (e *editor) download() {
	e.Save(titleOf(e.source()), ".md", "text/markdown", lessonfile.Marked(e.source()))
}

func (e *editor) share() {
	e.withLink(func(address place.Address) {
		e.Share(exchange.Share{Address: address, Lesson: cmp.Or(titleOf(e.source()), text.Say("lesson.panel")), SaveFile: e.download})
	})
}

func (e *editor) tryIt() {
	step := strconv.Itoa(e.preview.at + 1)
	e.withLink(func(address place.Address) { e.Visit(address.With(place.StepPart, step)) })
}
