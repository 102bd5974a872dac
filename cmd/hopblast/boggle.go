package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/report"
	"github.com/hopblast/hopblast/solver/boggle"
)

type boggleOptions struct {
	json    bool
	timeout time.Duration
}

func boggleCommand() *cobra.Command {
	var options boggleOptions
	cmd := &cobra.Command{
		Use:   "boggle [FILE]",
		Short: "Find the shortest hops that spell each word",
		Long: `Spell each word by hopping between tiles, using no tile twice. A hop costs the
king's moves that it spans. Prints the least total for each word, or IMPOSSIBLE.

FILE, or standard input, holds the board's size, its rows, the number of words
and the words:

  3
  CXT
  XXX
  AXX
  2
  CAT
  TACT

This prints 4 (two hops of 2), then IMPOSSIBLE (there is only one T).

A search that --timeout or Ctrl-C cuts short prints a range such as 41..43: a
path of 43 was found, and none is below 41. The exit status is then 3.`,
		Example: `  hopblast boggle puzzle.txt
  echo "3 CXT XXX AXX 1 CAT" | hopblast boggle --json
  hopblast boggle --timeout 5s puzzle.txt`,
		Args: cobra.MaximumNArgs(1),
		RunE: options.run,
	}
	cmd.Flags().BoolVar(&options.json, "json", false, "print a JSON object for each word, with its path")
	cmd.Flags().DurationVar(&options.timeout, "timeout", 0, "time for each word, such as 500ms or 5s (default: no limit)")
	return cmd
}

func (o *boggleOptions) run(cmd *cobra.Command, args []string) error {
	if o.timeout < 0 {
		return errNegativeTimeout
	}
	puzzle, err := readInput(cmd, args, boggle.Read)
	if err != nil {
		return err
	}
	if len(puzzle.Words) == 0 {
		return fmt.Errorf("there are no words after the %dx%d board; add the number of words, then the words",
			puzzle.Board.Rows(), puzzle.Board.Cols())
	}
	defer spareMemory(puzzle.Board)()
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	out := bufio.NewWriter(cmd.OutOrStdout())
	err = o.solveAll(ctx, puzzle, out, newProgress(out, cmd.ErrOrStderr()))
	if flushErr := out.Flush(); flushErr != nil {
		return flushErr
	}
	return err
}

func (o *boggleOptions) solveAll(ctx context.Context, puzzle boggle.Puzzle, out io.Writer, meter *progress) error {
	printed, unproven, total := 0, 0, len(puzzle.Words)
	for result := range newSpeller(puzzle.Board, o.timeout, meter).results(ctx, puzzle.Words) {
		if err := printAnswer(out, result, o.json, report.OfWord); err != nil {
			return err
		}
		printed++
		if !result.Proven {
			unproven++
		}
		if ctx.Err() != nil && (!result.Proven || printed < total) {
			return errorWithStatus(exitUnproven, "interrupted at word %d of %d, %s", printed, total, result.Word)
		}
	}
	if unproven > 0 {
		return errorWithStatus(exitUnproven, "%d of %d answers unproven after %v each; a longer --timeout narrows them",
			unproven, total, o.timeout)
	}
	return nil
}
