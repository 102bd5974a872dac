//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle"
)

func TestCheck(t *testing.T) {
	f := file{answers: []string{"4", "IMPOSSIBLE", "41..43"}}
	for _, c := range []struct {
		output string
		exact  int
		wrong  bool
	}{
		{"4 IMPOSSIBLE 42", 3, false},
		{"3..4 IMPOSSIBLE 43..50", 1, false},
		{"4 IMPOSSIBLE 44", 2, true},
		{"5..6 IMPOSSIBLE 41", 2, true},
		{"4 0 41", 2, true},
		{"4 IMPOSSIBLE", 0, true},
	} {
		if exact, err := f.check(c.output); exact != c.exact || (err != nil) != c.wrong {
			t.Errorf("%q: got %d, %v", c.output, exact, err)
		}
	}
}

func TestCheckPaths(t *testing.T) {
	puzzle, err := boggle.Read(strings.NewReader("2 AB BA 2 AB C"))
	if err != nil {
		t.Fatal(err)
	}
	const impossible = `{"proven":true}`
	for _, c := range []struct {
		output string
		open   int
		wrong  bool
	}{
		{`{"distance":1,"proven":true,"path":[[1,1],[1,2]]}` + impossible, 0, false},
		{`{"distance":1,"path":[[1,1],[2,1]]}` + impossible, 1, false},
		{`{"distance":1,"proven":true,"path":[[1,1],[2,2]]}` + impossible, 0, true},
		{`{"distance":1,"proven":true,"path":[[1,1],[1,2]]}`, 0, true},
	} {
		if open, err := checkPaths(puzzle, c.output); open != c.open || (err != nil) != c.wrong {
			t.Errorf("%s: got %d, %v", c.output, open, err)
		}
	}
}
