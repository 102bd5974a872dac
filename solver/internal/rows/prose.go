package rows

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/text"
)

// IsHeading reports whether a line reads as prose: "Sample Input", "words:" or "Input".
// The last could also be a row of letters, so callers ask too whether it would fit as one.
func (s Span) IsHeading() bool {
	if strings.ContainsAny(s.String(), "*$") {
		return false
	}
	hasWord := false
	for field := range s.Fields() {
		hasWord = hasWord || startsWithWord(field.String())
	}
	if !hasWord {
		return false
	}
	first, rest := s.Field()
	return !rest.IsBlank() || s.IsLabel() || isCapitalised(first.String()) || isCaseless(first.String())
}

// AfterHeading drops the leading words of a heading that lost its line break.
func (s Span) AfterHeading() Span {
	for field, rest := s.Field(); field.IsHeading(); field, rest = s.Field() {
		s = rest
	}
	return s
}

// IsLabel reports whether a line announces what follows: "Words:", a spreadsheet's "sep=;" or Markdown's "```text".
func (s Span) IsLabel() bool {
	text := strings.TrimRightFunc(s.String(), isSeparator)
	return strings.HasSuffix(text, ":") || text == "sep=" || strings.HasPrefix(text, "```")
}

func startsWithWord(text string) bool {
	const shortestWord = 3
	return len(text)-len(strings.TrimLeftFunc(text, unicode.IsLetter)) >= shortestWord
}

func isCapitalised(word string) bool {
	first, size := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first) && strings.TrimLeftFunc(word[size:], unicode.IsLower) == ""
}

// isCaseless is true of Chinese, for one.
func isCaseless(word string) bool { return strings.ToUpper(word) == strings.ToLower(word) }

// outputHeadings are those of judges in the page's languages, word by word.
var outputHeadings = [][]string{
	{"output"}, {"sample", "output"}, {"example", "output"}, {"expected", "output"},
	{"salida"}, {"salida", "de", "ejemplo"}, {"ejemplo", "de", "salida"}, {"salida", "esperada"},
	{"输出"}, {"样例输出"}, {"输出样例"},
}

// StartsOutput reports whether the text goes on with a heading such as "Sample Output" and then an answer.
func (s Span) StartsOutput() bool {
	first, afterFirst := s.Field()
	return slices.ContainsFunc(outputHeadings, func(heading []string) bool {
		field, rest := first, afterFirst
		for _, word := range heading {
			if !strings.EqualFold(strings.TrimSuffix(field.String(), ":"), word) {
				return false
			}
			field, rest = rest.Field()
		}
		return field.isAnswer()
	})
}

// IsAnswers reports whether the text is just so many answers, as a judge prints them.
func (s Span) IsAnswers(count int) bool {
	for field := range s.Fields() {
		if count--; count < 0 || !field.isAnswer() {
			return false
		}
	}
	return count == 0
}

func (s Span) isAnswer() bool {
	_, isNumber := s.Number()
	return isNumber || strings.EqualFold(s.String(), "impossible")
}

// Refuse blames the span's first character for breaking a rule, and says what may have put it there.
func (s Span) Refuse(rule text.Key) error {
	char, size := utf8.DecodeRuneInString(s.String())
	switch {
	case char == 0, char == utf8.RuneError && size == 1:
		return s.Blame("read.notText", "rule", text.Say(rule))
	case char == '…':
		return s.Blame("read.ellipsis")
	}
	return s.Blame("read.stranger", "char", strconv.QuoteRune(char), "rule", text.Say(rule))
}
