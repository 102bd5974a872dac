// Package process runs a solution as a process of its own, for `hopblast check`.
package process

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/hopblast/hopblast/internal/judge/check"
)

const (
	mostOutput = 1 << 20
	mostErrors = 1000 // bytes that are kept of standard error
)

var (
	errTooSlow = errors.New("too slow")
	errEndless = errors.New("endless output")
)

// Program runs a command with no shell, and ends it at a limit.
// Its standard input is a file, as at a judge, so it may measure, map or rewind it.
func Program(args []string, limit time.Duration) check.Program {
	return func(ctx context.Context, input string) (check.Output, error) {
		file, err := os.CreateTemp("", "hopblast-*.in")
		if err != nil {
			return check.Output{}, fmt.Errorf("the program's input needs a temporary file: %w", err)
		}
		defer os.Remove(file.Name())
		_, err = file.WriteString(input)
		if err := errors.Join(err, file.Close()); err != nil {
			return check.Output{}, err
		}
		stderr := &capped{limit: mostErrors, full: func() {}}
		began := time.Now()
		output, err := runOnce(ctx, args, file.Name(), stderr, limit)
		return check.Output{Text: output, Time: time.Since(began), ErrorLines: stderr.lines}, err
	}
}

func runOnce(outer context.Context, args []string, inputFile string, stderr *capped, limit time.Duration) (string, error) {
	stdin, err := os.Open(inputFile)
	if err != nil {
		return "", err
	}
	defer stdin.Close()
	timed, cancelTimer := context.WithTimeoutCause(outer, limit, errTooSlow)
	defer cancelTimer()
	ctx, cancel := context.WithCancelCause(timed)
	defer cancel(nil)

	stdout := &capped{limit: mostOutput, full: func() { cancel(errEndless) }}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	cmd.Cancel = func() error { return endGroup(cmd.Process) }
	cmd.WaitDelay = 200 * time.Millisecond // a child that it left behind may hold the pipes open
	startInGroup(cmd)
	if err := cmd.Start(); err != nil {
		return "", cannotStart(cmd, err)
	}
	err = cmd.Wait()
	_ = endGroup(cmd.Process) // usually nothing is left

	switch cause := context.Cause(ctx); {
	case outer.Err() != nil:
		return "", outer.Err()
	case errors.Is(cause, errEndless):
		detail := fmt.Sprintf("It was stopped after %d MiB, which began %.40q.", mostOutput>>20, stdout.text.String())
		return "", &check.Mishap{Kind: check.EndlessOutput, Detail: detail}
	case err == nil || errors.Is(err, exec.ErrWaitDelay):
		return stdout.text.String(), nil
	case errors.Is(cause, errTooSlow):
		detail := fmt.Sprintf("It was still running after %v. --timeout changes the limit.", limit)
		return "", &check.Mishap{Kind: check.TimeOut, Detail: detail}
	case cmd.ProcessState.ExitCode() == statusNotFound && hasCRLF(cmd): // "#!/usr/bin/env" starts, and fails a step later
		return "", cannotStart(cmd, err)
	}
	detail := fmt.Sprintf("It ended with %v.", err)
	if hasCRLF(cmd) {
		detail += " Its #! line ends in CRLF, which may be the cause; save it with LF line ends."
	}
	if complaint := strings.TrimSpace(stderr.text.String()); complaint != "" {
		detail += " Its standard error began:\n\n" + complaint
	}
	return "", &check.Mishap{Kind: check.Crash, Detail: detail}
}

// capped keeps the start of what is written to it, and counts all its lines.
type capped struct {
	text  strings.Builder
	limit int
	lines int
	full  func()
}

func (c *capped) Write(p []byte) (int, error) {
	c.lines += bytes.Count(p, []byte("\n"))
	kept := min(len(p), c.limit-c.text.Len())
	c.text.Write(p[:kept])
	if kept < len(p) {
		c.full()
	}
	return len(p), nil
}
