//go:build js

package dom

import (
	"sync"
	"syscall/js"
)

type Clock struct{}

func (Clock) Now() int { return window.Get("Date").Call("now").Int() }

var dateFormat = sync.OnceValue(newDateFormat)

func newDateFormat() js.Value {
	return window.Get("Intl").Get("DateTimeFormat").New(lent.Call("locale"), object{"dateStyle": "medium", "timeStyle": "short"})
}

func (Clock) Date(time int) string {
	const latest = 8_640_000_000_000_000 // past it, the browser throws
	return dateFormat().Call("format", min(max(time, 0), latest)).String()
}

func (Clock) Random(n int) int { return int(window.Get("Math").Call("random").Float() * float64(n)) }

func (Clock) Zone() int { return -window.Get("Date").New().Call("getTimezoneOffset").Int() }
