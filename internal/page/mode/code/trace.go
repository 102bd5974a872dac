package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/replay"
	"github.com/hopblast/hopblast/solver/grid"
)

// A trace is what a program drew, and in Python the lines that it ran.
type trace struct {
	events  []event
	lines   []line
	printed []string // the rest of standard error
	strays  int      // lines that were meant to draw, but name no cell of the board
	sticks  int      // the most that a label may give, or -1 if the puzzle has no layers
	layered bool     // some label gives the sticks

	drawn     *picture.Trace // at drawnStep, since one frame asks for it many times
	drawnStep int

	tooLong bool // a path was, and is left out
}

// An event is "visit ROW COL [label]" or "path ROW COL ROW COL …" on standard error.
type event struct {
	at   int // its line there, from 0
	cell grid.Cell
	// rest is a visit's label, or all the numbers of a path. A run may have 200,000 events, so they keep to the text.
	rest   string
	isPath bool
}

// A line is one of the program's, just before it ran.
type line struct {
	number    int
	events    int // that had been drawn by then
	variables []string
}

const (
	longestLabel = 8
	longestPath  = 10_000 // in steps: every cell of the largest map. Drawing one that crosses itself more takes seconds.
	mostPrinted  = 1000   // lines
)

// parseTrace takes, for each line that was run: its number, the lines of standard error so far, and each variable, with tabs between.
func parseTrace(standardError, lines string, p puzzle.Puzzle, draws bool) (t trace) {
	g, at := p.Grid(), -1
	t.sticks = -1
	if p.Kind == puzzle.Island && slices.Contains(replay.Views(p), replay.Layers) {
		t.sticks = replay.MostSticks(g)
	}
	for said := range strings.SplitSeq(standardError, "\n") {
		at++
		switch word, rest := cutWord(said); {
		case word == "visit" || word == "path":
			if draws {
				t.add(event{at: at, rest: rest, isPath: word == "path"}, g)
			}
		case word != "" && len(t.printed) < mostPrinted:
			t.printed = append(t.printed, said)
		}
	}
	for step := range strings.Lines(lines) {
		fields := strings.Split(strings.TrimSuffix(step, "\n"), "\t")
		if len(fields) < 2 {
			continue
		}
		number, _ := strconv.Atoi(fields[0])
		written, _ := strconv.Atoi(fields[1])
		events, _ := slices.BinarySearchFunc(t.events, written, func(e event, at int) int { return cmp.Compare(e.at, at) })
		t.lines = append(t.lines, line{number, events, fields[2:]})
	}
	return t
}

func (t *trace) add(e event, g puzzle.Grid) {
	var ok bool
	if e.isPath {
		var steps int
		if _, steps, ok = parsePath(e.rest, g); steps > longestPath {
			t.tooLong = true
			return
		}
	} else {
		e.cell, e.rest, ok = cutCell(e.rest, g)
	}
	if ok {
		t.events = append(t.events, e)
		_, _, named := e.state(t.sticks)
		t.layered = t.layered || named
	} else {
		t.strays++
	}
}

// state reads a label that is two whole numbers: the days, and at most so many sticks.
func (e event) state(mostSticks int) (s replay.State, days int, named bool) {
	s = replay.State{Cell: e.cell, Layer: replay.AllLayers}
	first, rest := cutWord(e.rest)
	if e.isPath || mostSticks < 0 || rest == "" {
		return s, 0, false
	}
	days, noDays := strconv.Atoi(first)
	sticks, noSticks := strconv.Atoi(strings.TrimSpace(rest))
	if noDays != nil || noSticks != nil || sticks < 0 || sticks > mostSticks {
		return s, 0, false
	}
	return replay.State{Cell: e.cell, Layer: sticks}, days, true
}

func cutWord(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	for i := range len(s) {
		if s[i] <= ' ' {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

func cutCell(s string, g puzzle.Grid) (cell grid.Cell, rest string, ok bool) {
	rowText, rest := cutWord(s)
	colText, rest := cutWord(rest)
	row, _ := strconv.Atoi(rowText)
	col, _ := strconv.Atoi(colText)
	cell = grid.Cell{Row: row - 1, Col: col - 1}
	return cell, rest, g.Has(cell)
}

// parsePath gives up once the path is too long.
func parsePath(numbers string, g puzzle.Grid) (path []grid.Cell, steps int, ok bool) {
	for ok = true; ok && (path == nil || numbers != "") && steps <= longestPath; {
		var cell grid.Cell
		cell, numbers, ok = cutCell(numbers, g)
		if path != nil && ok {
			steps += max(puzzle.Jump(path[len(path)-1], cell), 1)
		}
		path = append(path, cell)
	}
	return path, steps, ok
}

// length counts the steps of the replay: the lines if they were traced, and else the events.
func (t trace) length() int { return cmp.Or(len(t.lines), len(t.events)) }

// at returns what had been drawn at a step, counted from 1.
func (t *trace) at(step int, g puzzle.Grid) picture.Trace {
	if t.drawn == nil || t.drawnStep != step {
		t.drawn, t.drawnStep = new(t.after(step, g)), step
	}
	return *t.drawn
}

func (t trace) after(step int, g puzzle.Grid) picture.Trace {
	step = min(step, t.length())
	if len(t.lines) > 0 && step > 0 {
		step = t.lines[step-1].events
	}
	drawn, seen := picture.Trace{Labels: map[grid.Cell]string{}, Days: map[replay.State]int{}}, make([]bool, g.Rows()*g.Cols())
	for i, e := range slices.Backward(t.events[:step]) {
		state, days, named := e.state(t.sticks)
		if old, known := drawn.Days[state]; named && (!known || days < old) {
			drawn.Days[state] = days
		}
		switch at := e.cell.Row*g.Cols() + e.cell.Col; {
		case e.isPath && drawn.Path == nil:
			drawn.Path, _, _ = parsePath(e.rest, g)
		case !e.isPath && !seen[at]:
			label := []rune(strings.Join(strings.Fields(e.rest), " "))
			seen[at], drawn.Labels[e.cell] = true, string(label[:min(len(label), longestLabel)])
			if i == step-1 {
				drawn.Latest = &state
			}
		}
	}
	return drawn
}
