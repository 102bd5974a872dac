package boggle_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

const cleanPuzzle = "3\nCAT\nD.G\nOWL\n2\nCOW\nGOAT\n"

var typedPuzzles = []struct{ text, want string }{
	{"3\rCAT\rD.G\rOWL\r2\rCOW\rGOAT\r", cleanPuzzle},
	{cleanPuzzle + "\x1a", cleanPuzzle},
	{cleanPuzzle + "\nSample Output\n\n4\n5\n\nExplanation\nSee [1,1].", cleanPuzzle},
	{cleanPuzzle + "\nIMPOSSIBLE\n5\n", cleanPuzzle},
	{"Sample Input\n3 CAT D.G OWL 2 COW GOAT Sample Output 4 5", cleanPuzzle},
	{"Sample Input 3 CAT D.G OWL 2 COW GOAT", cleanPuzzle},
	{"3\nCAT D.G OWL\n2 COW GOAT", cleanPuzzle},
	{"sep=;\n\"3\";;\n\"C\";\"A\";\"T\"\nD;.;G\nO;W;L\n2;;\n\"COW\"\nGOAT", cleanPuzzle},
	{",3\n,C,A,T\n,D,.,G\n,O,W,L\n,2\n,COW\n,GOAT", cleanPuzzle},
	{"3\u00a0\nC\u00a0A\u00a0T\nD . G\n\u200bOWL\n2\nCOW\nGOAT", cleanPuzzle},
	{"```text\n3x3\nCAT\nD.G\nOWL\n\nCOW\nGOAT\n```", cleanPuzzle},
	{"Cat\nD.g\nOwl\n2\nCow\nGoat", cleanPuzzle},
	{"Board:\nCAT\nD.G\nOWL\nWords:\ncow, goat\nOutput:\n4\n5", cleanPuzzle},
	{"My first board\nCAT\nD.G\nOWL\n\nCOW\nGOAT", cleanPuzzle},
	{"Entrada de ejemplo\n" + cleanPuzzle + "Salida de ejemplo\n4\n5", cleanPuzzle},
	{"CAT\nD.G\nOWL\n\nPalabras:\nCOW\nGOAT\nEjemplo de salida\nIMPOSSIBLE\n5", cleanPuzzle},
	{"样例输入\n３\nCAT\nD。G\nOWL\n\nCOW、GOAT\n样例输出\n4\n5", cleanPuzzle},
	{"1 A\n\nSALIDA IMPOSSIBLE EXAMPLE\nSample Output\n0", "1\nA\n3\nSALIDA\nIMPOSSIBLE\nEXAMPLE\n"},
	{"1 A 2 OUTPUT IMPOSSIBLE", "1\nA\n2\nOUTPUT\nIMPOSSIBLE\n"},
	{"1 A 2 A I", "1\nA\n2\nA\nI\n"},
	{"1 3\nCAT\n2 A I", "1 3\nCAT\n2\nA\nI\n"},
	{"CAT D.G OWL\nCOW GOAT", cleanPuzzle},
	{"3x3\ncatd.gowl\ncow goat", cleanPuzzle},
	{"3 catd.gowl 2 cow goat", cleanPuzzle},
	{"3 × 3\nc a t d . g o w l\n\ncow goat", cleanPuzzle},
	{"1x4\ncats\n\ncat", "1 4\nCATS\n1\nCAT\n"},
	{"4x1\nc\na\nt\ns", "4 1\nC\nA\nT\nS\n0\n"},
	{"cater\n\ncat", "1 5\nCATER\n1\nCAT\n"},
	{"QUA\nXYZ", "2 3\nQUA\nXYZ\n0\n"},
	{"1 X 0", "1\nX\n0\n"},
	{"AB\nCD", "2\nAB\nCD\n0\n"},
	{"2\n..\n..\n0\n", "2\n..\n..\n0\n"},
	{"2 1\nA\nB\n1\nB\n", "2 1\nA\nB\n1\nB\n"},
}

