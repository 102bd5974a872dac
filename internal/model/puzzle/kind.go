package puzzle

import (
	"io"
	"strings"
)

// A Kind is one of the puzzles, by the name that it has in commands, links and saved work.
type Kind string

// A Format is how one kind of puzzle is written down.
type Format struct {
	// HasWords is true if a puzzle is one grid with a question for each word. Otherwise each grid is a question.
	HasWords bool
	// Read and Write are for judge input.
	Read  func(io.Reader) (Puzzle, error)
	Write func(Puzzle) string
	// Valid takes only a grid as Read leaves it, and so refuses what Read would tidy, such as lower case.
	Valid func(Grid) bool
}

var formats = map[Kind]Format{}

// Define makes a kind of puzzle known to every reader and writer in the program. Call it as the program starts.
func Define(name Kind, format Format) Kind {
	formats[name] = format
	return name
}

func (k Kind) Defined() bool { return formats[k].Read != nil }

func (k Kind) HasWords() bool { return formats[k].HasWords }

// Valid reports whether the kind is defined, and has such a grid.
func (k Kind) Valid(g Grid) bool { return k.Defined() && formats[k].Valid(g) }

// Read reads judge input.
func Read(kind Kind, input io.Reader) (Puzzle, error) {
	p, err := formats[kind].Read(input)
	p.Kind = kind
	return p, err
}

// ReadAtMost is Read for a text, and stops at the first word or map past a limit.
func ReadAtMost(kind Kind, input string, questions int) (Puzzle, error) {
	return Read(kind, limited{strings.NewReader(input), questions})
}

type limited struct {
	*strings.Reader
	questions int
}

// MostQuestions is what the solvers' readers ask for.
func (l limited) MostQuestions() int { return l.questions }

// JudgeInput writes the puzzle as [Read] reads it.
func (p Puzzle) JudgeInput() string { return formats[p.Kind].Write(p) }

// must is safe because every grid was either read by its solver's own rules or edited within them.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
