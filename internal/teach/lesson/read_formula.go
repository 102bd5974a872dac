package lesson

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

var (
	operators = regexp.MustCompile("[-+<=>]")
	digits    = regexp.MustCompile("[0-9]+")
)

// parseFormula reads such as "best", "eager - best" or "steps:astar < steps:dijkstra".
func parseFormula(written string, kind puzzle.Kind) (f Formula, err error) {
	written = strings.ToLower(strings.Join(strings.Fields(text.Narrow(written)), ""))
	before := append([]string{"+"}, operators.FindAllString(written, -1)...)
	side := 0
	for i, name := range operators.Split(written, -1) {
		term, err := parseTerm(name, kind)
		if err != nil {
			return f, err
		}
		term.Sign = 1
		switch {
		case before[i] == "-":
			term.Sign = -1
		case before[i] == "+":
		case side == 1:
			return f, fault("lessonfile.threeSides", "formula", written)
		default:
			f.Relation, side = before[i], 1
		}
		term.Side = side
		f.Terms = append(f.Terms, term)
	}
	return f, nil
}

func parseTerm(written string, kind puzzle.Kind) (t Term, err error) {
	var numbers [4]int
	for i, number := range digits.FindAllString(written, len(numbers)) {
		numbers[i], err = strconv.Atoi(number)
		if err != nil {
			return t, fault("lessonfile.tooLarge", "number", number)
		}
	}
	cell := func(at int) grid.Cell { return grid.Cell{Row: numbers[at] - 1, Col: numbers[at+1] - 1} }
	method, isWork := strings.CutPrefix(written, "steps:")

	switch shape := digits.ReplaceAllString(written, "N"); {
	case shape == "N":
		return Term{Figure: Constant, Number: numbers[0]}, nil
	case shape == "best":
		return Term{Figure: Best}, nil
	case shape == "pack:N" && kind == puzzle.Island:
		if numbers[0] > island.MaxSticks {
			return t, fault("lessonfile.largePack", "most", island.MaxSticks)
		}
		return Term{Figure: Pack, Number: numbers[0]}, nil
	case shape == "cell:N,N" && kind == puzzle.Island:
		return Term{Figure: Holds, Cells: [2]grid.Cell{cell(0)}}, nil
	case shape == "jump:N,N:N,N" && kind == puzzle.Boggle:
		return Term{Figure: Jump, Cells: [2]grid.Cell{cell(0), cell(2)}}, nil
	case isWork:
		return Term{Figure: Work, Method: method}, checkMethod(method, kind)
	case checkMethod(method, kind) == nil:
		return Term{Figure: Answer, Method: method}, nil
	}
	own := "pack:STICKS, cell:ROW,COLUMN"
	if kind == puzzle.Boggle {
		own = "jump:ROW,COLUMN:ROW,COLUMN"
	}
	return t, fault("lessonfile.noFigure", "figure", written, "methods", methodIDs(kind), "others", own)
}

func checkMethod(id string, kind puzzle.Kind) error {
	if m, _ := methods.ByID(id); m.Kind != kind {
		return fault("lessonfile.noMethod", "method", id, "methods", methodIDs(kind))
	}
	return nil
}

func methodIDs(kind puzzle.Kind) string {
	var ids []string
	for _, m := range methods.For(kind) {
		ids = append(ids, m.ID)
	}
	return strings.Join(ids, ", ")
}
