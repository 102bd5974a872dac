package homework

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

// A Verdict is how one task went.
type Verdict int

// The verdicts. Only Right earns the mark.
const (
	Untried Verdict = iota
	Unfinished
	Illegal
	Wrong
	Shown // the answer was looked at first
	Right
)

var verdictNames = [...]text.Key{
	"homework.untried", "homework.unfinished", "homework.illegal",
	"homework.wrong", "homework.shown", "homework.right",
}

func (v Verdict) String() string { return text.Say(verdictNames[v]) }

// A Mark is a verdict with its figures.
type Mark struct {
	Verdict      Verdict
	Scored       bool // Score is the game's total or the last reply, and Best what it should be
	Score, Best  int
	Hints, Tries int
}

// Mark replays an entry by the rules.
func (t Task) Mark(e Entry, pause func() bool) Mark {
	m := Mark{Hints: e.Hints}
	legal, finished, right := true, true, false
	switch q := t.Question; {
	case len(e.Numbers) == 0:
	case t.IsGame():
		var g game.Game
		g, legal = Replay(t.Puzzle, e.Numbers)
		finished = Finished(g)
		m.Scored, m.Score, m.Best = legal && finished, g.Cost(), t.Best.Answer
		right = m.Score == m.Best
	case q.IsTask():
		var drawn puzzle.Puzzle
		drawn, legal = Redraw(t.Puzzle, e.Numbers)
		right = legal && q.Formula.On(drawn, budget(1500, pause)).Satisfies(q.Formula.Relation)
	case q.Choices != nil:
		m.Tries, right = 1, e.Numbers[0] == q.Answer
	default:
		m.Scored, m.Score, m.Best, m.Tries = true, e.Numbers[len(e.Numbers)-1], q.Answer, len(e.Numbers)
		right = m.Score == m.Best
	}
	switch {
	case !legal:
		m.Verdict = Illegal
	case e.SawAnswer && (right || !t.IsGame()):
		m.Verdict = Shown
	case len(e.Numbers) == 0:
	case !finished:
		m.Verdict = Unfinished
	case right:
		m.Verdict = Right
	default:
		m.Verdict = Wrong
	}
	return m
}

// MostCodes is the most that one class may have.
const MostCodes = 1000

// A Table is a class's marks.
type Table struct {
	Tasks    []string // their titles, which only a lesson's have
	Rows     []Row    // one for each name
	Problems []Problem
}

// A Row is a pupil's last hand-in.
type Row struct {
	Found
	Marks    []Mark
	Right    int
	Replaces int // earlier ones
}

// A Problem says why a code is not marked.
type Problem struct{ Code, Text string }

// MarkAll marks codes that are in the order of their arrival. No code can spoil the marks of another.
func (a Assignment) MarkAll(codes []Found, pause func() bool) (t Table, err error) {
	paper, err := a.PaperFor("", pause)
	if err != nil {
		return t, err
	}
	for _, task := range paper.Tasks {
		t.Tasks = append(t.Tasks, task.Title)
	}
	for _, row := range t.sift(codes, a.ID) {
		if !pause() {
			break
		}
		if a.PerName {
			if paper, err = a.PaperFor(row.Name, pause); err != nil {
				t.Problems = append(t.Problems, Problem{row.Code, row.Name + ": " + err.Error()})
				continue
			}
		}
		for i, task := range paper.Tasks {
			row.Marks = append(row.Marks, task.Mark(row.Entries[i], pause))
			if row.Marks[i].Verdict == Right {
				row.Right++
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t, nil
}

// sift returns the rows that are to be marked, and names each code that cannot be.
func (t *Table) sift(codes []Found, assignment uint32) (rows []Row) {
	seen, rowOf := map[string]bool{}, map[string]int{}
	for _, f := range codes {
		if seen[f.Code] {
			continue
		}
		seen[f.Code] = true
		var trouble string
		switch at, known := rowOf[strings.ToLower(f.Name)]; {
		case f.Newer:
			trouble = "newer"
		case f.Damaged || f.Assignment == assignment && len(f.Entries) != len(t.Tasks):
			trouble = "damaged"
		case f.Assignment != assignment:
			trouble = "elsewhere"
		case known:
			rows[at] = Row{Found: f, Replaces: rows[at].Replaces + 1}
		default:
			rowOf[strings.ToLower(f.Name)] = len(rows)
			rows = append(rows, Row{Found: f})
		}
		if trouble != "" {
			who := cmp.Or(f.Name, fmt.Sprintf("%.12s…", f.Code))
			t.Problems = append(t.Problems, Problem{f.Code, text.Say("homework.problem", "who", who, "trouble", trouble)})
		}
	}
	return rows
}

// RightAt counts those who got a task right.
func (t Table) RightAt(task int) (count int) {
	for _, row := range t.Rows {
		if row.Marks[task].Verdict == Right {
			count++
		}
	}
	return count
}

// Worst lists the tasks that the fewest got right, unless everyone got everything right.
func (t Table) Worst() (tasks []int) {
	least := len(t.Rows)
	for task := range t.Tasks {
		if right := t.RightAt(task); right < least {
			least, tasks = right, []int{task}
		} else if right == least && tasks != nil {
			tasks = append(tasks, task)
		}
	}
	return tasks
}
