//go:build js

package dom

import "syscall/js"

type History struct{}

func (History) Entry() (url, label string) {
	return window.Get("location").Get("href").String(), textOf(window.Get("history").Get("state"))
}

// Push adds an entry without loading anything.
func (History) Push(fragment, label string) { lent.Call("writeHistory", "pushState", fragment, label) }

func (History) Replace(fragment, label string) {
	lent.Call("writeHistory", "replaceState", fragment, label)
}

// OnArrival calls back after Back, Forward, or a link to this same page.
func OnArrival(do func()) { listen(window, "popstate", func(js.Value) { do() }) }

// OnLeaving calls back whenever the page may be about to go, and when it is shown again. A phone may end a hidden page without a word.
func OnLeaving(do func()) {
	listen(window, "pagehide", func(js.Value) { do() })
	listen(document, "visibilitychange", func(js.Value) { do() })
}

// AskBeforeLeaving has the browser ask first, whenever there is a reason to.
func AskBeforeLeaving(reason func() bool) {
	listen(window, "beforeunload", func(event js.Value) {
		if reason() {
			event.Call("preventDefault")
		}
	})
}
