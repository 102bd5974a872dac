package main

import (
	"bufio"
	"context"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/report"
	"github.com/hopblast/hopblast/solver/island"
)

const (
	mostSolvers = 4    // each keeps memory in proportion to the largest map
	mapsAtOnce  = 1024 // solved before any of them is printed
)

type islandOptions struct {
	json bool
}

func islandCommand() *cobra.Command {
	var options islandOptions
	cmd := &cobra.Command{
		Use:   "island [FILE]",
		Short: "Find the fewest days to the treasure of each map",
		Long: `Enter by one gate and walk up, down, left or right to the treasure. Walking is
free. A block takes its number in days to dig, or one stick of dynamite and no
time. Prints the fewest days for each map, or IMPOSSIBLE.

  *  wall       1-9  block       #    gate with no dynamite
  .  corridor   $    treasure    A-Z  gate with 1 to 26 sticks

FILE, or standard input, holds maps with a blank line after each, then "--":

  *******
  A.3.9$*
  *******

  --

This prints 3: dig the 3, and save the one stick for the 9.

Ctrl-C finishes the maps in hand, prints the answers so far, and skips the
rest. The exit status is then 3.`,
		Example: `  hopblast island maps.txt
  echo '******* A.3.9$* *******' | hopblast island --json`,
		Args: cobra.MaximumNArgs(1),
		RunE: options.run,
	}
	cmd.Flags().BoolVar(&options.json, "json", false, "print a JSON object for each map, with its route")
	return cmd
}

func (o *islandOptions) run(cmd *cobra.Command, args []string) error {
	maps, err := readInput(cmd, args, island.Read)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	out := bufio.NewWriter(cmd.OutOrStdout())
	solvers := make([]island.Solver, min(runtime.GOMAXPROCS(0), mostSolvers, len(maps)))
	answered := 0
	for batch := range slices.Chunk(maps, mapsAtOnce) {
		for i, result := range solveTogether(ctx, solvers, batch, o.solve) {
			if err := printAnswer(out, result, o.json, report.OfMap); err != nil {
				return err
			}
			answered++
			if !result.Possible && !strings.ContainsRune(batch[i].String(), island.Treasure) {
				warn(cmd, "map %d has no treasure ($)", answered)
			}
		}
	}
	if err := out.Flush(); err != nil || answered == len(maps) {
		return err
	}
	return errorWithStatus(exitUnproven, "interrupted after %d of %d maps", answered, len(maps))
}

// solveTogether shares the maps among the solvers. Once ctx is done no map is begun, but each one
// begun is finished, so the results are always those of the first maps, without a gap.
func solveTogether(
	ctx context.Context, solvers []island.Solver, maps []island.Map, solve func(*island.Solver, island.Map) island.Result,
) []island.Result {
	results := make([]island.Result, len(maps))
	var begun atomic.Int64
	var workers sync.WaitGroup
	for n := range solvers {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(begun.Add(1)) - 1
				if i >= len(maps) {
					return
				}
				results[i] = solve(&solvers[n], maps[i])
			}
		})
	}
	workers.Wait()
	return results[:min(int(begun.Load()), len(maps))]
}

// solve finds the route only if it will be printed. A solver with no Interrupt cannot fail.
func (o *islandOptions) solve(solver *island.Solver, m island.Map) island.Result {
	if o.json {
		result, _ := solver.Solve(m)
		return result
	}
	days, _ := solver.Days(m)
	return island.Result{Possible: days != island.Impossible, Days: days}
}
