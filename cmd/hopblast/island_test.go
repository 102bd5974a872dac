package main

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/island"
)

// countingMaps writes maps whose answers run from 1 to 9, again and again.
func countingMaps(count int) (maps, answers string) {
	var in, out strings.Builder
	for i := range count {
		days := strconv.Itoa(i%9 + 1)
		in.WriteString("****\n#" + days + "$*\n****\n\n")
		out.WriteString(days + "\n")
	}
	return in.String(), out.String()
}

// An interrupter stands for a user who presses Ctrl-C on seeing the first output.
type interrupter struct {
	seen      []byte
	interrupt func()
}

func (w *interrupter) Write(text []byte) (int, error) {
	w.interrupt()
	w.seen = append(w.seen, text...)
	return len(text), nil
}

func TestInterruptKeepsTheIslandAnswersFound(t *testing.T) {
	maps, answers := countingMaps(5 * mapsAtOnce)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	out, cmd := &interrupter{interrupt: interrupt}, islandCommand()
	cmd.SetContext(ctx)
	cmd.SetIn(strings.NewReader(maps))
	cmd.SetOut(out)
	err := cmd.RunE(cmd, nil)
	if exit, _ := errors.AsType[statusError](err); exit.status != exitUnproven {
		t.Fatalf("got %v with status %d", err, exit.status)
	}
	printed := strconv.Itoa(strings.Count(string(out.seen), "\n"))
	if !strings.HasPrefix(answers, string(out.seen)) || !strings.Contains(err.Error(), "after "+printed+" of") {
		t.Errorf("%v, but its %s lines are not just the first answers", err, printed)
	}
}

func TestInterruptLeavesNoGapAmongTheMaps(t *testing.T) {
	text, _ := countingMaps(500)
	maps, err := island.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	results := solveTogether(ctx, make([]island.Solver, 3), maps, func(solver *island.Solver, m island.Map) island.Result {
		result := new(islandOptions).solve(solver, m)
		if result.Days == 9 {
			interrupt()
		}
		return result
	})
	if len(results) < 9 || len(results) == len(maps) {
		t.Errorf("%d results", len(results))
	}
	for i, result := range results {
		if result.Days != i%9+1 {
			t.Errorf("map %d took %d days", i+1, result.Days)
		}
	}
}
