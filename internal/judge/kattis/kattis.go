// Package kattis writes a problem package in the legacy Kattis format, which DOMjudge reads too.
package kattis

import (
	"crypto/sha256"
	"embed"
	"fmt"

	"github.com/hopblast/hopblast/internal/judge/check"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/starter"
)

// Each puzzle has a statement and an input validator.
//
//go:embed problems
var problems embed.FS

func problemFile(kind puzzle.Kind, extension string) string {
	content, _ := problems.ReadFile("problems/" + string(kind) + extension) // a test reads each
	return string(content)
}

const writtenBy = "# Written by hopblast check "

// The legacy format has no key for the time limit, which Kattis works out from the accepted submissions.
// Its list of licences lacks ours, and "permission" is the nearest.
const settings = writtenBy + `%s --seed %d --save. The files are under the MIT licence.
name: %s
uuid: %s
license: permission
rights_owner: The Hopblast authors
validation: default
validator_flags: case_sensitive
`

// files gives the package's contents by their paths.
func files(kind puzzle.Kind, seed int, tests []check.TestFile) map[string]string {
	statement := statement(problemFile(kind, ".md"))
	all := map[string]string{
		"problem.yaml":                     fmt.Sprintf(settings, kind, seed, statement.title(), uuid(kind, seed)),
		domjudgeSettings:                   fmt.Sprintf("timelimit = %g\n", check.JudgeLimits[kind].Seconds()),
		"problem_statement/problem.en.tex": statement.tex(),
		"problem_statement/problem.html":   statement.html(tests[0]),
		"input_validators/validate.py":     problemFile(kind, ".py"),
	}
	for _, extensions := range starter.Extensions {
		extension := extensions[0]
		all["submissions/accepted/right"+extension] = starter.Source(kind, "right", extension)
		all["submissions/wrong_answer/wrong"+extension] = starter.Source(kind, "wrong", extension)
	}
	for i, test := range tests {
		name := "data/secret/" + test.Name
		if i == 0 {
			name = "data/sample/" + test.Name
		}
		all[name+".in"], all[name+".ans"] = test.Input, test.Answers
	}
	return all
}

// uuid is of version 8, so that it can be the same whenever the puzzle and the seed are.
func uuid(kind puzzle.Kind, seed int) string {
	b := sha256.Sum256(fmt.Appendf(nil, "hopblast %s %d", kind, seed))
	b[6], b[8] = b[6]&0x0f|0x80, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}
