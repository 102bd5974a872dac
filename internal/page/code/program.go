package code

import (
	"cmp"
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/shelf"
	"github.com/hopblast/hopblast/internal/text"
)

// A Language is one that programs are written in, by the name that it has in links and in storage.
type Language string

// The languages.
const (
	Python     Language = "python"
	JavaScript Language = "javascript"
)

var (
	languages  = []Language{Python, JavaScript}
	extensions = map[Language]string{Python: ".py", JavaScript: ".js"}
)

func (l Language) name() string {
	return text.Say("code.language", "language", l)
}

// maxSource is the most bytes that a program may have in a file or a link.
const maxSource = 1 << 20

// A program is saved from its first edit on. docs/link-format.md describes its fields.
type program struct {
	id       string // "" until then
	kind     puzzle.Kind
	language Language
	name     string
	source   string
	changed  int
}

func (p program) text() string {
	return record.Fields{
		"version": "1", "id": p.id, "kind": string(p.kind), "language": string(p.language),
		"name": p.name, "source": p.source, "changed": strconv.Itoa(p.changed),
	}.Text()
}

func parseProgram(stored string) (p program, ok bool) {
	f := record.ParseFields(stored)
	p = program{f["id"], puzzle.Kind(f["kind"]), Language(f["language"]), f["name"], tidy(f["source"]), f.Int("changed")}
	return p, f["version"] == "1" && slices.Contains(languages, p.language)
}

// tidy gives a source the line ends that the editor has.
func tidy(source string) string { return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source) }

// saved lists the programs for a kind of puzzle, the newest first.
func saved(s *shelf.Shelf, kind puzzle.Kind) (all []program) {
	for key, stored := range s.All(shelf.Programs) {
		if p, ok := parseProgram(stored); ok && p.kind == kind {
			p.id = strings.TrimPrefix(key, shelf.Programs)
			all = append(all, p)
		}
	}
	slices.SortFunc(all, func(a, b program) int { return cmp.Or(b.changed-a.changed, strings.Compare(a.id, b.id)) })
	return all
}

// edited saves another source. If another tab has changed the program meanwhile, each keeps its own.
func (p program) edited(source string, s *shelf.Shelf, clock browser.Clock) program {
	if stored, ok := parseProgram(s.Get(shelf.Programs + p.id)); p.id == "" || ok && stored.source != p.source {
		p.id = browser.NewID(clock)
	}
	p.source, p.changed = source, clock.Now()
	s.Set(shelf.Programs+p.id, p.text())
	return p
}

//go:embed starters
var starterFiles embed.FS

// A starter is a program to start from, for each puzzle and language.
type starter struct {
	file        string
	name, about text.Key
}

var starters = [...]starter{
	{"reading", "code.starter.reading", "code.starter.reading.about"},
	{"wrong", "code.starter.wrong", "code.starter.wrong.about"},
	{"right", "code.starter.right", "code.starter.right.about"},
}

// starterComments stand in the starters' files by their keys.
var starterComments = []text.Key{
	"code.note.letters", "code.note.jump", "code.note.cells", "code.note.gates",
	"code.note.mark", "code.note.rest", "code.note.bound", "code.note.backtrack", "code.note.queue",
}

func (s starter) program(kind puzzle.Kind, language Language) program {
	source, _ := starterFiles.ReadFile("starters/" + string(kind) + "-" + s.file + extensions[language]) // a test runs each
	var comments []string
	for _, key := range starterComments {
		comments = append(comments, "{"+string(key)+"}", text.Say(key))
	}
	return program{kind: kind, language: language, name: text.Say(s.name), source: strings.NewReplacer(comments...).Replace(string(source))}
}
