package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/text/lean"
)

// format fills in a message, in the part of ICU MessageFormat that the head of en.properties describes.
// count is what # stands for.
func format(message string, values []any, count int) string {
	var out strings.Builder
	for {
		at := strings.IndexAny(message, "{#'")
		if at < 0 {
			return out.String() + message
		}
		out.WriteString(message[:at])
		switch message[at] {
		case '{':
			var inside string
			inside, message = braced(message[at:])
			out.WriteString(argument(inside, values))
		case '#':
			out.WriteString(Number(count))
			message = message[at+1:]
		default:
			var quoted string
			quoted, message = unquote(message[at+1:])
			out.WriteString(quoted)
		}
	}
}

// unquote reads on from an apostrophe, which may be doubled, or open a quotation of the characters that are syntax.
func unquote(message string) (quoted, rest string) {
	if message != "" && strings.Contains("{}#", message[:1]) {
		quoted, rest, _ = strings.Cut(message, "'")
		return quoted, rest
	}
	return "'", strings.TrimPrefix(message, "'")
}

// braced splits a text that starts with a brace at the brace that closes it.
func braced(text string) (inside, rest string) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return text[1:i], text[i+1:]
		}
	}
	return text[1:], ""
}

func split(argument string) (name, form, wordings string) {
	name, rest, _ := strings.Cut(argument, ",")
	form, wordings, _ = strings.Cut(rest, ",")
	return strings.TrimSpace(name), strings.TrimSpace(form), wordings
}

// ValuesIn lists the values that a message takes.
func ValuesIn(message string) (names []string) {
	for at := strings.IndexByte(message, '{'); at >= 0; at = strings.IndexByte(message, '{') {
		var inside string
		inside, message = braced(message[at:])
		name, _, wordings := split(inside)
		names = append(names, name)
		for at := strings.IndexByte(wordings, '{'); at >= 0; at = strings.IndexByte(wordings, '{') {
			var wording string
			wording, wordings = braced(wordings[at:])
			names = append(names, ValuesIn(wording)...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func argument(inside string, values []any) string {
	name, form, wordings := split(inside)
	value := valueOf(name, values)
	count, _ := value.(int)
	switch form {
	case "number":
		return Number(count)
	case "plural":
		return format(choose(wordings, "="+strconv.Itoa(count), pluralForm(count)), values, count)
	case "select":
		return format(choose(wordings, lean.Sprint(value)), values, count)
	}
	return lean.Sprint(value)
}

func valueOf(name string, values []any) any {
	for i := 0; i+1 < len(values); i += 2 {
		if values[i] == name {
			return values[i+1]
		}
	}
	return "{" + name + "}"
}

// choose returns the first wording that has one of the labels, or else the last, which is "other".
func choose(wordings string, labels ...string) (wording string) {
	for at := strings.IndexByte(wordings, '{'); at >= 0; at = strings.IndexByte(wordings, '{') {
		label := strings.TrimSpace(wordings[:at])
		wording, wordings = braced(wordings[at:])
		for _, wanted := range labels {
			if label == wanted {
				return wording
			}
		}
	}
	return wording
}

// Number writes a count with its thousands marked.
func Number(n int) string { return grouped(n, Say("common.thousands")) }

func grouped(n int, mark string) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && n > 0; at -= 3 {
		digits = digits[:at] + mark + digits[at:]
	}
	return digits
}
