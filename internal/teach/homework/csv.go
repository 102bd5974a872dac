package homework

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/hopblast/hopblast/internal/text"
)

// CSV is the table for a spreadsheet. The mark at its start tells Excel that it is UTF-8.
func (t Table) CSV() string {
	header := []string{text.Say("worksheet.name"), text.Say("homework.csv.right"), text.Say("homework.csv.outOf")}
	for task := range t.Tasks {
		for _, column := range []string{"result", "score", "best", "hints", "tries"} {
			header = append(header, text.Say("homework.csv.column", "number", task+1, "column", column))
		}
	}
	header = append(header, text.Say("homework.csv.note"))
	for i, name := range header {
		header[i] = asText(name)
	}
	lines := []string{strings.Join(header, ",")}
	for _, row := range t.Rows {
		cells := []string{asText(row.Name), strconv.Itoa(row.Right), strconv.Itoa(len(t.Tasks))}
		for _, m := range row.Marks {
			cells = append(cells, asText(m.Verdict.String()), numberIf(m.Scored, m.Score), numberIf(m.Scored, m.Best), strconv.Itoa(m.Hints), numberIf(m.Tries > 0, m.Tries))
		}
		lines = append(lines, strings.Join(append(cells, map[bool]string{true: asText(text.Say("homework.twice"))}[row.Twice]), ","))
	}
	return "\ufeff" + strings.Join(lines, "\r\n") + "\r\n"
}

func numberIf(known bool, n int) string { return map[bool]string{true: strconv.Itoa(n)}[known] }

// asText puts an apostrophe before what a spreadsheet would take for a formula. It always quotes, unlike encoding/csv,
// because where the semicolon parts cells, an unquoted name could start a formula after one.
func asText(cell string) string {
	if first, _ := utf8.DecodeRuneInString(cell); strings.ContainsRune("=+-@＝＋－＠", first) {
		cell = "'" + cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}
