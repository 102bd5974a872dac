package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

func TestInterruptPrintsTheRangeReached(t *testing.T) {
	puzzle, err := boggle.Read(strings.NewReader(contents(t, "../../testdata/boggle/frontier-strokes-100.in")))
	if err != nil {
		t.Fatal(err)
	}
	puzzle.Words = slices.DeleteFunc(puzzle.Words, func(word string) bool {
		for first := range boggle.Search(puzzle.Board, word) {
			return first.Proven // too quick to interrupt
		}
		return true
	})
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out strings.Builder
	err = new(boggleOptions).solveAll(ctx, puzzle, &out, newProgress(bufio.NewWriter(&out), io.Discard))
	if exit, _ := errors.AsType[statusError](err); exit.status != exitUnproven {
		t.Errorf("got %v with status %d", err, exit.status)
	}
	if !regexp.MustCompile(`^\d+\.\.\d+\n$`).MatchString(out.String()) {
		t.Errorf("printed %q, want one range", out.String())
	}
}

func TestProgressAppearsLateAndLeavesNoTrace(t *testing.T) {
	var screen strings.Builder
	meter := &progress{answers: bufio.NewWriter(io.Discard), terminal: &screen}
	result := boggle.Result{Word: "CAT", Path: []grid.Cell{}, LowerBound: 2, Distance: 5}
	start := time.Unix(0, 0)
	meter.update(result, start, start.Add(time.Millisecond))
	if screen.Len() > 0 {
		t.Errorf("a quick word showed %q", screen.String())
	}
	meter.update(result, start, start.Add(2*time.Second))
	meter.clear()
	if !regexp.MustCompile(`CAT: 2\.\.5 after 2 s[^\r]*\r +\r$`).MatchString(screen.String()) {
		t.Errorf("a slow word showed %q", screen.String())
	}
}

func TestExcerptKeepsTheCaretUnderItsCharacter(t *testing.T) {
	for _, before := range []int{0, 30, 53, 54, 55, 900} {
		text := strings.Repeat("é", before) + "?\x1b" + strings.Repeat(".", 100)
		line, caret, _ := strings.Cut(excerpt(&grid.Error{Line: 1, Column: before + 1, Text: text}), "\n")
		shown := []rune(line)
		if len(shown) > 80 || shown[strings.Index(caret, "^")] != '?' || strings.Contains(line, "\x1b") {
			t.Errorf("after %d characters:\n%s\n%s", before, line, caret)
		}
	}
}
