//go:build unix

// Bench measures Hopblast and prints Markdown tables. Run it with `make bench`; docs/performance.md gives the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// A section prints its tables. To add one, write its function and list it here.
type section struct {
	name, title string
	budget      time.Duration // the section is cut short after this long
	print       func(*bench, context.Context) error
}

var sections = []section{
	{"files", "The test files", 60 * time.Second, (*bench).files},
	{"wasm", "Native and WebAssembly", 60 * time.Second, (*bench).wasm},
	{"textbook", "Beside the textbook algorithms", 30 * time.Second, (*bench).textbook},
	{"peers", "Beside other programs", 90 * time.Second, (*bench).peers},
	{"growth", "Growth with the board", 15 * time.Second, (*bench).growth},
	{"kinds", "Whole files by kind", 400 * time.Second, (*bench).kinds},
	{"stages", "What each stage is worth", 400 * time.Second, (*bench).stages},
	{"memory", "Memory in a long search", 15 * time.Second, (*bench).memory},
	{"page", "The page", 300 * time.Second, (*bench).page},
	{"code", "Code", 600 * time.Second, (*bench).code},
	{"marking", "Mark programs", 1200 * time.Second, (*bench).marking},
	{"homework", "Homework", 90 * time.Second, (*bench).homework},
	{"starters", "The right starters", 300 * time.Second, (*bench).starters},
	{"api", "The API", 180 * time.Second, (*bench).api},
}

// bench holds the settings, and what the sections share.
type bench struct {
	hopblast, islandPeer, bogglePeer string
	limit                            time.Duration // for each word
	seed, draws                      uint64
	scratch                          string // a temporary folder
	suites                           suites
	unit                             *process // the island peer on the five large files, once measured
}

func main() {
	log.SetFlags(0)
	var b bench
	only := flag.String("only", "", "sections to run, set apart by commas (default: all)")
	budget := flag.Duration("budget", 0, "time for each section (default: its own)")
	flag.StringVar(&b.hopblast, "hopblast", "bin/hopblast", "the binary to measure")
	flag.StringVar(&b.islandPeer, "island-peer", "", "another program that solves Chimp Island")
	flag.StringVar(&b.bogglePeer, "boggle-peer", "", "another program that solves Super Boggle")
	flag.DurationVar(&b.limit, "limit", 2*time.Second, "time for each word")
	flag.Uint64Var(&b.seed, "seed", 1, "the first seed for each kind of board")
	flag.Uint64Var(&b.draws, "draws", 20, "files of each kind")
	flag.Parse()

	chosen, err := choose(*only)
	if err == nil {
		err = b.run(chosen, *budget)
	}
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

func choose(only string) (chosen []section, err error) {
	if only == "" {
		return sections, nil
	}
	var names []string
	for _, s := range sections {
		names = append(names, s.name)
	}
	for name := range strings.SplitSeq(only, ",") {
		i := slices.Index(names, strings.TrimSpace(name))
		if i < 0 {
			return nil, fmt.Errorf("there is no section %q; choose from %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, sections[i])
	}
	return chosen, nil
}

// run goes on after a section has failed, and reports all failures at the end.
func (b *bench) run(chosen []section, budget time.Duration) (err error) {
	if b.limit <= 0 || b.draws == 0 {
		return errors.New("the limit for a word, and the draws, must be more than 0")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	b.suites, err = loadSuites()
	if err != nil {
		return err
	}
	b.scratch, err = os.MkdirTemp("", "hopblast-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if _, err := output(exec.CommandContext(ctx, "go", "build", "-o", b.scratch, "./bench/stopwatch")); err != nil {
		return err
	}

	fmt.Printf("Measured on %s, %d cores, %s/%s, with %s.\n",
		cpuName(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	for _, s := range chosen {
		if budget > 0 {
			s.budget = budget
		}
		err = errors.Join(err, b.runSection(ctx, s))
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
	}
	return err
}

func (b *bench) runSection(ctx context.Context, s section) error {
	ctx, cancel := context.WithTimeout(ctx, s.budget)
	defer cancel()
	fmt.Printf("\n## %s\n", s.title)
	switch err := s.print(b, ctx); {
	case errors.Is(ctx.Err(), context.DeadlineExceeded) && err != nil:
		note("**Cut short** after %v. For the rest, run `make bench ONLY=%s BUDGET=10m`.", s.budget, s.name)
	case err != nil:
		note("**Failed.**")
		return fmt.Errorf("%s: %w", s.name, err)
	}
	return nil
}

func cpuName() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	if match := regexp.MustCompile(`model name\s*: (.*)`).FindSubmatch(info); match != nil {
		return string(match[1])
	}
	if name, err := output(exec.Command("sysctl", "-n", "machdep.cpu.brand_string")); err == nil {
		return name
	}
	return "an unknown CPU"
}
