package kattis

import (
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/starter"
)

func need(t *testing.T, program string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(err)
	}
}

func run(t *testing.T, input string, args ...string) (output string, status int) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Stdin = strings.NewReader(input)
	printed, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return string(printed), cmd.ProcessState.ExitCode()
}

// eachInput runs a script on many inputs, and prints its statuses. Starting Python for each would take half a minute.
const eachInput = `
import contextlib, io, runpy, sys
for given in sys.stdin.buffer.read().split(b"\0"):
    sys.stdin = io.TextIOWrapper(io.BytesIO(given))
    try:
        with contextlib.redirect_stderr(io.StringIO()):
            runpy.run_path(sys.argv[1])
    except SystemExit as end:
        print(end.code)
`

func validate(t *testing.T, kind puzzle.Kind, inputs []string, want string) {
	t.Helper()
	need(t, "python3")
	output, _ := run(t, strings.Join(inputs, "\x00"), "python3", "-c", eachInput, "problems/"+string(kind)+".py")
	statuses := strings.Fields(output)
	if len(statuses) != len(inputs) {
		t.Fatalf("%s: for %d inputs, %s", kind, len(inputs), output)
	}
	for i, status := range statuses {
		if status != want {
			t.Errorf("%s %.60q: status %s, want %s", kind, inputs[i], status, want)
		}
	}
}

func TestValidatorAcceptsEveryTest(t *testing.T) {
	for kind := range check.JudgeLimits {
		var inputs []string
		for seed := range 5 {
			for _, test := range check.TestFiles(kind, seed) {
				inputs = append(inputs, test.Input)
			}
		}
		validate(t, kind, inputs, "42")
	}
}

func TestValidatorRefusesWhatBreaksTheStatement(t *testing.T) {
	lines := func(count int, line string) string { return strings.Repeat(line+"\n", count) }
	board := func(side int) string { return lines(side, strings.Repeat("A", side)) }
	wide := strings.Repeat("*", 98)
	for kind, inputs := range map[puzzle.Kind][]string{
		puzzle.Boggle: {
			"", "1\nA\n1\nA", "1\nA\n1\nA\n\n", "1\r\nA\r\n1\r\nA\r\n", "1\nA \n1\nA\n", "01\nA\n1\nA\n", "1\na\n1\nA\n", "1\nA\n1\n\xc4\n",
			"1\nA\n0\n", "1\nA\n2\nA\n", "1\nA\n2\nA\n\n", "2\nAA\n1\nA\n", "2\nAA\nA\n1\nA\n",
			"1\nA\n1\n" + strings.Repeat("A", 21) + "\n",
			"1\nA\n101\n" + lines(101, "A"),
			"11\n" + board(11) + "11\n" + lines(11, "A"),
			"101\n" + board(101) + "1\nA\n",
		},
		puzzle.Island: {
			"", "--\n", "***\n#$*\n***\n\n", "***\n#$*\n***\n--\n", "***\n#$*\n***\n\n--",
			"***\n#$*\n***\n\n--\n\n", "***\n#$*\n***\n\n\n--\n",
			"\n\n--\n", "***\r\n#$*\r\n***\r\n\r\n--\r\n", "***\n#$*\n****\n\n--\n", "#$*\n***\n\n--\n", "*.*\n#$*\n***\n\n--\n",
			"***\n#$1\n***\n\n--\n", "***\n*$*\n***\n\n--\n", "***\n#.*\n***\n\n--\n", "****\n#$$*\n****\n\n--\n",
			"****\n#A$*\n****\n\n--\n", "****\n#0$*\n****\n\n--\n",
			"***\n#$*\n" + lines(99, "***") + "\n--\n",
			lines(1, "***"+wide) + lines(1, "#$*"+wide) + lines(1, "***"+wide) + "\n--\n",
		},
	} {
		validate(t, kind, inputs, "43")
	}
}

// The sample and the first edge cases tell right from wrong. The benchmark takes the right ones through every stage.
func TestSubmissionsEarnTheirFolders(t *testing.T) {
	for kind := range check.JudgeLimits {
		tests, dir := check.TestFiles(kind, 1)[:5], t.TempDir()
		for path, source := range files(kind, 1, tests) {
			if !strings.HasPrefix(path, "submissions/") {
				continue
			}
			t.Run(string(kind)+"/"+path, func(t *testing.T) {
				command := prepare(t, filepath.Join(dir, path), source)
				wrong := slices.ContainsFunc(tests, func(test check.TestFile) bool {
					output, status := run(t, test.Input, command...)
					if status != 0 {
						t.Fatalf("%s: status %d, %s", test.Name, status, output)
					}
					return output != test.Answers
				})
				if wrong != strings.Contains(path, "wrong_answer") {
					t.Errorf("gave a wrong answer: %v", wrong)
				}
			})
		}
	}
}

func TestTheWrongIslandStarterIsMendedByNotingTheSticks(t *testing.T) {
	var input, want string
	for _, test := range check.TestFiles(puzzle.Island, 1) {
		if len(test.Input) < 10_000 { // Plain Python needs seconds for a larger map.
			input, want = input+strings.TrimSuffix(test.Input, "--\n"), want+test.Answers
		}
	}
	mend := strings.NewReplacer("state = (r, c", "state = (sticks, r, c", "state = {r", "state = {sticks, r", "{c}`", "{c} ` + sticks")
	for _, extension := range []string{".py", ".js", ".cpp"} {
		source := mend.Replace(starter.Source(puzzle.Island, "wrong", extension))
		got, _ := run(t, input+"--\n", prepare(t, filepath.Join(t.TempDir(), "mended"+extension), source)...)
		if got != want || want == "" {
			t.Errorf("%s: got %.200q, want %.200q", extension, got, want)
		}
	}
}

// prepare gives the command that runs a source.
func prepare(t *testing.T, path, source string) []string {
	t.Helper()
	tool := map[string]string{".py": "python3", ".js": "node", ".cpp": "g++"}[filepath.Ext(path)]
	need(t, tool)
	if err := writeNew(path, source); err != nil {
		t.Fatal(err)
	}
	if tool != "g++" {
		return []string{tool, path}
	}
	if complaint, status := run(t, "", tool, "-std=c++17", "-o", path+".exe", path); status != 0 {
		t.Fatal(complaint)
	}
	return []string{path + ".exe"}
}
