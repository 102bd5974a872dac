package record

import (
	"encoding/json"
	"strconv"
	"strings"
)

// Fields are how the first two releases wrote all but puzzles. They are only read now.
type Fields map[string]string

// ParseFields reads lines of a name, a space and a quoted value. It leaves out any line that is damaged.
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

// Decode reads JSON, or else fields as if they were an object of strings.
func Decode(text string, value any) error {
	data := []byte(text)
	if !strings.HasPrefix(text, "{") {
		data, _ = json.Marshal(ParseFields(text)) // strings cannot fail
	}
	return json.Unmarshal(data, value)
}
