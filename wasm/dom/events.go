//go:build js

package dom

import (
	"strings"
	"syscall/js"

	"github.com/hopblast/hopblast/internal/ui"
)

// One listener for each type of event serves the whole tree, so elements come and go at no cost.
// The stamp leads from an element back to its node.
const stampProperty = "hopblastStamp"

func (t *Tree) register(m *mounted) {
	for _, handler := range m.node.Handlers {
		t.listenFor(handler.Type)
		if m.stamp == 0 {
			t.serial++
			m.stamp, t.targets[t.serial] = t.serial, m
			m.element.Set(stampProperty, m.stamp)
		}
	}
}

func (t *Tree) listenFor(eventType string) {
	if !t.listening[eventType] {
		t.listening[eventType] = true
		listen(document, eventType, func(event js.Value) { t.dispatch(eventType, event) })
	}
}

func (t *Tree) dispatch(eventType string, raw js.Value) {
	var event *ui.Event
	run := func(do func(*ui.Event), element js.Value) {
		event = readEvent(eventType, raw, element)
		do(event)
		if event.Capture {
			element.Call("setPointerCapture", event.Pointer)
		}
	}
	handled := func() bool { return event != nil && event.Handled }

	for m := t.nearestTarget(raw.Get("target")); m != nil && !handled(); m = m.parent {
		for _, handler := range m.node.Handlers {
			if handler.Type == eventType {
				run(handler.Do, m.element)
			}
		}
	}
	if eventType == "keydown" && !handled() {
		run(t.OnKey, t.container)
	}
	if handled() {
		raw.Call("preventDefault")
	}
	// A pointer that only hovers changes nothing, unless its handler says so.
	if event != nil && (eventType != "pointermove" || event.Handled) {
		t.Changed()
	}
}

func (t *Tree) nearestTarget(element js.Value) *mounted {
	for ; element.Truthy(); element = element.Get("parentNode") {
		if stamp := element.Get(stampProperty); stamp.Truthy() {
			return t.targets[stamp.Int()]
		}
	}
	return nil
}

func readEvent(eventType string, raw, element js.Value) *ui.Event {
	e := &ui.Event{
		Shift: raw.Get("shiftKey").Truthy(), Alt: raw.Get("altKey").Truthy(),
		Command: raw.Get("ctrlKey").Truthy() || raw.Get("metaKey").Truthy(),
	}
	if strings.HasPrefix(eventType, "pointer") {
		box := element.Call("getBoundingClientRect")
		e.X, e.Y = raw.Get("clientX").Float()-box.Get("left").Float(), raw.Get("clientY").Float()-box.Get("top").Float()
		e.Pointer, e.Buttons = raw.Get("pointerId").Int(), raw.Get("buttons").Int()
		e.Touch = raw.Get("pointerType").String() != "mouse"
		return e
	}
	if key := raw.Get("key"); key.Truthy() {
		e.Key = key.String()
	}
	if field := raw.Get("target"); field.Get("setSelectionRange").Truthy() {
		e.InField, e.Value = true, field.Get("value").String()
	}
	return e
}
