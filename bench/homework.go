//go:build unix

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

var markingResult = regexp.MustCompile(`(?m)^BenchmarkMark200Codes/(\w+)/(\d+)\S*\s+\d+\s+(\d+) ns/op`)

// homework runs that package's benchmark as the page would: in WebAssembly.
func (*bench) homework(ctx context.Context) error {
	runner, err := filepath.Abs("scripts/go_js_wasm_exec")
	if err != nil {
		return err
	}
	test := interruptible(ctx, "go", "test", "-exec", "'"+runner+"'", "-run", "-", "-bench", "Mark200Codes", "./internal/teach/homework")
	test.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	printed, err := output(test)
	if err != nil {
		return err
	}
	results := markingResult.FindAllStringSubmatch(printed, -1)
	if results == nil {
		return fmt.Errorf("no result in %q", printed)
	}
	table("Marking 200 codes", "Puzzles for each pupil", "Time")
	for _, result := range results {
		took, err := time.ParseDuration(result[3] + "ns")
		if err != nil {
			return err
		}
		row(result[1], result[2], took)
	}
	return nil
}
