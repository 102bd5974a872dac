//go:build unix

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hopblast/hopblast/bench/internal/boards"
	"github.com/hopblast/hopblast/bench/internal/probe"
	"github.com/hopblast/hopblast/internal/judge/report"
	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// The contest's limits for a whole file, and how long a word may take before it counts as open.
const (
	judgeTime   = 2 * time.Second
	judgeMemory = 16_000_000
	openAfter   = 5 * time.Second
)

// A fileSet sums up some whole files.
type fileSet struct {
	times  []time.Duration
	peak   byteCount
	within int      // the files that met both limits
	misses []string // the others
	open   int      // words
}

func (s *fileSet) add(name string, p process, open int) {
	s.times, s.peak, s.open = append(s.times, p.time), max(s.peak, p.peak), s.open+open
	if p.time <= judgeTime && p.peak <= judgeMemory {
		s.within++
	} else {
		s.misses = append(s.misses, name)
	}
}

func (s *fileSet) print(name string) {
	row(name, outOf(s.within, len(s.times)), probe.Median(s.times), slices.Max(s.times), s.peak, s.open, strings.Join(s.misses, ", "))
}

// kinds solves whole generated files, once each, as a judge would. Their answers are not known, but the referee checks every path.
func (b *bench) kinds(ctx context.Context) error {
	note("Files of each kind: %d, from seed %d. The limits are %v and %d MB. A word is open after %v.",
		b.draws, b.seed, judgeTime, judgeMemory/1_000_000, openAfter)
	table("Kind", "Within the limits", "Median", "Slowest", "Peak memory", "Open words", "Past a limit")
	var all fileSet
	for _, kind := range boards.Kinds {
		var own fileSet
		for seed := b.seed; seed < b.seed+b.draws; seed++ {
			name, puzzle := fmt.Sprintf("`%s-%d`", kind.Name(), seed), kind.Draw(seed)
			p, err := b.measureOnce(ctx, puzzle.String(), time.Hour, b.hopblast, "boggle", "--json", "--timeout", openAfter.String())
			if err != nil {
				return err
			}
			open, err := checkPaths(puzzle, p.output)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			own.add(name, p, open)
			all.add(name, p, open)
		}
		own.print("`" + kind.Name() + "`")
	}
	all.print(fmt.Sprintf("**all %d kinds**", len(boards.Kinds)))
	return nil
}

// checkPaths reads the output of --json, and counts the words that are not proven.
func checkPaths(puzzle boggle.Puzzle, output string) (open int, err error) {
	answers := json.NewDecoder(strings.NewReader(output))
	for _, word := range puzzle.Words {
		var answer report.Word
		if err := answers.Decode(&answer); err != nil {
			return open, fmt.Errorf("the answer for %s: %w", word, err)
		}
		if !answer.Proven {
			open++
		}
		if answer.Distance == nil {
			continue
		}
		var path []grid.Cell
		for _, cell := range answer.Path {
			path = append(path, grid.Cell{Row: cell[0] - 1, Col: cell[1] - 1})
		}
		if err := referee.CheckBogglePath(puzzle.Board, word, path, *answer.Distance); err != nil {
			return open, fmt.Errorf("%s: %w", word, err)
		}
	}
	return open, nil
}
