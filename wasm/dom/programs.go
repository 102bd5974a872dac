//go:build js

package dom

import (
	"syscall/js"

	"github.com/hopblast/hopblast/internal/page/language"
)

// SiteHasCode reports whether the build has Code.
func SiteHasCode() bool { return document.Get("body").Get("dataset").Get("code").String() == "true" }

// Translation returns the messages that the program is to use, or "" for English.
func Translation() string { return textOf(lent.Get("translation")) }

// Languages lists the site's, and gives the tag of one that was wanted but did not load.
func Languages() (all []language.Language, unloaded string) {
	entries := window.Get("Object").Call("entries", lent.Get("languages"))
	for i := range entries.Length() {
		tag, says := entries.Index(i).Index(0), entries.Index(i).Index(1)
		all = append(all, language.Language{Tag: tag.String(), Name: says.Get("language.name").String(), Maker: says.Get("language.maker").String()})
	}
	return all, textOf(lent.Get("unloadedLanguage"))
}

// HandOver has loader.js start another program, with a message, once this one has ended.
func HandOver(program, message string) { lent.Call("handOver", program, message) }

// HandedOver returns the message of the program before this one, or "".
func HandedOver() string { return textOf(lent.Get("handedOver")) }

// PrepareSandbox loads a programming language.
func PrepareSandbox(language string, progress func(percent int), done func(ok bool)) {
	tell := callback(func(args []js.Value) { progress(args[0].Int()) })
	whenSettled(lent.Get("code").Call("prepare", language, tell), func(_ js.Value, ok bool) { done(ok) })
}

// RunInSandbox runs a program, and gives the fields of what came of it.
func RunInSandbox(order map[string]any, done func(said func(field string) string, milliseconds int)) {
	whenSettled(lent.Get("code").Call("run", order), func(outcome js.Value, _ bool) {
		done(func(field string) string { return textOf(outcome.Get(field)) }, outcome.Get("time").Int())
	})
}

// StopSandbox ends that run.
func StopSandbox() { lent.Get("code").Call("stop") }
