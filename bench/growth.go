//go:build unix

package main

import (
	"context"
	"fmt"
	"time"

	"github.com/hopblast/hopblast/bench/internal/boards"
	"github.com/hopblast/hopblast/bench/internal/probe"
	"github.com/hopblast/hopblast/solver/island"
)

// growth solves ordinary puzzles at ten times the side, which is a hundred times the cells.
func (b *bench) growth(ctx context.Context) error {
	table("Puzzle", "Library time", "Allocated", "Process time", "Peak memory")
	err := b.grow(ctx, "English", func(side int) (probe.Job, file) {
		text := boards.English(side).String()
		return probe.Job{Boggle: []string{text}, Limit: b.limit}, file{puzzle: "boggle", input: text}
	})
	if err != nil {
		return err
	}
	err = b.grow(ctx, "Island", func(side int) (probe.Job, file) {
		text := island.Format(boards.Island(side))
		return islandJob("", text), file{puzzle: "island", input: text}
	})
	note("The library's figures are for one word (the mean of ten) or one map. The process reads the board and solves all ten words.")
	return err
}

func (b *bench) grow(ctx context.Context, name string, draw func(side int) (probe.Job, file)) error {
	type cost struct {
		time      time.Duration
		allocated byteCount
		whole     process
	}
	var costs []cost
	for _, side := range []int{100, 300, 1000} {
		job, f := draw(side)
		job.Name = fmt.Sprintf("%s, %d×%[2]d", name, side)
		f.name = job.Name
		library, err := probe.Run(ctx, job)
		if err != nil {
			return err
		}
		if library.Open > 0 {
			return fmt.Errorf("%s: %d words are unproven after %v", job.Name, library.Open, b.limit)
		}
		whole, err := b.solve(ctx, f, b.limit)
		if err != nil {
			return err
		}
		words := max(len(library.Slices), 1)
		c := cost{library.Time / time.Duration(words), byteCount(library.Allocated) / byteCount(words), whole}
		row(job.Name, c.time, c.allocated, whole.time, whole.peak)
		costs = append(costs, c)
	}
	small, large := costs[0], costs[len(costs)-1]
	row("**"+name+", 100× the cells**", times(large.time, small.time), times(large.allocated, small.allocated),
		times(large.whole.time, small.whole.time), times(large.whole.peak, small.whole.peak))
	return nil
}

// memory stops the same search sooner and later. The range shows that it was still unfinished.
func (b *bench) memory(ctx context.Context) error {
	table("Word, on 100×100", "Stopped after", "Range reached", "Peak memory")
	for _, puzzle := range boards.Endless() {
		word := puzzle.Words[0]
		f := file{name: fmt.Sprintf("%s…, %d letters", word[:6], len(word)), puzzle: "boggle", input: puzzle.String()}
		for _, limit := range []time.Duration{time.Second / 2, 5 * time.Second} {
			p, err := b.solve(ctx, f, limit)
			if err != nil {
				return err
			}
			if p.status == 0 {
				p.output += " (finished)"
			}
			row(f.name, p.time, p.output, p.peak)
		}
	}
	return nil
}
