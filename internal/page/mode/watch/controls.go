package watch

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/text"
)

// speeds are in steps a second. The first stands for whatever plays the whole in autoSeconds.
var speeds = [...]int{0, 1, 4, 20, 100, 1000, 10_000, 100_000}

const (
	autoSeconds = 20
	slowestAuto = 1.5

	iconPlay        = "M8 5v14l11-7z"
	iconPause       = "M9 5v14M15 5v14"
	iconLeapBack    = "m11 6-6 6 6 6M18 6l-6 6 6 6"
	iconLeapForward = "m13 6 6 6-6 6M6 6l6 6-6 6"
)

// length is that of the longer recording.
func (m *Mode) length() (steps int) {
	for _, r := range m.runs {
		if r.Player != nil {
			steps = max(steps, r.Len())
		}
	}
	return steps
}

func (m *Mode) seek(step int) {
	m.step = max(step, 0)
	if !slices.ContainsFunc(m.runs, func(r *run) bool { return r.Player == nil }) {
		m.step = min(m.step, m.length()) // until then, the longer recording may be still to come
	}
	for _, r := range m.runs {
		if r.Player != nil {
			r.Seek(m.step, m.shown())
		}
		if r.frontier != nil {
			r.frontier.Seek(m.step)
		}
	}
}

// stopAt is a move by hand, which ends playback.
func (m *Mode) stopAt(step int) {
	m.playing, m.prediction.remark, m.prediction.missed = false, "", false
	if m.predicts(m.runs[0]) {
		step = m.questionNear(step)
	}
	m.seek(min(step, m.length()))
}

// Advance goes by steps.
func (m *Mode) Advance(by int) bool {
	before := m.step
	first := m.runs[0]
	m.stopAt(before + by)
	if m.predicts(first) && m.step > before {
		taken := first.Step(before + 1) // a question stands just before it
		m.prediction.remark = text.Say("watch.predict.took", "cell", prose.Place(taken.Cell))
	}
	return m.step != before
}

// leap goes by a whole day, or by a letter of the table or a better path. The longer recording sets the pace.
func (m *Mode) leap(by int) {
	for _, r := range m.runs {
		if r.Player != nil && r.Len() == m.length() {
			m.stopAt(r.Milestone(m.step, by, max(by, 0)*r.Len()))
			return
		}
	}
}

func (m *Mode) togglePlay() {
	m.prediction = prediction{}
	m.playing = !m.playing && m.length() > 0
	if m.playing && m.step >= m.length() {
		m.seek(0)
	}
	m.owed = 1 // the first step comes at once
}

// Click is a press of a clicker in a lesson. Forward plays and then skips to the end, and back pauses and then rewinds.
// It reports whether there was anything to do.
func (m *Mode) Click(by int) bool {
	switch {
	case m.Waiting():
		return by > 0
	case m.predicts(m.runs[0]):
		return m.Advance(by)
	case m.playing && by > 0:
		m.stopAt(m.length())
	case m.playing || by > 0 && m.step < m.length():
		m.togglePlay()
	case by < 0 && 0 < m.step && m.step < m.length():
		m.stopAt(0)
	default:
		return false
	}
	return true
}

// Moving reports whether it wants Tick on the next frame.
func (m *Mode) Moving() bool { return m.playing }

// Tick lets so many milliseconds pass.
func (m *Mode) Tick(milliseconds float64) {
	speed := float64(speeds[m.speed])
	if speed == 0 {
		speed = max(float64(m.length())/autoSeconds, slowestAuto)
	}
	m.owed += speed * milliseconds / 1000
	steps := int(m.owed)
	m.owed -= float64(steps)
	m.seek(m.step + steps)
	m.playing = m.playing && m.step < m.length()
}

// Key reports whether it used a key that was pressed on the board.
func (m *Mode) Key(e *ui.Event) bool {
	switch e.Key {
	case " ":
		m.togglePlay()
	case ",":
		m.Advance(-1)
	case ".":
		m.Advance(+1)
	case "<":
		m.leap(-1)
	case ">":
		m.leap(+1)
	default:
		return false
	}
	return true
}

func (m *Mode) Controls() *ui.Node {
	return ui.El("div.player", m.transport(), Scrubber(m.step, m.length(), m.stopAt), m.switches())
}

// Scrubber is the slider of a replay.
func Scrubber(step, length int, seek func(step int)) *ui.Node {
	count := text.Say("watch.count", "step", min(step, length), "total", length)
	return ui.El("div.scrubber",
		ui.El("input", ui.Attr("type", "range"), ui.Label(text.Say("watch.step")), ui.Attr("max", length),
			ui.Flag("disabled", length == 0), ui.Attr("value", step),
			ui.Attr("aria-valuetext", count), widget.OnNumber(seek)),
		ui.El("span", count))
}

// PlayButton starts a replay, or pauses it.
func PlayButton(playing bool, toggle func(), parts ...any) *ui.Node {
	if playing {
		return widget.IconButton(text.Say("watch.pause"), iconPause, toggle, ui.Class("primary"), parts)
	}
	return widget.IconButton(text.Say("watch.play"), iconPlay, toggle, ui.Class("primary"), parts)
}

func (m *Mode) speedChooser() *ui.Node {
	names := []string{text.Say("watch.autoSpeed")}
	for _, speed := range speeds[1:] {
		names = append(names, text.Say("watch.stepsASecond", "steps", speed))
	}
	return widget.DropDown(text.Say("watch.speed"), names, m.speed, func(i int) { m.speed = i })
}

func (m *Mode) transport() *ui.Node {
	atStart, atEnd := widget.Unavailable(m.step == 0), widget.Unavailable(m.step >= m.length())
	return ui.El("div.transport",
		widget.IconButton(text.Say(m.kind.LeapBack), iconLeapBack, func() { m.leap(-1) }, atStart, ui.Class("leap")),
		widget.IconButton(text.Say("watch.back"), widget.IconLeft, func() { m.Advance(-1) }, atStart),
		PlayButton(m.playing, m.togglePlay, widget.Unavailable(m.length() == 0)),
		widget.IconButton(text.Say("watch.forward"), widget.IconRight, func() { m.Advance(+1) }, atEnd),
		widget.IconButton(text.Say(m.kind.LeapOn), iconLeapForward, func() { m.leap(+1) }, atEnd, ui.Class("leap")))
}
