package text

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
	"sync/atomic"
)

// English is the tag of the language that the catalogue is written in.
const English = "en"

// A translation has two entries that are not messages. The build adds them.
const (
	TagKey Key = "tag"
	// PluralsKey lists the plural form of each count below PluralCounts. Larger counts go by their last two digits.
	PluralsKey Key = "plurals"
)

// PluralCounts is the number of plural forms under [PluralsKey].
const PluralCounts = 200

// A Catalogue holds the messages of one language.
type Catalogue map[Key]string

//go:embed en.properties
var english string

// Original is read at first use, since most commands never need it.
var Original = sync.OnceValue(func() Catalogue { return parse(english) })

var translation atomic.Pointer[Catalogue]

func parse(lines string) Catalogue {
	messages := Catalogue{}
	for line := range strings.SplitSeq(lines, "\n") {
		if key, message, ok := strings.Cut(line, " = "); ok && line[0] != '#' {
			messages[Key(key)] = message
		}
	}
	return messages
}

// Use has the whole program speak a translation, given as lines of "key = message", or English if there are none.
// Only the page calls it, so commands and the API stay English.
func Use(lines string) { translation.Store(new(parse(lines))) }

func translated(key Key) string {
	if c := translation.Load(); c != nil {
		return (*c)[key]
	}
	return ""
}

// Language is the tag of the one in use.
func Language() string { return cmp.Or(translated(TagKey), English) }

func pluralForm(count int) string {
	forms, count := translated(PluralsKey), max(count, -count)
	switch {
	case forms == "" && count == 1:
		return "one"
	case forms == "":
		return "other"
	case count >= PluralCounts:
		count = 100 + count%100
	}
	return strings.Fields(forms)[count]
}
