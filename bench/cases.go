//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/hopblast/hopblast/bench/internal/probe"
	"github.com/hopblast/hopblast/solver/island"
)

// A file is a judge's input, with its answers.
type file struct {
	name, puzzle string // puzzle is "boggle" or "island"
	input        string
	answers      []string
}

// A suite is a family of files.
type suite struct {
	name  string
	files []file
}

type suites struct {
	boggle []suite // easy, hard, frontier and open
	slow   []suite // slow and adversary, which only whole processes solve
	island file    // the five large files as one
}

func loadSuites() (all suites, err error) {
	all.boggle, err = loadFamilies("easy", "hard", "frontier", "open")
	if err != nil {
		return all, err
	}
	all.slow, err = loadFamilies("slow", "adversary")
	if err != nil {
		return all, err
	}

	all.island = file{name: "five large island files", puzzle: "island"}
	var maps []island.Map
	for _, name := range []string{"corridors", "far", "mixed", "open", "rock"} {
		f, err := loadFile("island", name)
		if err != nil {
			return all, err
		}
		more, err := island.Read(strings.NewReader(f.input))
		if err != nil {
			return all, err
		}
		maps = append(maps, more...)
		all.island.answers = append(all.island.answers, f.answers...)
	}
	all.island.input = island.Format(maps...)
	return all, nil
}

func loadFamilies(families ...string) (all []suite, err error) {
	for _, family := range families {
		paths, _ := filepath.Glob("testdata/boggle/" + family + "-*.in")
		s := suite{name: "`" + family + "-*`"}
		for _, path := range paths {
			f, err := loadFile("boggle", strings.TrimSuffix(filepath.Base(path), ".in"))
			if err != nil {
				return nil, err
			}
			s.files = append(s.files, f)
		}
		all = append(all, s)
	}
	return all, nil
}

func loadFile(puzzle, name string) (file, error) {
	path := filepath.Join("testdata", puzzle, name)
	input, err := os.ReadFile(path + ".in")
	if err != nil {
		return file{}, err
	}
	answers, err := os.ReadFile(path + ".out")
	return file{"`" + name + "`", puzzle, string(input), strings.Fields(string(answers))}, err
}

// job is a Super Boggle suite for the library to solve, with a limit for each word.
func (s suite) job(limit time.Duration) probe.Job {
	job := probe.Job{Name: s.name, Limit: limit}
	for _, f := range s.files {
		job.Boggle = append(job.Boggle, f.input)
	}
	return job
}

func islandJob(name, input string) probe.Job {
	return probe.Job{Name: name, Islands: []string{input}, Limit: 10 * time.Second}
}

// check counts the exact answers in a program's output, and says if any answer is wrong or missing.
func (f file) check(output string) (exact int, err error) {
	answers := strings.Fields(output)
	if len(answers) != len(f.answers) {
		return 0, fmt.Errorf("%s: got %d answers, want %d", f.name, len(answers), len(f.answers))
	}
	for i, answer := range answers {
		if !agree(answer, f.answers[i]) {
			err = fmt.Errorf("%s: answer %d is %s, want %s", f.name, i+1, answer, f.answers[i])
		} else if !strings.Contains(answer, "..") {
			exact++
		}
	}
	return exact, err
}

// agree reports whether two answers can both be right. Either may be a range, such as 41..43.
func agree(a, b string) bool {
	lowA, highA, okA := span(a)
	lowB, highB, okB := span(b)
	return a == b || okA && okB && max(lowA, lowB) <= min(highA, highB)
}

func span(answer string) (low, high int, ok bool) {
	ends := strings.Split(answer, "..")
	low, errLow := strconv.Atoi(ends[0])
	high, errHigh := strconv.Atoi(ends[len(ends)-1])
	return low, high, errLow == nil && errHigh == nil
}
