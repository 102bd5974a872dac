package island_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

const (
	narrowMap = "*A*\n*$*\n***\n"
	wideMap   = "*****\n#.3$*\n*****\n"
	twoMaps   = narrowMap + "\n" + wideMap
	cleanMaps = twoMaps + "\n--\n"
)

var typedMaps = []string{
	cleanMaps,
	strings.ReplaceAll(cleanMaps, "\n", "\r"),
	strings.ReplaceAll(cleanMaps, "\n", "\u00a0\n"),
	"Sample Input " + strings.ReplaceAll(cleanMaps, "\n", " ") + "\n\nSample Output 0 3",
	strings.ReplaceAll(twoMaps, "\n", " ") + "Sample Output 0 3",
	"*A* *$* ***\n\n***** #.3$* *****\n--",
	twoMaps + "\x1a",
	"```text\n" + twoMaps + "```\n",
	twoMaps + "–\n",
	twoMaps + "Sample Output\n0\n3\n",
	"Entrada\n" + twoMaps + "Salida esperada:\n0\n3\n",
	"样例输入\n" + strings.NewReplacer(".", "。", "$", "￥").Replace(twoMaps) + "——\n输出样例：\n0\n3\n",
	twoMaps + "\n0\nIMPOSSIBLE\n",
	cleanMaps + "\n0\n3\n",
	"3 3\n" + narrowMap + "\n3 5\n" + wideMap,
	"3x3\n" + narrowMap + "5 × 3\n\n" + wideMap + "--",
	"Input\n3\n" + narrowMap + "\n3,5,,,\n" + wideMap,
	"3 3 *A* *$* ***\n\n3X5 ***** #.3$* *****",
	twoMaps + "\n3\n123\n",
	twoMaps + "\n3 5\n",
	"Input\n" + narrowMap + "\nCase #2:\n" + wideMap,
	"\"*\",\"a\",\"*\",,\n*,$,*,,\n*,*,*,,\n,,,,\n* * * * *\n#;.;3;$;*\n*****",
}

var refusedMaps = []struct{ text, want string }{
	{"--\n", "no map"},
	{narrowMap + wideMap, "line 4: this row has 5 cells, but should have 3"},
	{narrowMap + narrowMap, "line 4, column 2: 'A' is a gate"},
	{"* * *\n* b *\n* * *", "line 2, column 3: 'b' is a gate"},
	{cleanMaps + cleanMaps, `line 10, column 1: a map follows "--"`},
	{strings.ReplaceAll(wideMap, "\n", "\n\n"), "has 1 row of 5 cells"},
	{"*****\n# 3$*\n*****", "line 2, column 2: a space is not a cell"},
	{"  *#***\n  *   *\n  ***$*", "line 2, column 4: a space is not a cell"},
	{"*#***\n* *\n***$*", "line 2, column 2: a space is not a cell"},
	{"*#***\n 1.$*\n*****", "line 2, column 1: a space is not a cell"},
	{"* * * *\n#   $ *\n* * * *", "a space is not a cell"},
	{"* * * *\n# $ *\n* * * *", "line 2: this row has 3 cells"},
	{"  *****\n  #.$*\n  *****", "line 2: this row has 4 cells"},
	{narrowMap + "0 0", "'0' cannot stand here"},
	{"1011\n1001\n1101", "a maze of 0 and 1"},
	{"3 4\n1 S 1 1\n1 0 0 1\n1 1 E 1", "a maze of 0 and 1"},
	{"[[1,0,1],\n [1,0,1],\n [1,0,1]]", "a maze of 0 and 1"},
	{"4 5\n" + wideMap, "line 1: the size promises 4 by 5 cells, but the map below it has 3 by 5"},
	{"3 3\n" + narrowMap + "***\n", "has 4 by 3"},
	{narrowMap + "\n3 5\n", "line 5: the size promises 3 by 5"},
	{"*,*,*\n#,,$\n*,*,*", "line 2, column 4: a cell is empty"},
	{"***** #.3$* ***** **** ***** #.3$* *****", "line 1, column 19"},
	{twoMaps + "\n0\n", "line 9, column 1"},
	{"Sample Input\n2\nAB\nCD\n1\nCAB", "Super Boggle"},
	{"*\x00A\x00*\x00", "UTF-8"},
	{strings.Repeat("*", grid.MaxSide+1), "1,024"},
	{strings.Repeat("***\n", grid.MaxSide+1), "line 1025"},
}

func TestReadTakesWhatPeopleType(t *testing.T) {
	for _, text := range typedMaps {
		if maps, err := island.Read(strings.NewReader(text)); err != nil || island.Format(maps...) != cleanMaps {
			t.Errorf("Read(%q) = %q, %v", text, maps, err)
		}
	}
}

func TestRowOfBlocksIsNoSize(t *testing.T) {
	for text, first := range map[string]string{
		"345\n#$*\n***": "345", "3X5\n#$*\n***": "3X5", "3 4 5\n# $ *\n* * *": "345", "345 345 #$* *** ***": "345",
	} {
		if maps, err := island.Read(strings.NewReader(text)); err != nil || !strings.HasPrefix(maps[0].String(), first+"\n") {
			t.Errorf("Read(%q) = %q, %v", text, maps, err)
		}
	}
}

func TestReadNamesPlaceAndCause(t *testing.T) {
	for _, test := range refusedMaps {
		if _, err := island.Read(strings.NewReader(test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("Read(%.60q): got %v, want %q", test.text, err, test.want)
		}
	}
}

func TestNewMapKeepsGatesOnTheBorder(t *testing.T) {
	if m, err := island.NewMap("abc", "d$#", "e1f"); err != nil || m.String() != "ABC\nD$#\nE1F\n" {
		t.Errorf("got %q, %v", m, err)
	}
	_, err := island.NewMap("****", "*.#*", "****")
	if place, ok := errors.AsType[*grid.Error](err); !ok || place.Line != 2 || place.Column != 3 || place.Text != "*.#*" {
		t.Errorf("got %#v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range typedMaps {
		f.Add(text)
	}
	for _, test := range refusedMaps {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		maps, err := island.Read(strings.NewReader(text))
		if err != nil {
			if place, ok := errors.AsType[*grid.Error](err); !ok || place.Line < 1 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		if again, err := island.Read(strings.NewReader(island.Format(maps...))); err != nil || !slices.Equal(again, maps) {
			t.Fatalf("%q reads back as %q, %v", maps, again, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	wall, row := strings.Repeat("*", 100)+"\n", "C"+strings.Repeat("1.9*.5$", 14)+"*\n"
	text := strings.Repeat(wall+strings.Repeat(row, 98)+wall+"\n", 40)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := island.Read(strings.NewReader(text)); err != nil {
			b.Fatal(err)
		}
	}
}
