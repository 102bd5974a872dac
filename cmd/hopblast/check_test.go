//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// The program holds a pipe open, so that reaches its end only when the program is gone.
func TestSignalEndsTheCheckedProgramToo(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(signal.String(), func(t *testing.T) {
			name := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(name, 0o600); err != nil {
				t.Fatal(err)
			}
			var stderr strings.Builder
			check := exec.CommandContext(t.Context(), "hopblast", "check", "island", "--timeout", "1h", "--",
				"sh", "-c", `exec tail -f /dev/null 3>"$0"`, name)
			check.Stderr = &stderr
			if err := check.Start(); err != nil {
				t.Fatal(err)
			}
			pipe, err := os.Open(name) // which waits until the program runs
			if err != nil {
				t.Fatal(err)
			}
			defer pipe.Close()
			if err := check.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			if err := check.Wait(); !strings.Contains(stderr.String(), "interrupted") {
				t.Fatalf("the check ended with %v and %.100q", err, stderr.String())
			}
			_ = pipe.SetReadDeadline(time.Now().Add(time.Minute)) // only so that a failure does not hang
			if _, err := io.ReadAll(pipe); err != nil {
				t.Errorf("the program is still there: %v", err)
			}
		})
	}
}
