package text

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Narrow turns the full-width letters, digits, signs and space of a Chinese keyboard into those of the same keys in English.
func Narrow(typed string) string {
	if !strings.Contains(typed, "\xe3") && !strings.Contains(typed, "\xef") {
		return typed // They all start with one of these bytes. Map would add a tenth to the time of a judge's file.
	}
	if !utf8.ValidString(typed) {
		return typed // Map would hide the bytes by which a reader names the cause.
	}
	return strings.Map(func(char rune) rune {
		switch {
		case '！' <= char && char <= '～':
			return char - '！' + '!'
		case char == '\u3000':
			return ' '
		case char == '。':
			return '.'
		case char == '、':
			return ','
		case char == '￥':
			return '$'
		}
		return char
	}, typed)
}

// ReadNumber reads a whole number as people type it, with or without one of the usual marks between its thousands.
func ReadNumber(typed string) (n int, ok bool) {
	typed = strings.TrimSpace(Narrow(typed))
	for _, mark := range []string{",", ".", " ", "\u00a0", "\u202f"} {
		if n, err := strconv.Atoi(strings.ReplaceAll(typed, mark, "")); err == nil {
			return n, !strings.Contains(typed, mark) || grouped(n, mark) == typed
		}
	}
	return 0, false
}
