//go:build unix

package main

import (
	"fmt"
	"strings"
	"time"
)

func note(format string, args ...any) { fmt.Printf("\n"+format+"\n", args...) }

// table starts a table. Rows are printed as they are measured.
func table(headings ...any) {
	fmt.Println()
	row(headings...)
	fmt.Println("|---|" + strings.Repeat("--:|", len(headings)-1))
}

func row(cells ...any) {
	for _, cell := range cells {
		switch value := cell.(type) {
		case time.Duration:
			cell = figure(value.Seconds()*1000) + " ms"
		case byteCount:
			cell = figure(float64(value)/1e6) + " MB"
		case float64:
			cell = figure(value)
		}
		fmt.Printf("| %v ", cell)
	}
	fmt.Println("|")
}

type byteCount uint64

// figure rounds a number under 100 to three digits, and a larger one to a whole number.
func figure(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func ratio[T time.Duration | byteCount](a, b T) float64 { return float64(a) / float64(b) }

func times[T time.Duration | byteCount](a, b T) string { return figure(ratio(a, b)) + "×" }

func outOf(some, all int) string { return fmt.Sprintf("%d of %d", some, all) }
