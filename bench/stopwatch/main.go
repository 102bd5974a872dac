//go:build unix

// Stopwatch runs a command, and prints its nanoseconds, peak bytes and exit status on one line, then its output.
// The status is -1 if the command was killed, as it is at the limit.
//
//	stopwatch LIMIT COMMAND...
//
// It is a program of its own because Linux counts the parent's peak memory as the child's, and this parent is small.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: stopwatch LIMIT COMMAND...")
	}
	limit, err := time.ParseDuration(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()

	cmd := exec.CommandContext(ctx, os.Args[2], os.Args[3:]...)
	cmd.Stdin = os.Stdin
	// The command gets a process group of its own, so that a script's children end with it.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	start := time.Now()
	output, err := cmd.Output()
	elapsed := time.Since(start)
	if cmd.ProcessState == nil {
		log.Fatal(err)
	}
	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" {
		peak *= 1024
	}
	fmt.Printf("%d %d %d\n%s", elapsed, peak, cmd.ProcessState.ExitCode(), output)
}
