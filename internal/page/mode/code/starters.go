package code

import (
	"embed"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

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
	"code.note.most", "code.note.later", "code.note.matters", "code.note.flat", "code.note.wave", "code.note.spare",
}

func (s starter) program(kind puzzle.Kind, language *Language) program {
	source, _ := starterFiles.ReadFile("starters/" + string(kind) + "-" + s.file + language.Extensions[0]) // a test runs each
	var comments []string
	for _, key := range starterComments {
		comments = append(comments, "{"+string(key)+"}", text.Say(key))
	}
	return program{hold: &store.Hold{}, kind: kind, language: language, source: strings.NewReplacer(comments...).Replace(string(source))}
}
