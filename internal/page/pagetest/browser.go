// Package pagetest is a browser for native tests, with tabs, a history, storage that can fill up, and answers that come late.
package pagetest

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/language"
	"github.com/hopblast/hopblast/internal/page/lessons"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/page/workbench"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/lessonfile"
	"github.com/hopblast/hopblast/internal/teach/translation"
	"github.com/hopblast/hopblast/internal/text"
)

// Site is the page's URL.
const Site = "https://example.org/hopblast/"

// A Browser is what all tabs share.
type Browser struct {
	Lasting, Database browser.Memory
	Full              bool // the database takes no more
	Assets            map[string][]byte
	Kinds             []*kind.Kind
	Cores             int
	Device            browser.Device
	Time, Zone        int                         // as the clock gives them
	Coding            func(*Tab) workbench.Coding // nil for a site without Code
	Offline, Blocked  bool                        // the network, and all storage
	Clipboard         string
	Persisted         bool
	Writes            int // to the database

	t      testing.TB
	tabs   []*Tab
	random *rand.Rand

	languages []language.Language
	messages  map[string]string // by tag
}

// NewBrowser returns one that has never seen the site.
func NewBrowser(t testing.TB) *Browser {
	assets, err := siteAssets()
	if err != nil {
		t.Fatal(err)
	}
	return &Browser{Lasting: browser.Memory{}, Database: browser.Memory{}, Assets: maps.Clone(assets), Kinds: shell.Kinds, Cores: 2, t: t, random: rand.New(rand.NewPCG(1, 1))}
}

// The tests of every package that uses this one run three folders down.
var module = os.DirFS("../../..")

// Lessons are the site's.
var Lessons = sync.OnceValues(func() ([]lesson.Lesson, error) { return lessonfile.ReadAll(module) })

var siteAssets = sync.OnceValues(func() (map[string][]byte, error) {
	course, lessonErr := Lessons()
	words, err := fs.ReadFile(module, "site/words.txt")
	return map[string][]byte{lessons.Asset(text.English): lessons.Pack(course), "words.txt": words}, errors.Join(lessonErr, err)
})

var translations = sync.OnceValues(func() ([]translation.Translation, error) { return translation.ReadAll(module) })

// AddLanguages gives the site its translations. There is one language for the whole process, so the test must not be parallel.
func (b *Browser) AddLanguages() {
	all, err := translations()
	if err != nil {
		b.t.Fatal(err)
	}
	b.languages, b.messages = []language.Language{{Tag: text.English, Name: "English"}}, map[string]string{}
	for _, t := range all {
		b.languages = append(b.languages, language.Language{Tag: t.Tag, Name: t.Messages["language.name"], Maker: t.Messages["language.maker"]})
		b.messages[t.Tag], b.Assets[lessons.Asset(t.Tag)] = t.Lines(), lessons.Pack(t.Lessons)
	}
	b.t.Cleanup(func() { text.Use("") })
}

// Visit opens the bare address in a new browser.
func Visit(t testing.TB) *Tab { return NewBrowser(t).Open(Site) }

// Open opens a URL in a new tab.
func (b *Browser) Open(url string) *Tab { return b.OpenWith(url, browser.Memory{}) }

// OpenWith is Open for a tab whose sessionStorage holds something already.
func (b *Browser) OpenWith(url string, ofTab browser.Memory) *Tab {
	tab := &Tab{Browser: b, entries: []entry{{url: url}}, ofTab: ofTab, Saved: map[string]string{}}
	b.tabs = append(b.tabs, tab)
	tab.load()
	return tab
}

// Work gives the first row of each piece in the database that is not deleted, in order of their text.
func (b *Browser) Work() (rows []string) {
	for _, p := range b.Puzzles() {
		rows = append(rows, p.Grid()[0])
	}
	slices.Sort(rows)
	return rows
}

// Puzzles gives those pieces whole, by their fingerprints.
func (b *Browser) Puzzles() map[string]puzzle.Puzzle {
	puzzles := map[string]puzzle.Puzzle{}
	for entry, card := range b.Database {
		key, isCard := strings.CutPrefix(entry, "piece/")
		if !isCard || record.ParseFields(card)["deleted"] == "true" {
			continue
		}
		r, err := record.Parse(b.Database["record/"+key])
		if err != nil {
			b.t.Fatalf("piece %s is %v", key, err)
		}
		puzzles[key] = r.Puzzle
	}
	return puzzles
}
