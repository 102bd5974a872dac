// Package verdict marks a program's output as a judge would, for `hopblast check` and for the page.
package verdict

import (
	"strconv"
	"strings"
)

// Impossible is the judge's line when there is no path.
const Impossible = "IMPOSSIBLE"

// A Mark is the verdict on one line.
type Mark int

const (
	Undecided Mark = iota // the right answer is not yet proven, and this one may be it
	Right
	Wrong
	Malformed
	Missing
)

// Lines returns a program's answers. Judges overlook blank lines and spaces around an answer, so these are dropped.
func Lines(output string) (lines []string) {
	for _, line := range strings.FieldsFunc(strings.TrimPrefix(output, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Of marks line i against the judge's line: a number, IMPOSSIBLE, a range such as "41..43", or "" while nothing is known.
func Of(lines []string, i int, want string) Mark {
	if i >= len(lines) {
		return Missing
	}
	got, err := strconv.Atoi(lines[i])
	if lines[i] != Impossible && (err != nil || lines[i] != strconv.Itoa(got)) {
		return Malformed
	}
	lowText, highText, unproven := strings.Cut(want, "..")
	low, _ := strconv.Atoi(lowText)
	high, _ := strconv.Atoi(highText)
	switch {
	case lines[i] == want:
		return Right
	case want == "", unproven && err == nil && low <= got && got <= high:
		return Undecided
	}
	return Wrong
}
