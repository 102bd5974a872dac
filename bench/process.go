//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/hopblast/hopblast/bench/internal/probe"
)

// A process is what a whole program took, from its start to its exit.
type process struct {
	time   time.Duration // the median
	peak   byteCount     // the most resident memory in any run
	status int           // -1 if it was killed
	output string
}

// measure runs a command up to nine times, stopping after a quarter of a second.
func (b *bench) measure(ctx context.Context, input string, limit time.Duration, command ...string) (p process, err error) {
	var times []time.Duration
	var peak byteCount
	for start := time.Now(); len(times) < 9 && time.Since(start) < time.Second/4; {
		p, err = b.measureOnce(ctx, input, limit, command...)
		if err != nil {
			return p, err
		}
		times, peak = append(times, p.time), max(peak, p.peak)
	}
	p.time, p.peak = probe.Median(times), peak
	return p, nil
}

// measureOnce kills the command at the limit.
func (b *bench) measureOnce(ctx context.Context, input string, limit time.Duration, command ...string) (p process, err error) {
	path := filepath.Join(b.scratch, "input")
	if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
		return p, err
	}
	stdin, err := os.Open(path)
	if err != nil {
		return p, err
	}
	defer stdin.Close()
	cmd := interruptible(ctx, filepath.Join(b.scratch, "stopwatch"), append([]string{limit.String()}, command...)...)
	cmd.Stdin = stdin
	printed, err := output(cmd)
	if err != nil {
		return p, err
	}
	_, p.output, _ = strings.Cut(printed, "\n")
	_, err = fmt.Sscan(printed, &p.time, &p.peak, &p.status)
	return p, err
}

// solve measures Hopblast on a file, with a limit for each word.
func (b *bench) solve(ctx context.Context, f file, limit time.Duration) (process, error) {
	const unproven = 3
	command := []string{b.hopblast, f.puzzle}
	if f.puzzle == "boggle" {
		command = append(command, "--timeout", limit.String())
	}
	p, err := b.measure(ctx, f.input, time.Hour, command...)
	if err == nil && p.status != 0 && p.status != unproven {
		err = fmt.Errorf("%s ended with status %d on %s", b.hopblast, p.status, f.name)
	}
	return p, err
}

// interruptible returns a command that gets to end its own children when the time is up.
func interruptible(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// output runs a command and returns what it printed. Its complaints go to the terminal.
func output(cmd *exec.Cmd) (string, error) {
	cmd.Stderr = os.Stderr
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", filepath.Base(cmd.Path), err)
	}
	return strings.TrimSpace(string(printed)), nil
}
