package sitebuild

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"strings"

	"github.com/hopblast/hopblast/internal/page/screen/lessons"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/translation"
	"github.com/hopblast/hopblast/internal/text"
)

// The quotes keep the page's source valid JSON.
const languagesMark = `"<!--languages-->"`

// addLanguages adds the lessons of every language, and the messages and the first paint of each translation.
// It returns JSON for the page itself: what must be said, in each language, before any of these has loaded.
func addLanguages(module fs.FS, assets Files) (early []byte, err error) {
	course, err := lesson.ReadAll(module)
	if err != nil {
		return nil, err
	}
	assets[lessons.Asset(text.English)] = lessons.Pack(course)
	translations, err := translation.ReadAll(module)
	if err != nil {
		return nil, err
	}
	languages := map[string]text.Catalogue{text.English: earlyMessages(nil)}
	for _, t := range translations {
		languages[t.Tag], assets[lessons.Asset(t.Tag)] = earlyMessages(t.Messages), lessons.Pack(t.Lessons)
		if assets["languages/"+t.Tag+"/messages.bin"], err = packMessages(t.Lines()); err != nil {
			return nil, err
		}
	}
	return json.Marshal(languages)
}

func earlyMessages(translated text.Catalogue) text.Catalogue {
	early := text.Catalogue{}
	for key, original := range text.Original() {
		if strings.HasPrefix(string(key), "loader.") || key == "language.name" || key == "language.maker" {
			early[key] = cmp.Or(translated[key], original)
		}
	}
	return early
}

func packMessages(lines string) ([]byte, error) {
	text.Use(lines)
	defer text.Use("")
	both, err := json.Marshal(map[string]string{"messages": lines, "paint": firstPaint()})
	return compress(both), err
}
