//go:build unix

package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/hopblast/hopblast/bench/internal/probe"
)

// files measures the whole process on each test file, and checks its answers.
func (b *bench) files(ctx context.Context) error {
	headings := []any{"File", "Proven", "Time", "Peak memory"}
	if b.islandPeer != "" {
		if err := b.measureUnit(ctx); err != nil {
			return err
		}
		note("A unit is %s ms: the island peer's time on the five large files.", figure(b.unit.time.Seconds()*1000))
		headings = append(headings, "Units")
	}
	note("Each word has at most %v.", b.limit)
	table(headings...)
	line := func(name string, proven, answers int, p process) {
		cells := []any{name, outOf(proven, answers), p.time, p.peak}
		if b.unit != nil {
			cells = append(cells, ratio(p.time, b.unit.time))
		}
		row(cells...)
	}

	for _, s := range slices.Concat([]suite{{files: []file{b.suites.island}}}, b.suites.boggle, b.suites.slow) {
		var total process
		allProven, allAnswers := 0, 0
		for _, f := range s.files {
			p, proven, err := b.solveAndCheck(ctx, f)
			if err != nil {
				return err
			}
			line(f.name, proven, len(f.answers), p)
			allProven, allAnswers = allProven+proven, allAnswers+len(f.answers)
			total.time, total.peak = total.time+p.time, max(total.peak, p.peak)
		}
		if len(s.files) > 1 {
			line(fmt.Sprintf("**all %d %s**", len(s.files), s.name), allProven, allAnswers, total)
		}
	}
	return nil
}

func (b *bench) solveAndCheck(ctx context.Context, f file) (p process, proven int, err error) {
	p, err = b.solve(ctx, f, b.limit)
	if err == nil {
		proven, err = f.check(p.output)
	}
	return p, proven, err
}

// measureUnit times the island peer, once for all sections. A peer with wrong answers is no yardstick.
func (b *bench) measureUnit(ctx context.Context) error {
	if b.unit != nil {
		return nil
	}
	const limit = 20 * time.Second
	p, err := b.measure(ctx, b.suites.island.input, limit, b.islandPeer)
	if err != nil {
		return err
	}
	if _, err := b.suites.island.check(p.output); err != nil {
		return fmt.Errorf("the island peer, given up to %v: %w", limit, err)
	}
	b.unit = &p
	return nil
}

// peers sets outside programs beside Hopblast. Each reads a judge's input, and writes a judge's output.
func (b *bench) peers(ctx context.Context) error {
	if b.islandPeer == "" && b.bogglePeer == "" {
		note("None was named. Set `ISLAND_PEER` or `BOGGLE_PEER`.")
		return nil
	}
	table("File", "Peer's right answers", "Peer's time", "Peer's memory", "Hopblast's time", "Hopblast's memory", "Speed-up")
	if b.islandPeer != "" {
		if err := b.compareIslands(ctx); err != nil {
			return err
		}
	}
	if b.bogglePeer == "" {
		return nil
	}
	for _, s := range b.suites.boggle {
		for _, f := range s.files {
			peer, err := b.measure(ctx, f.input, b.limit, b.bogglePeer)
			if err != nil {
				return err
			}
			if err := b.compare(ctx, f, peer); err != nil {
				return err
			}
		}
	}
	note("The Super Boggle peer is killed after %v on a file.", b.limit)
	return nil
}

// compareIslands prints a row for the process, and one for the library, since starting the process takes much of its time.
func (b *bench) compareIslands(ctx context.Context) error {
	if err := b.measureUnit(ctx); err != nil {
		return err
	}
	maps := b.suites.island
	if err := b.compare(ctx, maps, *b.unit); err != nil {
		return err
	}
	library, err := probe.Run(ctx, islandJob(maps.name, maps.input))
	if err != nil {
		return err
	}
	row("the same by the library, with routes, on one core", "", b.unit.time, "", library.Time, "", times(b.unit.time, library.Time))
	return nil
}

// compare prints one row. It gives a speed-up only where both programs answered everything.
func (b *bench) compare(ctx context.Context, f file, peer process) error {
	ours, proven, err := b.solveAndCheck(ctx, f)
	if err != nil {
		return err
	}
	right, _ := f.check(peer.output)
	verdict, speedUp := outOf(right, len(f.answers)), "–"
	if peer.status < 0 {
		verdict = "killed"
	} else if min(right, proven) == len(f.answers) {
		speedUp = times(peer.time, ours.time)
	}
	row(f.name, verdict, peer.time, peer.peak, ours.time, ours.peak, speedUp)
	return nil
}
