//go:build js

package dom

import (
	"sync"

	"github.com/hopblast/hopblast/internal/page/browser"
)

// Translation returns the messages that the program starts with, or "" for English.
func Translation() string { return textOf(lent.Get("translation")) }

// Languages lists the site's, and gives the tag of one that was wanted but did not load.
func Languages() (all []browser.Language, unloaded string) {
	entries := window.Get("Object").Call("entries", lent.Get("languages"))
	for i := range entries.Length() {
		tag, says := entries.Index(i).Index(0).String(), entries.Index(i).Index(1)
		all = append(all, browser.Language{Tag: tag, Name: says.Get("language.name").String(), Maker: says.Get("language.maker").String()})
	}
	return all, textOf(lent.Get("unloadedLanguage"))
}

// Speak makes a language that has been fetched that of the document, of dates, and of the workers that start from now on.
func Speak(tag string) {
	lent.Call("speak", tag)
	dateFormat, collator = sync.OnceValue(newDateFormat), sync.OnceValue(newCollator)
}
