package check

// Tables that are sized for too few digits or letters. The answers show where such a table ends, and what
// becomes of the characters past it. A program that reads beyond its table may do anything, and is not named.

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
)

const digits = "123456789"

// A table covers some of the characters that it should, and leaves the others out.
type table struct{ all, covered, others string }

// shortTables end too early, or start one too late.
func shortTables(all string) (tables []table) {
	for end := len(all) - 1; end > 1; end-- {
		tables = append(tables, table{all, all[:end], all[end:]})
	}
	return append(tables, table{all, all[1:], all[:1]})
}

func (t table) takingOthersFor(char byte, effect text.Key) mistake {
	return mistake{Mistake{effect, t.covered, t.all}, misread(t.others, strings.Repeat(string(char), len(t.others)))}
}

func mapRangeMistakes() (all []mistake) {
	for _, t := range shortTables(digits) {
		all = append(all,
			t.takingOthersFor('*', "mistake.other.wall"),
			t.takingOthersFor('.', "mistake.other.free"),
			t.takingOthersFor(t.covered[len(t.covered)-1], "mistake.other.lastBlock"))
	}
	for _, t := range shortTables(alphabet) {
		all = append(all,
			t.takingOthersFor('*', "mistake.other.missed"),
			t.takingOthersFor('#', "mistake.other.empty"),
			t.takingOthersFor(t.covered[len(t.covered)-1], "mistake.other.lastGate"))
	}
	return all
}

func boardRangeMistakes() (all []mistake) {
	for _, t := range shortTables(alphabet) {
		all = append(all, mistake{Mistake{"mistake.other.letter", t.covered, t.all}, gives(func(question puzzle.Puzzle) int {
			if strings.ContainsAny(question.Word(), t.others) {
				return methods.Impossible
			}
			return solve(question).Answer
		})})
	}
	return all
}

// everyLetter asks for each letter alone, which the small boards do not.
func everyLetter() puzzle.Puzzle {
	return board("ABCDEF GHIJKL MNOPQR STUVWX YZXXXX XXXXXX", strings.Join(strings.Split(alphabet, ""), " "))
}
