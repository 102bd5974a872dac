//go:build js

package dom

import (
	"strings"
	"unicode/utf16"
)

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

// HasFocus reports whether the keyboard is on some element that can be seen.
func HasFocus() bool {
	active := document.Get("activeElement")
	return active.Truthy() && !active.Equal(document.Get("body")) && active.Call("getClientRects").Length() > 0
}
