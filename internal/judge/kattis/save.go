package kattis

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

const domjudgeSettings = "domjudge-problem.ini"

// otherNames are those that a part may go by. A judge may refuse a package that has both.
var otherNames = map[string][]string{
	domjudgeSettings:    {".timelimit"},
	"input_validators":  {"input_format_validators"},
	"problem_statement": {"statement", "problem.pdf", "problem.html", "problem.txt"},
}

// Save writes the package into a folder, and counts its tests. It refuses a folder that has tests already, since old ones
// would mix with the new, and one with the other puzzle's package. Any other part that is there, such as a statement of the
// user's own, is kept whole and named.
func Save(kind puzzle.Kind, seed int, dir string) (tests int, kept []string, err error) {
	if data := filepath.Join(dir, "data"); taken(data) {
		return 0, nil, fmt.Errorf("%s is not empty; remove it, or name another folder", data)
	}
	old, _ := os.ReadFile(filepath.Join(dir, "problem.yaml")) // most folders have none
	if rest, ours := strings.CutPrefix(string(old), writtenBy); ours && !strings.HasPrefix(rest, string(kind)+" ") {
		return 0, nil, fmt.Errorf("%s holds the other puzzle's package; name another folder", dir)
	}
	data := check.TestFiles(kind, seed)
	missing, theirs := map[string]string{}, map[string]bool{}
	for path, content := range files(kind, seed, data) {
		part, _, _ := strings.Cut(path, "/")
		missing[path] = content
		for _, name := range append([]string{part}, otherNames[part]...) {
			if taken(filepath.Join(dir, name)) {
				theirs[name] = true
				delete(missing, path)
			}
		}
	}
	for path, content := range missing {
		if err := writeNew(filepath.Join(dir, path), content); err != nil {
			return 0, nil, err
		}
	}
	return len(data), slices.Sorted(maps.Keys(theirs)), nil
}

// taken is true of anything but an empty folder.
func taken(path string) bool {
	if entries, err := os.ReadDir(path); err == nil {
		return len(entries) > 0
	}
	_, err := os.Lstat(path)
	return err == nil
}

func writeNew(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.WriteString(content)
	return errors.Join(err, file.Close())
}
