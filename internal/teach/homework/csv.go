package homework

import (
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/text"
)

// CSV is the table for a spreadsheet. The mark at its start tells Excel that it is UTF-8.
func (t Table) CSV(separator rune) string {
	header := []string{text.Say("worksheet.name"), text.Say("homework.csv.right"), text.Say("homework.csv.outOf")}
	for task := range t.Tasks {
		for _, column := range []string{"result", "score", "best", "hints", "tries"} {
			header = append(header, text.Say("homework.csv.column", "number", task+1, "column", column))
		}
	}
	lines := [][]string{append(header, text.Say("homework.csv.note"))}
	for _, row := range t.Rows {
		cells := []string{asText(row.Name), strconv.Itoa(row.Right), strconv.Itoa(len(t.Tasks))}
		for _, m := range row.Marks {
			score, best, tries := numberIf(m.Scored, m.Score), numberIf(m.Scored, m.Best), numberIf(m.Tries > 0, m.Tries)
			cells = append(cells, m.Verdict.String(), score, best, strconv.Itoa(m.Hints), tries)
		}
		note := ""
		if row.Replaces > 0 {
			note = text.Say("homework.replaces", "count", row.Replaces)
		}
		lines = append(lines, append(cells, note))
	}
	var file strings.Builder
	w := csv.NewWriter(&file)
	w.UseCRLF, w.Comma = true, separator
	_ = w.WriteAll(lines) // writing to memory cannot fail
	return "\ufeff" + file.String()
}

func numberIf(known bool, n int) string {
	if !known {
		return ""
	}
	return strconv.Itoa(n)
}

// A spreadsheet may split at another separator than the file has, so a cell may also start after any of them.
var formulaStart = regexp.MustCompile(`(^|[,;\t])([ "]*[-=+@＝＋－＠])`)

// asText puts an apostrophe before whatever a spreadsheet could take for a formula.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }
