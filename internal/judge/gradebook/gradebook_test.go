package gradebook

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/judge/check"
)

// stored is frozen: teachers keep rows in this form.
const stored = `[
{"id":"1","student":"Student A","file":"a.py","language":"python","source":"a","mark":{"stages":[
	{"name":"sample","right":true,"fast":true},{"name":"edge cases","right":true,"fast":true},
	{"name":"small puzzles","right":true,"fast":true},{"name":"largest sizes","right":true,"fast":true}]}},
{"id":"2","student":"Student B","file":"b.js","late":true,"mark":{"stages":[
	{"name":"sample","right":true,"fast":true},{"name":"edge cases","failure":{"how":"slow","input":"S"}},
	{"name":"small puzzles","failure":{"how":"wrong","input":"LONGER","got":"9","want":"2"}},{"name":"largest sizes","right":true}],
	"mistakes":[{"Name":"mistake.noDynamite"},{"Name":"mistake.lastGate"}]}},
{"student":"=1+1","file":"-c.cpp","mark":{"trouble":{"cause":"code.notCompiled","detail":"expected ;=x"}}},
{"id":"4","student":"Di, Jr","file":"d.cpp","mark":{"stages":[{"name":"sample","right":true,"fast":true}],
	"trouble":{"cause":"code.undecided"}}},
{"id":"5","student":"王芳","refusal":{"cause":"submission.empty","detail":"e.py"}},
{"id":"6","student":"Flo","file":"f.py"},
{"id":"7","student":"Gus","file":"g.py","mark":{"stages":[
	{"name":"sample","failure":{"how":"crashed","input":"S","cause":"code.fault.bounds","detail":"line 3"}},{"name":"edge cases"},
	{"name":"small puzzles"},{"name":"largest sizes"}]}},
{"id":"8","student":"Hui","file":"h.py","mark":{"stages":[
	{"name":"sample","right":true,"fast":true},{"name":"edge cases","right":true,"fast":true},
	{"name":"small puzzles","right":true,"fast":true},{"name":"largest sizes","right":true}]}}
]`

func class(t *testing.T) (rows []Row) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(stored))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestCSV(t *testing.T) {
	want := strings.Join([]string{
		"\ufeffIdentifier,Name,File,Sample: right,Sample: fast,Edge cases: right,Edge cases: fast,Small puzzles: right," +
			"Small puzzles: fast,Largest sizes: right,Largest sizes: fast,Right (of 4),Fast (of 4),Total (of 8),Note",
		"1,Student A,a.py,1,1,1,1,1,1,1,1,4,4,8,",
		"2,Student B,b.js,1,1,0,0,0,0,1,0,2,1,3,Handed in late. It looks like ignoring the dynamite. Or it may be missing the gate Z.",
		",'=1+1,'-c.cpp,0,0,0,0,0,0,0,0,0,0,0,It does not compile (expected ;'=x)",
		`4,"Di, Jr",d.cpp,1,1,,,,,,,,,,The page cannot tell`,
		"5,王芳,,,,,,,,,,,,,e.py is empty.",
		"6,Flo,f.py,,,,,,,,,,,,Not marked yet.",
		"7,Gus,g.py,0,0,0,0,0,0,0,0,0,0,0,Index out of bounds (line 3)",
		"8,Hui,h.py,1,1,1,1,1,1,1,0,4,3,7,It took too long.",
		"",
	}, "\r\n")
	if got := CSV(class(t), ','); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := CSV(class(t), ';'); !strings.Contains(got, "\n4;Di, Jr;d.cpp;1;1;;") {
		t.Errorf("with semicolons it is\n%s", got)
	}
}

func TestFeedback(t *testing.T) {
	const points = " of 8 points: at each stage one for being right, and one for being fast.\n"
	for row, want := range map[int]string{
		1: "Student B 2 (b.js)\n3" + points + `Sample: right and fast
Edge cases: too slow
Small puzzles: a wrong answer
Largest sizes: right, but not fast
It looks like ignoring the dynamite. Or it may be missing the gate Z.
It printed 9, and the judge wants 2.
See the puzzle that your program fails on:
LINK
`,
		2: "=1+1 (-c.cpp)\n0" + points + "It does not compile (expected ;=x)\n",
		3: "Di, Jr 4 (d.cpp)\nSample: right and fast\nThe page cannot tell\n",
		4: "王芳 5\ne.py is empty.\n",
	} {
		if got := Feedback(class(t)[row], "LINK"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestCommonest(t *testing.T) {
	wrong := func(mistake check.Mistake, input string) Row {
		return Row{Mark: &Mark{Stages: []Stage{{Failure: &Failure{How: Wrong, Input: input}}}, Mistakes: []check.Mistake{mistake}}}
	}
	eager, noDynamite := check.Mistake{Name: "mistake.eager"}, check.Mistake{Name: "mistake.noDynamite"}
	rows := append([]Row{wrong(eager, "A")}, append(class(t), wrong(noDynamite, "SHORT"), wrong(noDynamite, "LONGEST"))...)
	got := Commonest(rows)
	if len(got) != 2 || got[0].Mistake != noDynamite || got[0].Count != 3 || got[0].Failure.Input != "SHORT" || got[1].Count != 1 {
		t.Errorf("got %+v", got)
	}
}
