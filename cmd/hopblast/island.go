package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/report"
	"github.com/hopblast/hopblast/solver/island"
)

func islandCommand() *cobra.Command {
	var asJSON bool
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

This prints 3: dig the 3, and save the one stick for the 9.`,
		Example: `  hopblast island maps.txt
  echo '******* A.3.9$* *******' | hopblast island --json`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if asJSON {
				return runIsland(cmd, args, printRoute)
			}
			return runIsland(cmd, args, printDays)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON object for each map, with its route")
	return cmd
}

// A mapPrinter solves a map and prints its answer.
type mapPrinter func(io.Writer, *island.Solver, island.Map) (possible bool, err error)

func runIsland(cmd *cobra.Command, args []string, answer mapPrinter) error {
	maps, err := readInput(cmd, args, island.Read)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	var solver island.Solver
	for i, m := range maps {
		possible, err := answer(out, &solver, m)
		if err != nil {
			return err
		}
		if !possible && !strings.ContainsRune(m.String(), island.Treasure) {
			warn(cmd, "map %d has no treasure ($)", i+1)
		}
	}
	return out.Flush()
}

func printDays(out io.Writer, solver *island.Solver, m island.Map) (bool, error) {
	days, err := solver.Days(m)
	if err != nil {
		return false, err
	}
	result := island.Result{Possible: days != island.Impossible, Days: days}
	_, err = fmt.Fprintln(out, result)
	return result.Possible, err
}

func printRoute(out io.Writer, solver *island.Solver, m island.Map) (bool, error) {
	result, err := solver.Solve(m)
	if err != nil {
		return false, err
	}
	return result.Possible, json.NewEncoder(out).Encode(report.OfMap(result))
}
