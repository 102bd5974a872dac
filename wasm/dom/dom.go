//go:build js

// Package dom is the only code that touches the browser's document, its canvas and its worker.
package dom

import (
	"strings"
	"syscall/js"
	"unicode/utf16"
)

var (
	window   = js.Global()
	document = window.Get("document")
	// lent is what loader.js or worker.js gives the program.
	lent = window.Get("hopblast")
)

type object = map[string]any

// callback makes a JavaScript function that lasts as long as the program.
func callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

// listen adds a listener that goes when the program ends. It captures, so that it also hears events that do not bubble.
func listen(target js.Value, eventType string, do func(event js.Value)) {
	target.Call("addEventListener", eventType, callback(func(args []js.Value) { do(args[0]) }),
		object{"signal": lent.Get("signal"), "capture": true, "passive": false})
}

func byID(id string) js.Value { return document.Call("getElementById", id) }

func toJS(bytes []byte) js.Value {
	array := window.Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

func fromJS(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}

// Focus moves the keyboard to an element, and reports whether it is there to take it.
func Focus(id string) bool {
	element := byID(id)
	if element.Truthy() {
		element.Call("focus", object{"preventScroll": true})
		if element.Get("tagName").String() == "H2" {
			// A heading is focused to be read, and may have scrolled under the board.
			element.Call("scrollIntoView", object{"block": "nearest"})
		}
	}
	return element.Truthy() && document.Get("activeElement").Equal(element)
}

// PointAt selects a character of a text box, or with column 0 a line, and scrolls to it.
func (*Calls) PointAt(id string, line, column int) {
	box := byID(id)
	lines := strings.SplitAfter(box.Get("value").String(), "\n")
	line = min(max(line, 1), len(lines))
	text := []rune(strings.TrimSuffix(lines[line-1], "\n"))
	from, to := 0, len(text)
	if column > 0 {
		from, to = min(column-1, to), min(column, to)
	}
	units := func(text []rune) int { return len(utf16.Encode(text)) }
	before := units([]rune(strings.Join(lines[:line-1], "")))
	box.Call("focus")
	box.Call("setSelectionRange", before+units(text[:from]), before+units(text[:to]))
	box.Set("scrollTop", box.Get("scrollHeight").Int()*(line-1)/len(lines)-box.Get("clientHeight").Int()/2)
}

// Matches reports whether a media query holds, and calls onChange whenever that changes.
func Matches(query string, onChange func(bool)) bool {
	list := window.Call("matchMedia", query)
	listen(list, "change", func(js.Value) { onChange(list.Get("matches").Bool()) })
	return list.Get("matches").Bool()
}

// An Alarm calls one function, once for each time that it is set.
type Alarm struct {
	ring   js.Func
	cancel func()
}

func NewAlarm(do func()) *Alarm {
	a := &Alarm{}
	a.ring = callback(func([]js.Value) {
		a.cancel = nil
		do()
	})
	return a
}

// After sets the alarm, unless it is set already.
func (a *Alarm) After(milliseconds int) {
	if a.cancel == nil {
		id := window.Call("setTimeout", a.ring, milliseconds)
		a.cancel = func() { window.Call("clearTimeout", id) }
	}
}

// NextFrame sets the alarm for the browser's next frame, unless it is set already.
func (a *Alarm) NextFrame() {
	if a.cancel == nil {
		id := window.Call("requestAnimationFrame", a.ring)
		a.cancel = func() { window.Call("cancelAnimationFrame", id) }
	}
}

func (a *Alarm) Cancel() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}

// Uptime returns the milliseconds since the page began.
func Uptime() float64 { return window.Get("performance").Call("now").Float() }

// Print opens the browser's print dialog, once the current event is over.
func (*Calls) Print() { window.Call("setTimeout", window.Get("print").Call("bind", window)) }

// HasFocus reports whether the keyboard is on some element that can be seen.
func HasFocus() bool {
	active := document.Get("activeElement")
	return active.Truthy() && !active.Equal(document.Get("body")) && active.Call("getClientRects").Length() > 0
}

func SetDark(dark bool) {
	document.Get("documentElement").Get("classList").Call("toggle", "dark", dark)
}
