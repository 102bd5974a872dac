package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestCases runs each judge file through the reader and the solver. Beside NAME.in stands
// NAME.out with the answers, or NAME.err with a pattern for the refusal.
func TestCases(t *testing.T) {
	inputs, err := filepath.Glob("../../testdata/*/*.in")
	if err != nil || len(inputs) == 0 {
		t.Fatalf("found no cases: %v", err)
	}
	for _, input := range inputs {
		stem := strings.TrimSuffix(input, ".in")
		puzzle, name := filepath.Base(filepath.Dir(stem)), filepath.Base(stem)
		if strings.HasPrefix(name, "hard-") || strings.HasPrefix(name, "frontier-") {
			continue // too slow for every run
		}
		t.Run(puzzle+"/"+name, func(t *testing.T) {
			var stdout, stderr strings.Builder
			root := rootCommand()
			root.SetArgs([]string{puzzle})
			root.SetIn(strings.NewReader(contents(t, input)))
			root.SetOut(&stdout)
			root.SetErr(&stderr)
			status := execute(root)
			if strings.HasPrefix(name, "refused-") {
				cause := regexp.MustCompile("(?i)" + strings.TrimSpace(contents(t, stem+".err")))
				if status != exitFailed || !cause.MatchString(stderr.String()) {
					t.Errorf("status %d and %q, want a refusal that matches %s", status, stderr.String(), cause)
				}
			} else if want := contents(t, stem+".out"); status != exitDone || stdout.String() != want {
				t.Errorf("status %d, %q and %q, want %q", status, stdout.String(), stderr.String(), want)
			}
		})
	}
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
