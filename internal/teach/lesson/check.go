package lesson

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of a lesson that a visitor wrote.
const (
	MostBytes   = 50_000
	MostSteps   = 30
	MostCells   = 2500 // of a board
	mostFigures = 300  // to work out, in all claims and questions
	mostSlices  = 500  // of about a millisecond
	deepest     = 12   // lists, quotations and emphasis within one another
)

// A Fault is what is wrong with one line.
type Fault struct {
	Line  int
	Cause string
	// Mild is for a number without a claim. Only the site's own lessons may not have one.
	Mild bool
}

func (f *Fault) Error() string { return fmt.Sprintf("%d: %s", f.Line, f.Cause) }

// Checked is as much of a lesson as could be read, and its faults in the order of their lines.
type Checked struct {
	Lesson Lesson
	Faults []Fault
}

// Refusal returns the first fault that keeps the lesson from being shown, or nil.
func (c Checked) Refusal() *Fault {
	if at := slices.IndexFunc(c.Faults, func(f Fault) bool { return !f.Mild }); at >= 0 {
		return &c.Faults[at]
	}
	return nil
}

// Read reads one of the site's own lessons, which has no limits but on the time that a build may take. An error starts with its line.
func Read(file []byte) (Lesson, error) {
	source, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	if err != nil {
		return Lesson{}, &Fault{Line: 1, Cause: err.Error()}
	}
	r := &reader{slicesLeft: 60_000, figuresLeft: math.MaxInt, pause: func() bool { return true }}
	l := r.read(string(source))
	if r.faults != nil {
		return l, &r.faults[0]
	}
	return l, nil
}

// Check reads a visitor's lesson, within the limits. It calls pause about every millisecond, which may stop it.
func Check(source string, pause func() bool) Checked {
	r := &reader{limited: true, slicesLeft: mostSlices, figuresLeft: mostFigures, pause: pause}
	l := r.read(source)
	slices.SortStableFunc(r.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return Checked{l, r.faults}
}

var versionMark = regexp.MustCompile(`^\s*<!-- *hopblast lesson (\d+) *-->[ \t]*\n?`)

const version = "1"

// Marked gives a lesson as a file or a link holds it, with the version of its format. A file without that is of version 1.
func Marked(source string) string { return "<!-- hopblast lesson " + version + " -->\n" + source }

// Tidy undoes [Marked], and what editors do to spaces and the ends of lines. The mark of a newer version stays.
func Tidy(file string) string {
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(strings.TrimPrefix(file, "\ufeff"))
	if mark := versionMark.FindStringSubmatch(source); mark != nil && mark[1] == version {
		return source[len(mark[0]):]
	}
	return source
}
