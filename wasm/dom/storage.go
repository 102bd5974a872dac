//go:build js

package dom

import (
	"strings"
	"syscall/js"

	"github.com/hopblast/hopblast/internal/page/browser"
)

// A Store is "localStorage" or "sessionStorage".
type Store string

func (s Store) call(method, key, value string) js.Value {
	return lent.Call("storage", string(s), method, key, value)
}

func textOf(value js.Value) string {
	if value.Type() != js.TypeString {
		return ""
	}
	return value.String()
}

func (s Store) Get(key string) string { return textOf(s.call("getItem", key, "")) }

func (s Store) Set(key, value string) bool { return s.call("setItem", key, value).IsUndefined() }

func (s Store) Delete(key string) { s.call("removeItem", key, "") }

// Keys lists the keys of everything on this origin.
func (s Store) Keys() []string { return strings.Split(textOf(s.call("keys", "", "")), "\n") }

// OpenStorage also joins the other tabs of this site, to hear what they announce.
func (c *Calls) OpenStorage(hear func(message string)) browser.Storage {
	channel := window.Get("BroadcastChannel").New("hopblast/documents")
	listen(channel, "message", func(event js.Value) {
		hear(textOf(event.Get("data")))
		c.Changed()
	})
	return browser.Storage{Lasting: Store("localStorage"), OfTab: Store("sessionStorage"), Database: database{c, channel}}
}

type database struct {
	calls   *Calls
	channel js.Value
}

// Persist does not wait for its answer, which in Firefox is the visitor's to give.
func (database) Persist()                  { whenSettled(lent.Call("persist"), func(js.Value, bool) {}) }
func (d database) Announce(message string) { d.channel.Call("postMessage", message) }

func (d database) Read(keys []string, done func(browser.Entries, bool)) {
	d.calls.await(lent.Call("readDatabase", listOf(keys)), func(read js.Value, ok bool) {
		if !ok {
			done(nil, false)
			return
		}
		done(entriesOf(read), true)
	})
}

func (d database) Change(keys []string, decide func(browser.Entries) browser.Entries, done func(ok bool)) {
	deciding := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var changes []any
		for key, value := range decide(entriesOf(args[0])) {
			changes = append(changes, key, value)
		}
		return changes
	})
	d.calls.await(lent.Call("changeDatabase", listOf(keys), deciding), func(_ js.Value, ok bool) {
		deciding.Release()
		done(ok)
	})
}

func listOf(texts []string) []any {
	list := make([]any, len(texts))
	for i, text := range texts {
		list[i] = text
	}
	return list
}

// entriesOf takes keys and values in turn.
func entriesOf(list js.Value) map[string]string {
	entries := map[string]string{}
	for i := range list.Length() / 2 {
		entries[textOf(list.Index(2*i))] = textOf(list.Index(2*i + 1))
	}
	return entries
}

// OnStorage calls back when another tab has changed localStorage.
func OnStorage(do func()) { listen(window, "storage", func(js.Value) { do() }) }
