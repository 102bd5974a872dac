package boggle

import (
	"strings"

	"github.com/hopblast/hopblast/solver/internal/rows"
)

// readWords reads all that follows the board: the number of words, if given, and the words.
func readWords(text rows.Span, most int) ([]string, error) {
	if line, rest := text.FilledLine(); line.IsLabel() && !text.StartsOutput() {
		text = rest
	}
	countField, rest := text.Field()
	count, hasCount := countField.Number()
	if !hasCount {
		return readBareWords(text, most)
	}
	words := make([]string, 0, min(count, rest.Len()/2, most))
	for text = rest; !text.IsBlank(); {
		field, rest := text.Field()
		if len(words) == count && (text.StartsOutput() || text.IsAnswers(count)) {
			break
		}
		if startsOutputHeading(text) && field.IsHeading() {
			break
		}
		word, err := readWord(field, len(words), most)
		if err != nil {
			return nil, err
		}
		words, text = append(words, word), rest
	}
	if len(words) != count {
		return nil, countField.Blame("read.words.count", "count", countField.Excerpt(), "found", len(words))
	}
	return words, nil
}

func readBareWords(text rows.Span, most int) ([]string, error) {
	fields := 0
	for range text.Fields() {
		fields++
		if fields > most {
			break
		}
	}
	words := make([]string, 0, fields) // growing a list of millions would take several times its memory
	for !text.IsBlank() && !startsOutputHeading(text) {
		var line rows.Span
		line, text = text.FilledLine()
		before := len(words)
		for field := range line.Fields() {
			word, err := readWord(field, len(words), most)
			if err != nil {
				return nil, err
			}
			words = append(words, word)
		}
		if found := len(words) - before; found > 1 && found == line.Width() {
			return nil, line.BlameLine("read.words.spaced", "found", found)
		}
	}
	return words, nil
}

// startsOutputHeading tells the heading "Output" from the word OUTPUT.
func startsOutputHeading(text rows.Span) bool {
	if !text.StartsOutput() {
		return false
	}
	first, rest := text.Field()
	second, _ := rest.Field()
	return strings.ContainsFunc(first.String(), isNoLetter) || !second.IsAnswers(1)
}

// readWord reads one that comes after so many others.
func readWord(field rows.Span, others, most int) (string, error) {
	if others == most {
		return "", field.Blame("read.words.tooMany", "limit", most)
	}
	word := field.String()
	if at := strings.IndexFunc(word, isNoLetter); at >= 0 {
		return "", field.From(at).Refuse("read.words.letter")
	}
	if len(word) > MaxWord {
		return "", field.Blame("read.words.long", "letters", len(word), "limit", MaxWord)
	}
	return strings.ToUpper(word), nil
}

func isNoLetter(char rune) bool { return (char < 'A' || char > 'Z') && (char < 'a' || char > 'z') }
