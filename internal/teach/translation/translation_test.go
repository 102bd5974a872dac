//go:build !js

package translation

import (
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

var module = os.DirFS("../../..")

// Reading them has already checked every message's values, and had the solver prove every claim.
func ours(t *testing.T) []Translation {
	t.Helper()
	all, err := ReadAll(module)
	if err != nil || len(all) < 2 {
		t.Fatalf("%d translations, %v", len(all), err)
	}
	return all
}

func TestNoMessageIsMissing(t *testing.T) {
	for _, translation := range ours(t) {
		for _, key := range slices.Sorted(maps.Keys(text.Original())) {
			if translation.Messages[key] == "" {
				t.Errorf("%s lacks %s", translation.Tag, key)
			}
		}
	}
}

// Links, and what a reader has done in a lesson, go by its steps. So these must match.
func TestEveryLessonIsTranslatedStepForStep(t *testing.T) {
	originals, err := lesson.ReadAll(module)
	if err != nil {
		t.Fatal(err)
	}
	for _, translation := range ours(t) {
		for i, l := range translation.Lessons {
			original := originals[i]
			if l.ID != original.ID || l.Title == original.Title || len(l.Steps) != len(original.Steps) {
				t.Fatalf("%s: %s has the title %q and %d steps", translation.Tag, l.ID, l.Title, len(l.Steps))
			}
			for n, step := range l.Steps {
				want := original.Steps[n]
				if !step.Puzzle.SameQuestion(want.Puzzle) || !reflect.DeepEqual(step.Question.Formula, want.Question.Formula) {
					t.Errorf("%s: step %d of %s asks something else than the English", translation.Tag, n+1, l.ID)
				}
			}
		}
	}
}

func siteWith(files map[string]string) fstest.MapFS {
	site := fstest.MapFS{"site/lessons/a.md": {Data: []byte("# Title\nSummary\n## Step\n```boggle\nAB\nCD\n```")}}
	for name, content := range files {
		site[Folder+"/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return site
}

func TestANewLanguageTakesOnlyItsFiles(t *testing.T) {
	const plain = "language.name = Polski\ncommon.thousands = \u00a0\ncommon.close = \n" +
		"boggle.finder.total = {count, plural, one {# słowo} few {# słowa} other {# słów}}\n"
	for name, messages := range map[string]string{
		"plain":   plain,
		"Notepad": "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"escaped": "! by a tool\nlanguage.name:Polski\ncommon.thousands=\\u00A0\n" +
			"boggle.finder.total={count,plural,one{\\# s\\u0142owo}\\\n  few{# s\\u0142owa} other{# s\\u0142\\u00f3w}}",
	} {
		t.Run(name, func(t *testing.T) {
			all, err := ReadAll(siteWith(map[string]string{"pl/messages.properties": messages}))
			if err != nil {
				t.Fatal(err)
			}
			text.Use(all[0].Lines())
			defer text.Use("")
			for count, want := range map[int]string{1: "1 słowo", 2: "2 słowa", 12: "12 słów", 101: "101 słów", 1022: "1\u00a0022 słowa"} {
				if got := text.Say("boggle.finder.total", "count", count); got != want {
					t.Errorf("got %q, want %q", got, want)
				}
			}
			if text.Language() != "pl" || text.Say("common.close") != "Close" || all[0].Lessons[0].Title != "Title" {
				t.Error("what is not translated must stay English")
			}
		})
	}
}

func TestAFaultNamesItsFileAndCause(t *testing.T) {
	const file, name = "fr/messages.properties", "language.name = Français\n"
	for want, files := range map[string]map[string]string{
		"site/languages/French: name the folder":               {"French/messages.properties": name},
		file + ": language.name must give":                     {file: "common.close = Fermer"},
		file + ": there is no message common.shut in English":  {file: name + "common.shut = Fermer"},
		file + ": common.or has a brace without":               {file: name + "common.or = {most} ou {last"},
		file + `: common.or has the values ["dernier" "most"]`: {file: name + "common.or = {most} ou {dernier}"},
		file + ": common.or loses a value after an apostrophe": {file: name + "common.or = {most} ou l'{last}"},
		file + ": save it as UTF-8":                            {file: "language.name = Fran\xe7ais"},
		"site/languages/fr/a.md:": {
			file: name, "fr/a.md": "# Titre\nRésumé\n## Étape\n[9](=answer)\n```boggle\nAB\nCD\n\nAB\n```",
		},
	} {
		if _, err := ReadAll(siteWith(files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
