//go:build unix

package main

import (
	"context"
	"regexp"
)

// stages leaves out one stage of the Super Boggle solver at a time. Only the solver's own benchmark can do that, so this runs it.
func (*bench) stages(ctx context.Context) error {
	printed, err := output(interruptible(ctx, "go", "test", "-run", "-", "-bench", "Without", "-benchtime", "1x", "./solver/boggle"))
	if err != nil {
		return err
	}
	note("Work is in millions of steps. A word is left open after 500 million.")
	table("Without", "Files", "Work", "Open words")
	line := regexp.MustCompile(`Without/(\w+)/([a-z]+).*\s(\d+)[.\d]* Msteps\s+(\d+)[.\d]* open`)
	for _, figures := range line.FindAllStringSubmatch(printed, -1) {
		row(figures[1], "`"+figures[2]+"-*`", figures[3], figures[4])
	}
	return nil
}
