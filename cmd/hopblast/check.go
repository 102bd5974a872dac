package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/text/english"
)

const hangUp = syscall.Signal(1) // SIGHUP, which not every platform names

type checkOptions struct {
	seed    int
	timeout time.Duration
	base    string
	save    string
}

func checkCommand() *cobra.Command {
	var options checkOptions
	cmd := &cobra.Command{
		Use:   "check boggle|island [flags] -- COMMAND...",
		Short: "Test your own solution, and see the smallest puzzle that breaks it",
		Long: `Run your solution on generated judge input: the sample, edge cases, many small
puzzles, and then the largest sizes. It must read standard input, which is a
file, and write standard output, as for the judge. COMMAND is run directly, with
no shell.

On a wrong answer the input is shrunk for as long as the fault remains. You get
the small input, both answers, a best path, a playground link and, where it is
a known one, the name of the mistake. The input is saved in this folder.

With --save and no command, it writes the tests as data/sample/NAME.in,
data/secret/NAME.in and matching .ans files, for Kattis or DOMjudge.

Right and fast are two verdicts. A run is fast within the statement's limit, and
is given ten times that to show whether it is right. --timeout sets both.

Exit status: 0 if every answer is right and fast, 1 otherwise.`,
		Example: `  hopblast check island -- ./solution
  hopblast check boggle --seed 7 --timeout 10s -- python3 solution.py
  hopblast check island --save problem`,
		Args: func(cmd *cobra.Command, args []string) error {
			known := len(args) > 0 && check.JudgeLimits[puzzle.Kind(args[0])] != 0
			switch {
			case options.save != "" && (!known || len(args) > 1):
				return errors.New("with --save, name the puzzle and no command: hopblast check island --save problem")
			case options.save == "" && (!known || len(args) < 2 || cmd.ArgsLenAtDash() != 1):
				return errors.New("name the puzzle, then --, then your command: hopblast check island -- ./solution")
			}
			return nil
		},
		RunE: options.run,
	}
	cmd.Flags().IntVar(&options.seed, "seed", 1, "the same seed gives the same inputs")
	cmd.Flags().DurationVar(&options.timeout, "timeout", 0, "time for each run (default: the statement's, 2s for boggle and 1s for island)")
	cmd.Flags().StringVar(&options.save, "save", "", "write the tests into this `folder`, and run nothing")
	addBaseFlag(cmd, &options.base)
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) error {
	kind := puzzle.Kind(args[0])
	if o.save != "" {
		tests, err := check.Save(kind, o.seed, o.save)
		if err == nil {
			cmd.PrintErrf("Wrote %s, with their answers, into %s\n", english.Count(tests, "test"), o.save)
		}
		return err
	}
	if o.timeout < 0 {
		return errorWithStatus(exitUsage, "--timeout cannot be negative")
	}
	base, err := parseBase(o.base)
	if err != nil {
		return err
	}
	// The program is in a process group of its own, so no signal reaches it unless it is passed on.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, hangUp)
	defer stop()

	line := newProgress(nil, cmd.ErrOrStderr())
	limit, patience := cmp.Or(o.timeout, check.JudgeLimits[kind]), cmp.Or(o.timeout, 10*check.JudgeLimits[kind])
	checker := check.Checker{
		Kind: kind, Seed: o.seed, Limit: limit, Program: check.Command(args[1:], patience),
		Progress: func(stage string, done, total int) {
			if done == total && total > 0 {
				line.clear()
				cmd.PrintErrf("ok  %s (%s)\n", stage, english.Count(total, "run"))
			} else if line.terminal != nil {
				line.show(fmt.Sprintf("... %s, run %d", stage, done+1))
			}
		},
	}
	result, err := checker.Run(ctx)
	line.clear()
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted before the check was complete")
	case err != nil:
		return err
	case result.Fault == nil && result.Slowest.Fast():
		return printOut(cmd, result.Report()+"Another --seed tries other puzzles.\n")
	}
	return o.report(cmd, result, base)
}

func (o *checkOptions) report(cmd *cobra.Command, result check.Result, base string) error {
	const longestLink = 2000
	report, input, found := result.Report()+"\n", result.Slowest.Input, "a run that is too slow"
	if result.Fault != nil {
		input, found = result.Fault.Input, "a fault"
	}
	if address := link.Make(base, record.Record{Puzzle: input}); len(address) <= longestLink {
		report += "See it in the playground ('hopblast serve' starts one):\n" + address + "\n\n"
	}
	if name, err := saveNew("hopblast-"+string(input.Kind), input.JudgeInput()); err == nil {
		report += "The input is saved in " + name + "\n"
	} else {
		warn(cmd, "the input could not be saved: %v", err)
	}
	if err := printOut(cmd, report); err != nil {
		return err
	}
	return fmt.Errorf("found %s, with seed %d", found, o.seed)
}

// saveNew never overwrites a file. It takes the first name that is free, or that already holds the same text.
func saveNew(stem, text string) (name string, err error) {
	for n := 1; ; n++ {
		name = fmt.Sprintf("%s-%d.in", stem, n)
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			_, err = file.WriteString(text)
			return name, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		if old, _ := os.ReadFile(name); string(old) == text {
			return name, nil
		}
	}
}
