package homework

import (
	"cmp"
	"slices"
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
		m.Scored, m.Score, m.Best, right = legal && finished, g.Cost(), t.Best.Answer, g.Cost() == t.Best.Answer
	case q.IsTask():
		var drawn puzzle.Puzzle
		drawn, legal = Redraw(t.Puzzle, e.Numbers)
		right = legal && q.Formula.On(drawn, budget(1500, pause)).Satisfies(q.Formula.Relation)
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

// mostCodes is the most that are marked at once.
const mostCodes = 1000

// A Table is a class's marks.
type Table struct {
	Tasks    []string // their titles, which only a lesson's have
	Rows     []Row    // in the order of their names
	Problems []string
}

// A Row is one hand-in.
type Row struct {
	HandIn
	Marks []Mark
	Right int
	Twice bool // another row has the name
}

// MarkAll marks every code in a text. No code can spoil the marks of another.
func (a Assignment) MarkAll(pasted string, pause func() bool) (t Table, err error) {
	paper, err := a.PaperFor("", pause)
	if err != nil {
		return t, err
	}
	for _, task := range paper.Tasks {
		t.Tasks = append(t.Tasks, task.Title)
	}
	for _, h := range t.sift(Find(pasted), a.ID) {
		if !pause() {
			break
		}
		if a.PerName {
			if paper, err = a.PaperFor(h.Name, pause); err != nil {
				return t, err
			}
		}
		row := Row{HandIn: h}
		for i, task := range paper.Tasks {
			row.Marks = append(row.Marks, task.Mark(h.Entries[i], pause))
			if row.Marks[i].Verdict == Right {
				row.Right++
			}
		}
		t.Rows = append(t.Rows, row)
	}
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) })
	for i := 1; i < len(t.Rows); i++ {
		if before, row := &t.Rows[i-1], &t.Rows[i]; NameKey(before.Name) == NameKey(row.Name) {
			if !before.Twice {
				t.Problems = append(t.Problems, text.Say("homework.nameTwice", "name", before.Name))
			}
			before.Twice, row.Twice = true, true
		}
	}
	return t, nil
}

// sift returns the hand-ins that are to be marked, and names each of the others.
func (t *Table) sift(found []Found, assignment uint32) (handIns []HandIn) {
	if len(found) > mostCodes {
		t.Problems = []string{text.Say("homework.manyCodes", "limit", mostCodes)}
		return nil
	}
	seen := map[string]bool{}
	for _, f := range found {
		var trouble string
		switch {
		case f.Newer:
			trouble = "newer"
		case f.Damaged || f.Assignment == assignment && len(f.Entries) != len(t.Tasks):
			trouble = "damaged"
		case f.Assignment != assignment:
			trouble = "elsewhere"
		case seen[f.Code]:
			trouble = "again"
		default:
			seen[f.Code], handIns = true, append(handIns, f.HandIn)
			continue
		}
		t.Problems = append(t.Problems, text.Say("homework.problem",
			"line", f.Line, "who", cmp.Or(f.Name, string([]rune(f.Code + "            ")[:12])+"…"), "trouble", trouble))
	}
	return handIns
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
