//go:build js

// Package dom is the only code that touches the browser's document, its canvas and its worker.
package dom

import (
	"syscall/js"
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

// Matches reports whether a media query holds, and calls onChange whenever that changes.
func Matches(query string, onChange func(bool)) bool {
	list := window.Call("matchMedia", query)
	listen(list, "change", func(js.Value) { onChange(list.Get("matches").Bool()) })
	return list.Get("matches").Bool()
}

// Uptime returns the milliseconds since the page began.
func Uptime() float64 { return window.Get("performance").Call("now").Float() }

// Print opens the browser's print dialog, once the current event is over.
func (*Calls) Print() { window.Call("setTimeout", window.Get("print").Call("bind", window)) }

func SetDark(dark bool) {
	document.Get("documentElement").Get("classList").Call("toggle", "dark", dark)
}
