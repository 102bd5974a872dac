package record

import (
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/text/lean"
)

// Fields are named values, for what is stored beside a puzzle. A release passes over names that it does not know.
type Fields map[string]string

// Text writes a line for each field that is not empty: its name, a space, and its value in quotes.
func (f Fields) Text() string {
	var text []byte
	for _, name := range lean.Keys(f) {
		if f[name] != "" {
			text = append(strconv.AppendQuote(append(append(text, name...), ' '), f[name]), '\n')
		}
	}
	return string(text)
}

// ParseFields reads what [Fields.Text] wrote, and leaves out any line that is damaged.
func ParseFields(text string) Fields {
	f := Fields{}
	for line := range strings.SplitSeq(text, "\n") {
		name, quoted, _ := strings.Cut(line, " ")
		if value, err := strconv.Unquote(quoted); err == nil {
			f[name] = value
		}
	}
	return f
}

// Int returns a field as a number, or 0 if it is none.
func (f Fields) Int(name string) int {
	n, _ := strconv.Atoi(f[name])
	return n
}
