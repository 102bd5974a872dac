package rows

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// A Span is a stretch of a text: all of it, a line, or a field. Lines are counted only when an error needs them.
// At four words, a Span stays in registers; a fifth would slow reading badly.
type Span struct {
	source     string
	start, end int
}

func (s Span) String() string { return s.source[s.start:s.end] }

// Len returns the span's size in bytes.
func (s Span) Len() int { return s.end - s.start }

// From returns the span without its first bytes.
func (s Span) From(offset int) Span {
	s.start += offset
	return s
}

func (s Span) cut(length, skip int) (head, rest Span) {
	head = s
	head.end = s.start + length
	return head, s.From(length + skip)
}

// Line cuts off the first line, which may be blank.
func (s Span) Line() (line, rest Span) {
	if length := strings.IndexByte(s.String(), '\n'); length >= 0 {
		return s.cut(length, 1)
	}
	return s.cut(s.Len(), 0)
}

// FilledLine cuts off the first line that is not blank. The line is empty when there is none.
func (s Span) FilledLine() (line, rest Span) {
	for line, rest = s.Line(); line.IsBlank(); line, rest = rest.Line() {
		if rest.Len() == 0 {
			return rest, rest
		}
	}
	return line, rest
}

// Field cuts off the first run of characters between separators, on any line. The field is empty when there is none.
func (s Span) Field() (field, rest Span) {
	s = s.From(s.Len() - len(strings.TrimLeftFunc(s.String(), isSeparator)))
	if length := strings.IndexFunc(s.String(), isSeparator); length >= 0 {
		return s.cut(length, 0)
	}
	return s.cut(s.Len(), 0)
}

func (s Span) Fields() iter.Seq[Span] {
	return func(yield func(Span) bool) {
		for field, rest := s.Field(); field.Len() > 0 && yield(field); {
			field, rest = rest.Field()
		}
	}
}

// IsBlank reports whether the span holds only separators.
func (s Span) IsBlank() bool { return strings.TrimLeftFunc(s.String(), isSeparator) == "" }

// Width counts the characters that are not separators.
func (s Span) Width() int {
	width := 0
	for _, char := range s.String() {
		if !isSeparator(char) {
			width++
		}
	}
	return width
}

// Number reads a span of digits. One too large for an int32 gives the largest.
func (s Span) Number() (value int, ok bool) {
	if s.Len() == 0 || strings.TrimLeft(s.String(), "0123456789") != "" {
		return 0, false
	}
	number, _ := strconv.ParseInt(s.String(), 10, 32)
	return int(number), true
}

// Blame faults the span's first character, with a message of the catalogue.
func (s Span) Blame(cause text.Key, values ...any) *grid.Error {
	before := s.source[:s.start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(s.source[lineStart:], "\n")
	return &grid.Error{
		Line:   strings.Count(before, "\n") + 1,
		Column: utf8.RuneCountInString(before[lineStart:]) + 1,
		Cause:  text.Say(cause, values...),
		Text:   line,
	}
}

// BlameLine faults the whole line on which the span starts.
func (s Span) BlameLine(cause text.Key, values ...any) *grid.Error {
	err := s.Blame(cause, values...)
	err.Column = 0
	return err
}

// columnBreaks end a spreadsheet's cell, so two of them in a row enclose an empty one.
const columnBreaks = "\t,;"

// isSeparator accepts column breaks, the quotes of CSV and Markdown, and every kind of space, visible or not.
func isSeparator(char rune) bool {
	switch char {
	case ',', ';', '"', '`', '\u200b', '\ufeff':
		return true
	}
	return unicode.IsSpace(char)
}

// Excerpt returns as much of the span as is fit to quote in a message.
func (s Span) Excerpt() string {
	const most = 20
	text := s.String()
	chars := []rune(text[:min(len(text), most*utf8.UTFMax)])
	return string(chars[:min(len(chars), most)])
}
