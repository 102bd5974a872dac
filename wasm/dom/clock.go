//go:build js

package dom

import (
	"sync"
	"syscall/js"
)

// Clock is the browser's.
type Clock struct{}

// Now counts milliseconds since 1970.
func (Clock) Now() int { return window.Get("Date").Call("now").Int() }

var dateFormat = sync.OnceValue(func() js.Value {
	return window.Get("Intl").Get("DateTimeFormat").New(lent.Call("locale"), object{"dateStyle": "medium", "timeStyle": "short"})
})

// Date writes such a time in the page's language.
func (Clock) Date(time int) string {
	const latest = 8_640_000_000_000_000 // past it, the browser throws
	return dateFormat().Call("format", min(max(time, 0), latest)).String()
}

// Random returns a number from 0 up to, but without, n.
func (Clock) Random(n int) int { return int(window.Get("Math").Call("random").Float() * float64(n)) }

// Zone is how many minutes the visitor's clock is now ahead of Greenwich.
func (Clock) Zone() int { return -window.Get("Date").New().Call("getTimezoneOffset").Int() }
