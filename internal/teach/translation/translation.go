// Package translation reads the folders of site/languages. docs/translating.md describes them.
package translation

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/magiconair/properties"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"

	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// Folder has a folder for each language, named by its tag.
const Folder = "site/languages"

const messagesFile = "messages.properties"

// A Translation is one language. What its files lack stays English.
type Translation struct {
	Tag      string
	Messages text.Catalogue
	Lessons  []lesson.Lesson
}

// ReadAll reads a module's translations, in the order of their tags. An error starts with a file.
func ReadAll(module fs.FS) (all []Translation, err error) {
	files, err := fs.Glob(module, path.Join(Folder, "*", messagesFile))
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		t := Translation{Tag: path.Base(path.Dir(file))}
		if tag, err := language.Parse(t.Tag); err != nil || tag.String() != t.Tag || t.Tag == text.English {
			return nil, fmt.Errorf("%s: name the folder by the tag of a language other than English, such as fr or pt-BR", path.Dir(file))
		}
		source, err := fs.ReadFile(module, file)
		if err != nil {
			return nil, err
		}
		if t.Messages, err = readMessages(source); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		if t.Lessons, err = lesson.ReadTranslated(module, path.Dir(file)); err != nil {
			return nil, err
		}
		all = append(all, t)
	}
	return all, nil
}

func readMessages(source []byte) (text.Catalogue, error) {
	content, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	if err != nil {
		return nil, err
	}
	if !utf8.Valid(content) {
		return nil, errors.New("save it as UTF-8")
	}
	loader := properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}
	file, err := loader.LoadBytes(content)
	if err != nil {
		return nil, err
	}
	messages := text.Catalogue{}
	var faults []error
	for _, key := range file.Keys() {
		// An empty message is how tools write one that is yet to be translated.
		if message, _ := file.Get(key); message != "" {
			messages[text.Key(key)] = strings.ReplaceAll(message, "\n", " ")
			faults = append(faults, compare(text.Key(key), message))
		}
	}
	if messages["language.name"] == "" {
		faults = append(faults, errors.New("language.name must give the language's own name"))
	}
	return messages, errors.Join(faults...)
}

func compare(key text.Key, message string) error {
	original, known := text.Original()[key]
	switch got, want := text.ValuesIn(message), text.ValuesIn(original); {
	case !known:
		return fmt.Errorf("there is no message %s in English", key)
	case strings.Count(message, "{") != strings.Count(message, "}"):
		return fmt.Errorf("%s has a brace without its partner", key)
	case !slices.Equal(got, want) && strings.Contains(message, "'{"):
		return fmt.Errorf("%s loses a value after an apostrophe; write two, as in l''{name}", key)
	case !slices.Equal(got, want):
		return fmt.Errorf("%s has the values %q, but the English has %q", key, got, want)
	}
	return nil
}

// Lines gives the translation as [text.Use] takes it.
func (t Translation) Lines() string {
	var lines strings.Builder
	fmt.Fprintf(&lines, "%s = %s\n%s = %s\n", text.TagKey, t.Tag, text.PluralsKey, pluralForms(language.Make(t.Tag)))
	for _, key := range slices.Sorted(maps.Keys(t.Messages)) {
		fmt.Fprintf(&lines, "%s = %s\n", key, t.Messages[key])
	}
	return lines.String()
}

// pluralForms works out a language's rule here, so that package text, which the solvers import, needs only the standard library.
func pluralForms(tag language.Tag) string {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	forms := make([]string, text.PluralCounts)
	for count := range forms {
		forms[count] = names[plural.Cardinal.MatchPlural(tag, count, 0, 0, 0, 0)]
	}
	return strings.Join(forms, " ")
}
