package place

import (
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/grid"
)

// An Address is what follows the '#' of a URL: parts such as name=value, joined by '&'. That of my work is empty.
type Address string

// The names of the parts that say where an address leads. A link to a puzzle starts with the puzzle instead.
const (
	MyWork      = "my-work"
	Worksheet   = "worksheet"
	Puzzles     = "puzzles" // with a kind, and perhaps a level or a day
	Lessons     = "lessons"
	ToLesson    = "lesson"     // with the ID of one of ours, or the whole of a visitor's
	Write       = "write"      // perhaps with a draft
	Homework    = "homework"   // with an assignment, unless one is being set
	Marks       = "marks"      // with an assignment
	Grading     = "grading"    // with a gradebook, unless one is being begun
	Make        = "make"       // with a kind
	ToChallenge = "challenge"  // with a friend's game
	Problem     = "problem"    // with a kind
	Assignment  = "assignment" // with the kind that a program is to be written for
)

// The names of the parts that may follow a puzzle. A lesson has a step too, and Puzzles a level or a day.
const (
	startPart   = "start"
	viewPart    = "view"
	movesPart   = "moves"
	OwnPart     = "own" // the puzzle was drawn by whoever opens the link
	ProgramPart = "program"
	LevelPart   = "level"
	DayPart     = "day"
	StepPart    = "step"
)

// NewAddress returns an address of one part.
func NewAddress(name, value string) Address { return Address("").With(name, value) }

// AddressOf returns the address in a URL.
func AddressOf(url string) Address {
	_, fragment, _ := strings.Cut(url, "#")
	return Address(fragment)
}

// URL returns the address as a link into the site that is at another URL, without that one's query.
func (a Address) URL(site string) string {
	return site[:strings.IndexAny(site+"#", "?#")] + "#" + string(a)
}

// With adds a part. Its value must need no escaping.
func (a Address) With(name, value string) Address {
	return Address(strings.TrimPrefix(string(a)+"&"+strings.TrimSuffix(name+"="+value, "="), "&"))
}

// Get returns the value of a part, without the punctuation that a sentence may have left after a link.
func (a Address) Get(name string) (value string, found bool) {
	for part := range strings.SplitSeq(strings.TrimRight(string(a), ".,;:!?)]>"), "&") {
		if partName, value, _ := strings.Cut(part, "="); partName == name {
			return value, true
		}
	}
	return "", false
}

// Value is "" for a part that is not there.
func (a Address) Value(name string) string {
	value, _ := a.Get(name)
	return value
}

func (a Address) Has(name string) bool {
	_, found := a.Get(name)
	return found
}

// Int returns a part as a number, or -1 if it is none.
func (a Address) Int(name string) int {
	if n, err := strconv.Atoi(a.Value(name)); err == nil {
		return n
	}
	return -1
}

// CellText writes a cell for an address, counting from 1: row 2, column 3 is "2x3".
func CellText(c grid.Cell) string { return strconv.Itoa(c.Row+1) + "x" + strconv.Itoa(c.Col+1) }

// ParseCell undoes [CellText], and returns nil for anything but a cell of the grid.
func ParseCell(text string, g puzzle.Grid) *grid.Cell {
	rowText, colText, _ := strings.Cut(text, "x")
	row, _ := strconv.Atoi(rowText)
	col, _ := strconv.Atoi(colText)
	if cell := (grid.Cell{Row: row - 1, Col: col - 1}); g.Has(cell) {
		return &cell
	}
	return nil
}

// HoldsLesson reports whether the address has a visitor's lesson in it, and not just the name of one of ours.
func (a Address) HoldsLesson() bool { return strings.Contains(a.Value(ToLesson), ".") }
