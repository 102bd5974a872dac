package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/judge/kattis"
	"github.com/hopblast/hopblast/internal/judge/process"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/text/english"
)

const hangUp = syscall.Signal(1) // SIGHUP, which not every platform names

var errCheckInterrupted = errors.New("interrupted before the check was complete")

type checkOptions struct {
	seed    int
	timeout time.Duration
	base    string
	save    string
	json    bool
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

With --json it goes through every stage, even after a fault, and prints one JSON
object with their verdicts, the mistake and the counterexample. It saves no file.

With --save and no command, it writes a problem package in the legacy Kattis
format: the tests, the statement, the time limit, an input validator, and right
and wrong submissions. No file is overwritten.

Right and fast are two verdicts. A run is fast within the statement's limit, and
is given ten times that to show whether it is right. --timeout sets both.

Exit status: 0 if every answer is right and fast, 1 otherwise.`,
		Example: `  hopblast check island -- ./solution
  hopblast check boggle --seed 7 --timeout 10s -- python3 solution.py
  hopblast check island --json -- ./solution > grade.json
  hopblast check island --save problem`,
		Args: func(cmd *cobra.Command, args []string) error {
			known := len(args) > 0 && check.JudgeLimits[puzzle.Kind(args[0])] != 0
			switch {
			case options.save != "" && options.json:
				return errors.New("--save runs nothing, so it has no --json")
			case options.save != "" && cmd.Flags().Changed("timeout"):
				return errors.New("--save runs nothing, so it has no --timeout; the time limit is in the package's domjudge-problem.ini")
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
	cmd.Flags().StringVar(&options.save, "save", "", "write a problem package into this `folder`, and run nothing")
	cmd.Flags().BoolVar(&options.json, "json", false, "grade every stage, and print one JSON object")
	addBaseFlag(cmd, &options.base)
	return cmd
}

func (o *checkOptions) run(cmd *cobra.Command, args []string) error {
	kind := puzzle.Kind(args[0])
	if o.save != "" {
		return o.savePackage(cmd, kind)
	}
	if o.timeout < 0 {
		return errNegativeTimeout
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
		Kind: kind, Seed: o.seed, Limit: limit, Program: process.Program(args[1:], patience),
		Progress: func(stage string, done, total int) {
			if done == total && total > 0 {
				line.clear()
				cmd.PrintErrf("ok  %s (%s)\n", stage, english.Count(total, "run"))
			} else if line.terminal != nil {
				line.show(fmt.Sprintf("... %s, run %d", stage, done+1))
			}
		},
	}
	ended := func(err error) error {
		line.clear()
		if ctx.Err() != nil {
			return errCheckInterrupted
		}
		return err
	}
	if o.json {
		grade, err := checker.Grade(ctx)
		if err := ended(err); err != nil {
			return err
		}
		return printGrade(cmd, gradeOf(&checker, grade, base))
	}
	result, err := checker.Run(ctx)
	if err := ended(err); err != nil {
		return err
	}
	if result.Fault == nil && result.Slowest.Fast() {
		return printOut(cmd, result.Report()+"Another --seed tries other puzzles.\n")
	}
	return o.report(cmd, result, base)
}

func (o *checkOptions) report(cmd *cobra.Command, result check.Result, base string) error {
	report, input, found := result.Report()+"\n", result.Slowest.Input, "a run that is too slow"
	if result.Fault != nil {
		input, found = result.Fault.Input, "a fault"
	}
	if address := shortLink(base, input); address != "" {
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

// shortLink is empty for a puzzle whose link is too long to pass on.
func shortLink(base string, p puzzle.Puzzle) string {
	const longest = 2000
	if address := link.Make(base, record.Record{Puzzle: p}); len(address) <= longest {
		return address
	}
	return ""
}

func (o *checkOptions) savePackage(cmd *cobra.Command, kind puzzle.Kind) error {
	tests, kept, err := kattis.Save(kind, o.seed, o.save)
	if err != nil {
		return err
	}
	cmd.PrintErrf("Wrote a problem package with %s into %s\n", english.Count(tests, "test"), o.save)
	if len(kept) > 0 {
		cmd.PrintErrf("Kept what was there: %s\n", strings.Join(kept, ", "))
	}
	if dir, err := filepath.Abs(o.save); err == nil && strings.Trim(filepath.Base(dir), "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		warn(cmd, "Kattis names a problem after its folder, and allows only a to z and 0 to 9 in the name")
	}
	return nil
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
