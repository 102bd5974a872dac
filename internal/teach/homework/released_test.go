package homework

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/link"
)

func released[T any](t *testing.T, name string) (content T) {
	data, err := os.ReadFile("../../../testdata/released/cff465a/" + name)
	if err == nil {
		err = json.Unmarshal(data, &content)
	}
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func TestReleasedCodesKeepTheirMarks(t *testing.T) {
	links, codes := released[map[string]string](t, "links.json"), released[map[string]map[string]string](t, "codes.json")
	expected := released[struct {
		Stored struct {
			Homework map[string]struct{ MarksOfFinalCodes []string }
		}
	}](t, "expected.json").Stored.Homework
	if len(expected) != 3 {
		t.Fatalf("%d assignments", len(expected))
	}
	for title, want := range expected {
		written, err := link.Text(strings.TrimPrefix(links["homework: "+title], "#homework="), mostBytes)
		if err != nil {
			t.Fatal(title, err)
		}
		a, err := Parse(written)
		if err != nil || a.Title != title {
			t.Fatalf("%s reads as %q, %v", title, a.Title, err)
		}
		// A code holds its assignment's ID, so any other ID would make each of them a problem.
		table, err := a.MarkAll(Find(strings.Join(slices.Collect(maps.Values(codes[title])), "\n")), always)
		shown := want.MarksOfFinalCodes[1 : len(want.MarksOfFinalCodes)-1] // without the head and the sums
		if err != nil || table.Problems != nil || len(table.Rows) != len(shown) {
			t.Fatalf("%s gives %+v, %v", title, table, err)
		}
		slices.SortFunc(table.Rows, func(a, b Row) int { return strings.Compare(a.Name, b.Name) })
		for i, row := range table.Rows {
			cells := []string{row.Name, fmt.Sprintf("%d of %d", row.Right, len(row.Marks))}
			for _, m := range row.Marks {
				cells = append(cells, m.Verdict.String())
			}
			// On the page, figures and hints follow a verdict.
			if !slices.EqualFunc(strings.Split(shown[i], " | "), cells, strings.HasPrefix) {
				t.Errorf("%s: got %q, want %s", title, cells, shown[i])
			}
		}
		again := parsed(t, a)
		if again.ID = a.ID; !reflect.DeepEqual(again, a) {
			t.Errorf("%s is %+v, but %+v in version 2", title, a, again)
		}
	}
}
