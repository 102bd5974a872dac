// Package homework holds an assignment, the code in which a pupil hands it in, and the marking of a class's codes.
// docs/link-format.md describes the two formats.
package homework

import (
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

// MostPuzzles is the most that an assignment has.
const MostPuzzles = 20

// An Assignment is a lesson, or chosen puzzles, or an order for new ones.
type Assignment struct {
	ID      uint32 // a checksum of the text that it was read from
	Title   string
	Lesson  string // its Markdown, as [lesson.Stored] reads it
	Ours    string // the ID of that lesson, if it is one of the site's, which pupils may read in their own language
	Puzzles []puzzle.Puzzle
	// Order has a seed even if it is for no puzzles, so that the same homework set twice has two IDs.
	Order   worksheet.Order
	PerName bool
}

const heading, mostBytes = "hopblast homework ", 200_000

// assignmentJSON is version 2. Fields may be added, since a reader ignores those that it does not know.
type assignmentJSON struct {
	Title   string      `json:"title,omitempty"`
	Seed    int         `json:"seed"`
	Lesson  string      `json:"lesson,omitempty"`
	Ours    string      `json:"ours,omitempty"`
	Puzzles []string    `json:"puzzles,omitempty"` // records
	Kind    puzzle.Kind `json:"kind,omitempty"`
	Level   int         `json:"level,omitempty"`
	Count   int         `json:"count,omitempty"`
	PerName bool        `json:"perName,omitempty"`
}

// Text writes the assignment for [Parse].
func (a Assignment) Text() string {
	j := assignmentJSON{Title: a.Title, Seed: a.Order.Seed, Lesson: a.Lesson, Ours: a.Ours}
	for _, p := range a.Puzzles {
		j.Puzzles = append(j.Puzzles, record.Record{Puzzle: p}.Text())
	}
	if o := a.Order; o.Count > 0 {
		j.Kind, j.Level, j.Count, j.PerName = o.Kind, o.Level, o.Count, a.PerName
	}
	var written strings.Builder
	e := json.NewEncoder(&written)
	e.SetEscapeHTML(false) // Markdown is full of >
	_ = e.Encode(j)        // nothing in it can fail
	return heading + "2\n" + written.String()
}

func version1(f record.Fields) assignmentJSON {
	j := assignmentJSON{
		Title: f["title"], Seed: f.Int("seed"), Lesson: f["lesson"],
		Kind: puzzle.Kind(f["kind"]), Level: f.Int("level"), Count: f.Int("count"), PerName: f["per-name"] == "true",
	}
	for i := 0; f["puzzle/"+strconv.Itoa(i)] != ""; i++ {
		j.Puzzles = append(j.Puzzles, f["puzzle/"+strconv.Itoa(i)])
	}
	return j
}

// Parse reads an assignment of either version. Any error is one of package record's.
func Parse(written string) (a Assignment, err error) {
	first, rest, _ := strings.Cut(written, "\n")
	var j assignmentJSON
	switch {
	case !strings.HasPrefix(first, heading) || len(written) > mostBytes:
		return a, record.ErrDamaged
	case first == heading+"1":
		j = version1(record.ParseFields(rest))
	case first != heading+"2":
		return a, record.ErrNewer
	case json.Unmarshal([]byte(rest), &j) != nil:
		return a, record.ErrDamaged
	}
	a = Assignment{ID: crc32.ChecksumIEEE([]byte(written)), Title: j.Title, Lesson: j.Lesson, Ours: j.Ours, PerName: j.PerName}
	a.Order = worksheet.Order{Kind: j.Kind, Level: j.Level, Count: j.Count, Seed: j.Seed, NoRepeats: true}
	for _, chosen := range j.Puzzles {
		r, err := record.Parse(chosen)
		if err != nil || !Fits(r.Puzzle) {
			return a, cmp.Or(err, record.ErrDamaged)
		}
		a.Puzzles = append(a.Puzzles, r.Puzzle)
	}
	tasks := a.Order.Count + len(a.Puzzles)
	isLesson, isPuzzles := a.Lesson != "", tasks > 0
	if !validOrder(a.Order) || tasks > MostPuzzles || isLesson == isPuzzles {
		return a, record.ErrDamaged
	}
	return a, nil
}

func validOrder(o worksheet.Order) bool {
	if o.Count == 0 {
		return true
	}
	known := o.Kind == puzzle.Boggle || o.Kind == puzzle.Island
	return known && 0 < o.Count && o.Count <= MostPuzzles && 0 <= o.Level && o.Level < len(worksheet.Levels)
}

// Fits reports whether a puzzle can be chosen: it has a question, and is not too large to play.
func Fits(p puzzle.Puzzle) bool {
	return p.Questions() > 0 && p.Grid().Rows()*p.Grid().Cols() <= lesson.MostCells
}

const MostNameBytes = 120

// CleanName has no control characters, and single spaces between its words.
func CleanName(typed string) string {
	name := strings.Join(strings.FieldsFunc(typed, func(char rune) bool {
		return unicode.IsSpace(char) || unicode.In(char, unicode.Cc, unicode.Bidi_Control)
	}), " ")
	return strings.TrimSpace(strings.ToValidUTF8(name[:min(len(name), MostNameBytes)], ""))
}

// NameKey is the same for a name in capitals or without.
func NameKey(name string) uint32 { return crc32.ChecksumIEEE([]byte(strings.ToLower(CleanName(name)))) }

// A Paper is what one pupil is to do.
type Paper struct {
	Lesson lesson.Lesson // without steps, unless the assignment is one
	Tasks  []Task
}

// A Task is a puzzle to play or, if its question has a text, a step of the lesson.
type Task struct {
	Puzzle   puzzle.Puzzle
	Best     methods.Outcome
	Step     int // the place that it is done in, from 0
	Title    string
	Question lesson.Question
}

// IsGame reports whether the task is a puzzle to play.
func (t Task) IsGame() bool { return t.Question.Text == nil }

// budget returns a pause that also stops after so many slices.
func budget(slices int, pause func() bool) func() bool {
	return func() bool {
		slices--
		return slices > 0 && pause()
	}
}

// PaperFor works out a pupil's tasks and their answers. An error says why the assignment cannot be marked.
func (a Assignment) PaperFor(name string, pause func() bool) (paper Paper, err error) {
	if a.Lesson != "" {
		return lessonPaper(a.Lesson, pause)
	}
	order := a.Order
	if a.PerName {
		order.Seed = int((uint32(order.Seed) ^ NameKey(name)) % 1_000_000_000)
	}
	for i, p := range append(slices.Clone(a.Puzzles), worksheet.Puzzles(order)...) {
		best := methods.Best(p, budget(300, pause))
		if best.GaveUp || best.Answer == methods.Impossible {
			return paper, errors.New(text.Say("homework.unfit", "number", i+1, "hard", best.GaveUp))
		}
		paper.Tasks = append(paper.Tasks, Task{Puzzle: p, Best: best, Step: i})
	}
	return paper, nil
}

func lessonPaper(source string, pause func() bool) (paper Paper, err error) {
	checked := lesson.Check(lesson.Stored(source), pause)
	if f := checked.Refusal(); f != nil {
		return paper, errors.New(text.Say("homework.faultyLesson", "line", f.Line, "cause", f.Cause))
	}
	paper.Lesson = checked.Lesson
	for i, step := range paper.Lesson.Steps {
		if step.Question.Text != nil {
			paper.Tasks = append(paper.Tasks, Task{Puzzle: step.Puzzle, Step: i, Title: step.Title, Question: step.Question})
		}
	}
	if paper.Tasks == nil {
		return paper, errors.New(text.Say("homework.noQuestions"))
	}
	return paper, nil
}
