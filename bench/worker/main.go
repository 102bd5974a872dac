//go:build js

// Worker runs the benchmark's jobs as WebAssembly. bench/chromium.js starts it in a Web Worker,
// with the jobs as JSON in the global "jobs", and waits for the reports.
package main

import (
	"context"
	"encoding/json"
	"syscall/js"

	"github.com/hopblast/hopblast/bench/internal/probe"
)

func main() {
	reports, err := run(js.Global().Get("jobs").String())
	if err != nil {
		js.Global().Call("postMessage", map[string]any{"error": err.Error()})
		return
	}
	js.Global().Call("postMessage", map[string]any{"reports": string(reports)})
}

func run(request string) ([]byte, error) {
	var jobs []probe.Job
	if err := json.Unmarshal([]byte(request), &jobs); err != nil {
		return nil, err
	}
	var reports []probe.Report
	for _, job := range jobs {
		report, err := probe.Run(context.Background(), job)
		if err != nil {
			return nil, err
		}
		reports = append(reports, report)
	}
	return json.Marshal(reports)
}
