//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/hopblast/hopblast/bench/internal/probe"
	"github.com/hopblast/hopblast/bench/internal/textbook"
)

// jumpCap is how many jumps backtracking may look at for one word.
const jumpCap = 10_000_000

// textbook sets the library beside the plain algorithms, whose answers are checked too.
func (b *bench) textbook(ctx context.Context) error {
	note("Backtracking gives up a word after looking at %d million jumps, and Hopblast after %v.", jumpCap/1_000_000, b.shortLimit())
	table("Puzzles", "Textbook method", "Its time", "Unfinished", "Hopblast's time", "Unfinished", "Speed-up")
	compare := func(method string, job probe.Job, files []file) error {
		ours, err := probe.Run(ctx, job)
		if err != nil {
			return err
		}
		var answers []string
		for _, f := range files {
			answers = append(answers, f.answers...)
		}
		took, open, err := solvePlainly(ctx, job, answers)
		if err != nil {
			return err
		}
		speedUp := times(took, ours.Time)
		if ours.Open > 0 {
			speedUp = "–"
		} else if open > 0 {
			speedUp = "over " + speedUp
		}
		row(job.Name, method, took, outOf(open, len(answers)), ours.Time, outOf(ours.Open, len(answers)), speedUp)
		return nil
	}

	maps := b.suites.island
	if err := compare("heap Dijkstra", islandJob(maps.name, maps.input), []file{maps}); err != nil {
		return err
	}
	for _, s := range b.suites.boggle {
		if err := compare("backtracking", s.job(b.shortLimit()), s.files); err != nil {
			return err
		}
	}
	return nil
}

func solvePlainly(ctx context.Context, job probe.Job, want []string) (took time.Duration, open int, err error) {
	puzzles, maps, err := probe.Read(job)
	check := func(answer int, finished bool) {
		got := strconv.Itoa(answer)
		if answer < 0 {
			got = "IMPOSSIBLE"
		}
		if !finished {
			open++
		} else if !agree(got, want[0]) {
			err = fmt.Errorf("%s: the textbook method gives %s, want %s", job.Name, got, want[0])
		}
		want = want[1:]
	}
	start := time.Now()
	for _, m := range maps {
		check(textbook.Dijkstra(m), true)
	}
	for _, puzzle := range puzzles {
		for _, word := range puzzle.Words {
			if ctx.Err() == nil {
				check(textbook.Backtrack(puzzle.Board, word, jumpCap))
			}
		}
	}
	return time.Since(start), open, errors.Join(err, ctx.Err())
}
