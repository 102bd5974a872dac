// Package homework holds an assignment, the code in which a pupil hands it in, and the marking of a class's codes.
// docs/link-format.md describes the two formats.
package homework

import (
	"cmp"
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
	"github.com/hopblast/hopblast/internal/teach/lessonfile"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

// MostPuzzles is the most that an assignment has.
const MostPuzzles = 20

// An Assignment is a lesson, or chosen puzzles, or an order for new ones.
type Assignment struct {
	ID      uint32 // a checksum of the text that it was read from
	Title   string
	Lesson  string // its Markdown
	Puzzles []puzzle.Puzzle
	// Order has a seed even if it is for no puzzles, so that the same homework set twice has two IDs.
	Order   worksheet.Order
	PerName bool
}

const heading, mostBytes = "hopblast homework ", 200_000

// Text writes the assignment for [Parse].
func (a Assignment) Text() string {
	f := record.Fields{"title": a.Title, "lesson": a.Lesson, "seed": strconv.Itoa(a.Order.Seed)}
	for i, p := range a.Puzzles {
		f["puzzle/"+strconv.Itoa(i)] = record.Record{Puzzle: p}.Text()
	}
	if o := a.Order; o.Count > 0 {
		f["kind"], f["level"], f["count"], f["per-name"] = string(o.Kind), strconv.Itoa(o.Level), strconv.Itoa(o.Count), strconv.FormatBool(a.PerName)
	}
	return heading + "1\n" + f.Text()
}

// Parse reads an assignment. Any error is one of package record's.
func Parse(written string) (a Assignment, err error) {
	first, rest, _ := strings.Cut(written, "\n")
	switch {
	case !strings.HasPrefix(first, heading) || len(written) > mostBytes:
		return a, record.ErrDamaged
	case first != heading+"1":
		return a, record.ErrNewer
	}
	f := record.ParseFields(rest)
	a = Assignment{ID: crc32.ChecksumIEEE([]byte(written)), Title: f["title"], Lesson: f["lesson"], PerName: f["per-name"] == "true"}
	a.Order = worksheet.Order{Kind: puzzle.Kind(f["kind"]), Level: f.Int("level"), Count: f.Int("count"), Seed: f.Int("seed"), NoRepeats: true}
	for i := 0; f["puzzle/"+strconv.Itoa(i)] != ""; i++ {
		r, err := record.Parse(f["puzzle/"+strconv.Itoa(i)])
		if err != nil || !Fits(r.Puzzle) {
			return a, cmp.Or(err, record.ErrDamaged)
		}
		a.Puzzles = append(a.Puzzles, r.Puzzle)
	}
	o := a.Order
	ordered := o.Count > 0 && (o.Kind == puzzle.Boggle || o.Kind == puzzle.Island) && 0 <= o.Level && o.Level < len(worksheet.Levels)
	if o.Count != 0 && !ordered || o.Count+len(a.Puzzles) > MostPuzzles || (a.Lesson == "") == (o.Count+len(a.Puzzles) == 0) {
		return a, record.ErrDamaged
	}
	return a, nil
}

// Fits reports whether a puzzle can be chosen: it has a question, and is not too large to play.
func Fits(p puzzle.Puzzle) bool {
	return p.Questions() > 0 && p.Grid().Rows()*p.Grid().Cols() <= lessonfile.MostCells
}

// MostNameBytes is the longest name.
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
	checked := lessonfile.Check(source, pause)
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
