//go:build unix

package process

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hopblast/hopblast/internal/judge/check"
)

func TestEachMishapHasItsOwnKind(t *testing.T) {
	for script, want := range map[string]check.FaultKind{
		"echo oops >&2; exit 3": check.Crash, "kill -SEGV $$": check.Crash, "yes": check.EndlessOutput,
	} {
		_, err := Program([]string{"sh", "-c", script}, time.Minute)(t.Context(), "")
		if mishap, ok := errors.AsType[*check.Mishap](err); !ok || mishap.Kind != want {
			t.Errorf("%s: got %v, want kind %d", script, err, want)
		}
	}
}

func TestStandardInputIsAFileThatIsRemovedAfterwards(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	output, err := Program([]string{"sh", "-c", "test -f /dev/stdin && cat"}, time.Minute)(t.Context(), "1 A\n")
	if left, _ := os.ReadDir(folder); output.Text != "1 A\n" || err != nil || len(left) > 0 {
		t.Errorf("got %q and %v, leaving %v", output.Text, err, left)
	}
}

func TestScriptThatCannotStartIsToldWhy(t *testing.T) {
	for first, want := range map[string]string{
		"#!/bin/sh\r\n":         "has Windows line ends (CRLF)",
		"#!/usr/bin/env sh\r\n": "has Windows line ends (CRLF)",
		"#!/bin/sh -e\r\n":      "ends in CRLF",
		"#!/no/such/sh -e\n":    `names "/no/such/sh", which was not found`,
		"":                      "needs its interpreter",
	} {
		script := filepath.Join(t.TempDir(), "solution")
		if err := os.WriteFile(script, []byte(first+"echo 1\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		if _, err := Program([]string{script}, time.Minute)(t.Context(), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", first, err, want)
		}
	}
}

// The children hold a pipe open, so it reaches its end only when all of them are gone.
func TestNoProcessIsLeftBehind(t *testing.T) {
	for ending, timesOut := range map[string]bool{"echo 1": false, "sleep 900": true} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		reader, err := os.OpenFile(pipe, os.O_RDONLY|syscall.O_NONBLOCK, 0)
		if err != nil {
			t.Fatal(err)
		}
		limit := time.Minute
		if timesOut {
			limit = 200 * time.Millisecond
		}
		output, err := Program([]string{"sh", "-c", `exec 3>"$0"; sleep 900 & ` + ending, pipe}, limit)(t.Context(), "")
		mishap, ok := errors.AsType[*check.Mishap](err)
		if timesOut != (ok && mishap.Kind == check.TimeOut) || !timesOut && strings.TrimSpace(output.Text) != "1" {
			t.Errorf("%s: got %q and %v", ending, output.Text, err)
		}
		_ = reader.SetReadDeadline(time.Now().Add(time.Minute)) // only so that a failure does not hang
		if _, err := reader.Read(make([]byte, 1)); !errors.Is(errors.Join(err, reader.Close()), io.EOF) {
			t.Errorf("%s: a child is still there: %v", ending, err)
		}
	}
}
