package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/solver/grid"
)

// A trace is what a program drew, and in Python the lines that it ran.
type trace struct {
	events  []event
	lines   []line
	printed []string // the rest of standard error
	strays  int      // lines that were meant to draw, but name no cell of the board
}

// An event is "visit ROW COL [label]" or "path ROW COL ROW COL …" on standard error.
type event struct {
	at     int // its line there, from 0
	cells  []grid.Cell
	isPath bool
	label  string
}

// A line is one of the program's, just before it ran.
type line struct {
	number    int
	events    int // that had been drawn by then
	variables []string
}

const longestLabel = 8

// parseTrace takes, for each line that was run: its number, the lines of standard error so far, and each variable, with tabs between.
func parseTrace(standardError, lines string, g puzzle.Grid) (t trace) {
	for at, said := range strings.Split(standardError, "\n") {
		switch words := strings.Fields(said); {
		case len(words) == 0:
		case words[0] != "visit" && words[0] != "path":
			t.printed = append(t.printed, said)
		default:
			if e, ok := parseEvent(words, g); ok {
				e.at = at
				t.events = append(t.events, e)
			} else {
				t.strays++
			}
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

func parseEvent(words []string, g puzzle.Grid) (e event, ok bool) {
	numbers := words[1:]
	e.isPath = words[0] == "path"
	if !e.isPath && len(numbers) > 2 {
		label := []rune(strings.Join(numbers[2:], " "))
		numbers, e.label = numbers[:2], string(label[:min(len(label), longestLabel)])
	}
	for pair := range slices.Chunk(numbers, 2) {
		cell := place.ParseCell(strings.Join(pair, "x"), g)
		if cell == nil {
			return e, false
		}
		e.cells = append(e.cells, *cell)
	}
	return e, len(e.cells) > 0
}

// length counts the steps of the replay: the lines if they were traced, and else the events.
func (t trace) length() int { return cmp.Or(len(t.lines), len(t.events)) }

// after returns what had been drawn at a step, counted from 1.
func (t trace) after(step int) picture.Trace {
	step = min(step, t.length())
	if len(t.lines) > 0 && step > 0 {
		step = t.lines[step-1].events
	}
	drawn := picture.Trace{Labels: map[grid.Cell]string{}}
	for _, e := range t.events[:step] {
		if e.isPath {
			drawn.Path, drawn.Latest = e.cells, nil
		} else {
			drawn.Labels[e.cells[0]], drawn.Latest = e.label, &e.cells[0]
		}
	}
	return drawn
}
