package check

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// Save writes the tests into a folder, in the layout that Kattis and DOMjudge import, and counts them.
// It refuses a folder that has tests already, since old ones would mix with the new.
func Save(kind puzzle.Kind, seed int, dir string) (tests int, err error) {
	data := filepath.Join(dir, "data")
	if old, _ := os.ReadDir(data); len(old) > 0 {
		return 0, fmt.Errorf("%s is not empty; remove it, or name another folder", data)
	}
	for number, stage := range stages(kind, generate.NewRandom(seed)) {
		folder := filepath.Join(data, "secret")
		if number == 0 {
			folder = filepath.Join(data, "sample")
		}
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return tests, err
		}
		for i, input := range stage.inputs {
			answers, proven := rightAnswers(input)
			if !proven {
				continue
			}
			name := filepath.Join(folder, fmt.Sprintf("%d-%s-%03d", number, strings.ReplaceAll(stage.name, " ", "-"), i+1))
			err := errors.Join(
				os.WriteFile(name+".in", []byte(input.JudgeInput()), 0o644),
				os.WriteFile(name+".ans", []byte(strings.Join(answers, "\n")+"\n"), 0o644),
			)
			if err != nil {
				return tests, err
			}
			tests++
		}
	}
	return tests, nil
}
