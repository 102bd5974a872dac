// Package text is the catalogue of all that a visitor reads: en.properties, one whole message to a line,
// and whichever translation of it the page has loaded.
//
// Code names a message by its key and gives it values by name, so a translation may order and inflect them as it must.
// A test holds the code and the catalogue to each other.
package text

import (
	"cmp"
	"slices"
	"strings"
)

// A Key names a message.
type Key string

// Say returns a message with its values, which come in pairs: a name, then a string, an int or a bool.
func Say(key Key, values ...any) string {
	return format(cmp.Or(translated(key), Original()[key]), values, "")
}

// And gives "A, B and C".
func And(items []string) string { return list("common.and", items) }

// Or gives "A, B or C".
func Or(items []string) string { return list("common.or", items) }

// Clauses gives "A; B".
func Clauses(items ...string) string { return join("common.semicolon", items) }

// Sentences sets whole sentences one after another, and passes over those that are empty.
func Sentences(items ...string) string {
	return join("common.sentences", slices.DeleteFunc(items, func(item string) bool { return item == "" }))
}

func list(key Key, items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return Say(key, "most", join("common.comma", items[:last]), "last", items[last])
}

func join(key Key, items []string) (joined string) {
	for i, item := range items {
		if i > 0 {
			item = Say(key, "most", joined, "last", item)
		}
		joined = item
	}
	return joined
}
