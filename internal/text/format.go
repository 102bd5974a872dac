package text

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// format fills in a message, in the part of ICU MessageFormat that the head of en.properties describes.
// count is what # stands for. It is "" except in the wordings of a plural, and then # is only itself.
func format(message string, values []any, count string) string {
	syntax := "{}#"
	if count == "" {
		syntax = "{}"
	}
	var out strings.Builder
	for {
		at := strings.IndexAny(message, "{#'")
		if at < 0 {
			return out.String() + message
		}
		out.WriteString(message[:at])
		var part string
		switch message[at] {
		case '{':
			part, message = braced(message[at:])
			part = argument(part, values)
		case '#':
			part, message = cmp.Or(count, "#"), message[at+1:]
		default:
			part, message = unquote(message[at+1:], syntax)
		}
		out.WriteString(part)
	}
}

// unquote reads on from an apostrophe, which may be doubled, or open a quotation if syntax follows it.
func unquote(message, syntax string) (quoted, rest string) {
	if message == "" || !strings.Contains(syntax, message[:1]) {
		return "'", strings.TrimPrefix(message, "'")
	}
	quoted, rest, _ = strings.Cut(message, "'")
	for strings.HasPrefix(rest, "'") {
		var more string
		more, rest, _ = strings.Cut(rest[1:], "'")
		quoted += "'" + more
	}
	return quoted, rest
}

// braced splits a text that starts with a brace at the brace that closes it.
func braced(text string) (inside, rest string) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			depth++
		case '}':
			depth--
		case '\'':
			_, after := unquote(text[i+1:], "{}#")
			i = len(text) - len(after) - 1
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

// ValuesIn lists the values that a message takes. One that follows a lone apostrophe is quoted, and so is none.
func ValuesIn(message string) (names []string) {
	for at := strings.IndexAny(message, "{'"); at >= 0; at = strings.IndexAny(message, "{'") {
		if message[at] == '\'' {
			_, message = unquote(message[at+1:], "{}")
			continue
		}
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
		return format(choose(wordings, "="+strconv.Itoa(count), pluralForm(count)), values, Number(count))
	case "select":
		return format(choose(wordings, fmt.Sprint(value)), values, "")
	}
	return fmt.Sprint(value)
}

func valueOf(name string, values []any) any {
	for i := 0; i+1 < len(values); i += 2 {
		if values[i] == name {
			return values[i+1]
		}
	}
	return "{" + name + "}"
}

// choose returns the wording of the first of the labels that has one, or else of "other".
func choose(wordings string, labels ...string) (chosen string) {
	labels = append(labels, "other")
	for at := strings.IndexByte(wordings, '{'); at >= 0 && len(labels) > 0; at = strings.IndexByte(wordings, '{') {
		rank := slices.Index(labels, strings.TrimSpace(wordings[:at]))
		var wording string
		wording, wordings = braced(wordings[at:])
		if rank >= 0 {
			chosen, labels = wording, labels[:rank]
		}
	}
	return chosen
}

// Number writes a count with its thousands marked.
func Number(n int) string { return grouped(n, Say("common.thousands")) }

func grouped(n int, mark string) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && digits[at-1] != '-'; at -= 3 {
		digits = digits[:at] + mark + digits[at:]
	}
	return digits
}
