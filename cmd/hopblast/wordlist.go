package main

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hopblast/hopblast/internal/model/words"
	"github.com/hopblast/hopblast/internal/text/english"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// readWordList returns the plain words of a file, sorted and each once, as a list for words.Rules.Find.
// It warns of all that it leaves out.
func readWordList(cmd *cobra.Command, name string) (string, error) {
	text, err := readText(name)
	if err != nil {
		return "", err
	}
	list := parseWordList(text)
	for _, skip := range list.skips {
		what := english.Count(skip.lines, "line")
		if list.sharesLines {
			what = english.Count(skip.entries, "word") + " on " + what
		}
		warn(cmd, "%s: skipped %s with %s, such as %.30q on line %d", name, what, skip.flaw, skip.first, skip.firstLine)
	}
	if list.withFlags > 0 {
		warn(cmd, "%s: read only the stem on %s with Hunspell flags: cat/S gives CAT, but not CATS",
			name, english.Count(list.withFlags, "line"))
	}
	if len(list.words) == 0 {
		return "", fmt.Errorf("%s holds no word of %d to %d letters from A to Z; write one word a line",
			name, words.MinLength, boggle.MaxWord)
	}
	slices.Sort(list.words)
	return strings.Join(slices.Compact(list.words), "\n") + "\n", nil
}

func readText(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, encoding.BOMOverride(transform.Nop)), grid.MaxInput+1))
	if len(text) > grid.MaxInput {
		return "", fmt.Errorf("%s is over the limit of %d MiB", name, grid.MaxInput>>20)
	}
	return string(text), err
}

type wordList struct {
	words       []string
	skips       []skip
	withFlags   int  // lines
	sharesLines bool // some line has several entries
}

// A skip counts the entries that have one flaw.
type skip struct {
	flaw, first         string
	firstLine, lastLine int
	entries, lines      int
}

// hunspellEntry is a stem, its flags, which may be numbers set apart by commas, and fields such as "po:noun".
var hunspellEntry = regexp.MustCompile(`^\s*([^\s/,;"]+)(/[^\s,]*(?:,\d+)*)?(?:\s+\w\w:\S*)*\s*$`)

func parseWordList(text string) (list wordList) {
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		if number == 1 && strings.Trim(line, "0123456789 \n") == "" {
			continue // the count of words
		}
		list.addLine(list.stemOf(line), number)
	}
	return list
}

// stemOf leaves any line that is no Hunspell entry as it is.
func (l *wordList) stemOf(line string) string {
	if !strings.ContainsAny(line, "/:") {
		return line
	}
	parts := hunspellEntry.FindStringSubmatch(line)
	if parts == nil {
		return line
	}
	if parts[2] != "" {
		l.withFlags++
	}
	return parts[1]
}

func (l *wordList) addLine(line string, number int) {
	const wrapping = " \u00a0\"[]" // with the quotes and brackets of CSV and JSON
	entries := 0
	for entry := range strings.FieldsFuncSeq(line, endsEntry) {
		entry = strings.Trim(entry, wrapping)
		if entry == "" {
			continue
		}
		entries++
		if flaw := flawOf(entry); flaw != "" {
			l.skip(flaw, entry, number)
		} else {
			l.words = append(l.words, strings.ToLower(entry))
		}
	}
	l.sharesLines = l.sharesLines || entries > 1
}

func (l *wordList) skip(flaw, entry string, line int) {
	i := slices.IndexFunc(l.skips, func(s skip) bool { return s.flaw == flaw })
	if i < 0 {
		i = len(l.skips)
		l.skips = append(l.skips, skip{flaw: flaw, first: entry, firstLine: line})
	}
	s := &l.skips[i]
	s.entries++
	if s.lastLine != line {
		s.lines, s.lastLine = s.lines+1, line
	}
}

// A space does not end an entry: "ice cream" is one, and no plain word.
func endsEntry(char rune) bool { return strings.ContainsRune("\n\t,;", char) }

var (
	tooShort = fmt.Sprintf("fewer than %d letters", words.MinLength)
	tooLong  = fmt.Sprintf("more than %d letters", boggle.MaxWord)
)

// flawOf says why no board can spell an entry, or gives "".
func flawOf(entry string) string {
	switch {
	case strings.ContainsFunc(entry, func(char rune) bool { return char <= unicode.MaxASCII && !unicode.IsLetter(char) }):
		return "a space, a digit or punctuation"
	case strings.ContainsFunc(entry, func(char rune) bool { return char > unicode.MaxASCII }):
		return "an accent or another character outside A to Z"
	case len(entry) < words.MinLength:
		return tooShort
	case len(entry) > boggle.MaxWord:
		return tooLong
	}
	return ""
}
