//go:build unix

package main

import (
	"context"
	"os"
)

// page measures the built site in Chromium. The script prints its own tables.
func (*bench) page(ctx context.Context) error {
	script := interruptible(ctx, "node", "bench/page/main.js")
	script.Stdout, script.Stderr = os.Stdout, os.Stderr
	return script.Run()
}