var refusedPuzzles = []struct{ text, want string }{
	{" \n,,\n", "line 1: the input is empty"},
	{"0\n1\nA", "line 1, column 1: no board has this size"},
	{"2 1025", "1,024"},
	{"99999999999999999999999", "1,024"},
	{"3\nCAT\nDOG\n1\nCOW", "promises 3 rows, but the board has 2"},
	{"2\nAB\nCD\nEF\nCAB", "line 4: this could be a word or a row"},
	{"CAT\nDOG\n\nOWL\n\nGOAT", "line 4: this could be a word or another row"},
	{"CAT\nDOG\nOWL\nGOAT", "line 4: this row has 4 cells, but should have 3"},
	{"The big one\nCAT\nDOG\nOWL\n\nGOAT", "line 1"},
	{"CAT X\nDOG\nOWL\n\nGOAT", "line 1, column 1"},
	{"CA T\nDOG\nOWL\n\nGOAT", "line 1, column 1"},
	{"A,,B\n,C,D\n\nCAB", "line 1, column 4: a cell is empty"},
	{"A,B,\n,C,D\n\nCAB", "line 2, column 2: a cell is empty"},
	{"2\nQu I\nT E\n1\nQUIT", "write Q for a Qu tile"},
	{"AB\nquC\n\nCAB", "line 2, column 1: this row is too long by the U of Qu"},
	{"AQuB\nCDE\nFGH", "line 1, column 2: this row is too long by the U of Qu"},
	{"2 AB CQU 1 CAB", "line 1, column 7: this row is too long by the U of Qu"},
	{"2x2\nabquc", "line 2, column 3: this row is too long by the U of Qu"},
	{"AB\nCD\nQUA", "line 3: this row has 3 cells"},
	{"catdogowl\n\ncow", `a 3x3 board or one row; put the size above them: "3x3" or "1x9"`},
	{"Catsdogeminrlupb\n\ncod", `"4x4" or "1x16"`},
	{"catsdogeminrlupb cod dog", `"4x4" or "1x16"`},
	{"catsdogeminrlupb\ncod", `"4x4" or "1x16"`},
	{"catsdogeminrlupb\ncatsdogeminrlup", "line 2: this row has 15 cells"},
	{"CATS\n\nDOGE\n\nMINR", "line 3: this could be a word or another row"},
	{"c,a,t,s\n1\ncat", `"2x2" or "1x4"`},
	{"c\na\nt\ns", `a 2x2 board or one column`},
	{"catdogquwl", `"3x3", with Q for Qu, or "1x10"`},
	{"2\nABCD\nEFGH\nIJKL\nMNOP", "line 3: this could be a word or a row"},
	{"AB\nCD\n\nC A B", "line 4: this could be one word or 3"},
	{cleanPuzzle + "DOG", "line 5, column 1: the count says 2, but the list has 3 words"},
	{cleanPuzzle + "OUTPUT", "the list has 3 words"},
	{"1 A 2 A\nSample Output\n0", "the count says 2, but the list has 1 word"},
	{"1 A 2 A\nIMPOSSIBLE\n0", "line 3, column 1: '0'"},
	{"1 A 1 DON'T", "line 1, column 10"},
	{"1 A 1 CAF\xc9", "UTF-8"},
	{"1 A 1 " + strings.Repeat("A", boggle.MaxWord+1), "65 letters, and the limit is 64"},
}

func TestReadTakesWhatPeopleType(t *testing.T) {
	for _, test := range typedPuzzles {
		puzzle, err := boggle.Read(strings.NewReader(test.text))
		if err != nil || puzzle.String() != test.want {
			t.Errorf("Read(%q) = %q, %v; want %q", test.text, puzzle, err, test.want)
		}
	}
}

func TestReadNamesPlaceAndCause(t *testing.T) {
	for _, test := range refusedPuzzles {
		if _, err := boggle.Read(strings.NewReader(test.text)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("Read(%q): got %v, want %q", test.text, err, test.want)
		}
	}
}

func TestNewBoardChecksItsRows(t *testing.T) {
	if board, err := boggle.NewBoard("a.", "Cd"); err != nil || board.String() != "A.\nCD\n" {
		t.Errorf("got %q, %v", board, err)
	}
	for want, lines := range map[string][]string{
		"no rows":          nil,
		"line 1: this row": {""},
		"line 2: this row": {"AB", "C"},
		"line 2, column 2": {"ABC", "D F"},
		"too long":         {strings.Repeat("A", grid.MaxSide+1)},
		"too many rows":    slices.Repeat([]string{"A"}, grid.MaxSide+1),
	} {
		if _, err := boggle.NewBoard(lines...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, test := range slices.Concat(typedPuzzles, refusedPuzzles) {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		puzzle, err := boggle.Read(strings.NewReader(text))
		if err != nil {
			if place, ok := errors.AsType[*grid.Error](err); !ok || place.Line < 1 {
				t.Fatalf("%v has no place", err)
			}
			return
		}
		again, err := boggle.Read(strings.NewReader(puzzle.String()))
		if err != nil || again.Board != puzzle.Board || !slices.Equal(again.Words, puzzle.Words) {
			t.Fatalf("%q reads back as %q, %v", puzzle, again, err)
		}
	})
}
