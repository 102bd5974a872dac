package homework

import (
	"encoding/base64"
	"encoding/csv"
	"errors"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/stress"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

func always() bool { return true }

func parsed(t testing.TB, a Assignment) Assignment {
	a, err := Parse(a.Text())
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func ordered(t testing.TB, kind puzzle.Kind, level, count int) Assignment {
	return parsed(t, Assignment{Order: worksheet.Order{Kind: kind, Level: level, Count: count, Seed: 7}, PerName: true})
}

// perfect is the hand-in of a pupil who finds every best path.
func perfect(a Assignment, name string) HandIn {
	paper, _ := a.PaperFor(name, always)
	h := HandIn{Assignment: a.ID, Name: name}
	for _, task := range paper.Tasks {
		var plan game.Plan
		if g := game.New(task.Puzzle); g.Word != "" {
			g.PlanWord(func(p game.Plan) { plan = p }, always)
		} else {
			plan, _ = g.PlanRoute(new(island.Solver))
		}
		h.Entries = append(h.Entries, Entry{Numbers: StopsOf(plan.Game)})
	}
	return h
}

func TestAnyWalkComesBackFromItsStops(t *testing.T) {
	random := generate.NewRandom(1)
	for range 200 {
		p := stress.Small(puzzle.Island, random)
		g := game.New(p).With(game.Move{Cell: p.Grid().Map().Gates()[0].Cell})
		for range 30 {
			cell := grid.Cell{Row: g.Here().Row + random.IntN(5) - 2, Col: g.Here().Col + random.IntN(5) - 2}
			if after, legal := goTo(g, game.Move{Cell: cell, Blast: random.IntN(3) == 0}); legal {
				g = after
			}
		}
		if again, legal := Replay(p, StopsOf(g)); !legal || !slices.Equal(again.Moves, g.Moves) {
			t.Fatalf("on %v, %v came back as %v", p.Grid(), g.Moves, again.Moves)
		}
	}
}

func TestAnyBoardComesBackFromItsChanges(t *testing.T) {
	random := generate.NewRandom(2)
	for i := range 200 {
		kind := []puzzle.Kind{puzzle.Boggle, puzzle.Island}[i%2]
		given, drawn := stress.Small(kind, random), stress.Small(kind, random)
		if again, legal := Redraw(given, ChangesOf(given, drawn)); !legal || !again.SameWork(drawn) {
			t.Fatalf("%v came back as %v", drawn, again)
		}
	}
}

func TestNoNumbersEarnAMarkOrBreakTheMarking(t *testing.T) {
	random := generate.NewRandom(3)
	wall, _ := lessonPaper("# T\n\nS\n\n## S\n```island\n*****\nA19$*\n*****\n```\n"+
		"> Do it `best = 0`\n>\n> ```island\n> *****\n> B19$*\n> *****\n> ```", always)
	words, _ := ordered(t, puzzle.Boggle, 2, 1).PaperFor("", always)
	maps, _ := ordered(t, puzzle.Island, 2, 1).PaperFor("", always)
	for range 3000 {
		var e Entry
		for range random.IntN(9) {
			e.Numbers = append(e.Numbers, []int{random.IntN(9) - 1, random.IntN(400), math.MaxInt, math.MinInt}[random.IntN(13)/4])
		}
		wall.Tasks[0].Mark(e, always)
		if words.Tasks[0].Mark(e, always).Verdict == Right || maps.Tasks[0].Mark(e, always).Verdict == Right {
			t.Fatalf("%v is right", e.Numbers)
		}
	}
}

func TestEachNameHasItsOwnPuzzles(t *testing.T) {
	a := ordered(t, puzzle.Island, 1, 2)
	first := func(name string) string {
		paper, _ := a.PaperFor(name, always)
		return paper.Tasks[0].Puzzle.Fingerprint()
	}
	if first("Pupil A") != first(" pupil  a") || first("Pupil A") == first("Pupil B") {
		t.Error("the puzzles do not follow the name")
	}
}

func inLines(body string) (lines string) {
	for line := range slices.Chunk([]byte(base64.StdEncoding.EncodeToString([]byte(body))), 76) {
		lines += string(line) + "\r\n"
	}
	return lines
}

func TestACodeIsFoundHoweverItTravelled(t *testing.T) {
	a := ordered(t, puzzle.Island, 2, 6)
	code := perfect(a, "学生 Ñ").Code()
	for _, pasted := range []string{
		code, strings.ToLower(code), "Time,Code\r\n\"12:00\",\"" + code + "\"\r\n", "12:00\t" + code + "\tyes",
		"Here it is: " + code + " thanks and regards",
		"> " + code[:50] + "\n> " + code[50:] + "\n>\n> Sent from my phone",
		code[:70] + "=\r\n" + code[70:], "<p>" + code[:30] + "<wbr>" + code[30:] + "</p>",
		"**" + code + "**.", strings.Replace(code, "-", "‑", 1),
		"| " + code[:50] + "\n| " + code[50:], ">\u00a0" + code[:50] + "\n>\u00a0" + code[50:],
		code[:50] + "=20\r\n>=C2=A0" + code[50:], "H=\r\nB1=\n" + code[3:], "code=" + code,
		"Subject: Homework\r\nContent-Transfer-Encoding: base64\r\nContent-Type: text/plain\r\n\r\n" +
			inLines("Hola: "+code) + "--end--\r\n",
	} {
		table, _ := a.MarkAll(Find(pasted), always)
		if len(table.Rows) != 1 || table.Rows[0].Right != 6 || table.Rows[0].Name != "学生 Ñ" || table.Problems != nil {
			t.Errorf("%q gives %+v", pasted, table)
		}
	}
}

func TestAnyDamageIsNoticedAndSpoilsNoOtherCode(t *testing.T) {
	a := ordered(t, puzzle.Boggle, 0, 2)
	code, sound := perfect(a, "Pupil A").Code(), perfect(a, "Pupil B").Code()
	for i := len(codePrefix); i < len(code)-1; i++ {
		other := "A"
		if code[i] == 'A' {
			other = "B"
		}
		for _, damaged := range []string{code[:i], code[:i] + code[i+1:], code[:i] + other + code[i+1:]} {
			table, _ := a.MarkAll(Find(damaged+"\n"+sound), always)
			if len(table.Rows) != 1 || table.Rows[0].Right != 2 || len(table.Problems) != 1 {
				t.Fatalf("%s gives %+v", damaged, table)
			}
		}
	}
}

func TestEachProblemIsNamed(t *testing.T) {
	a, other := ordered(t, puzzle.Boggle, 0, 2), ordered(t, puzzle.Boggle, 1, 2)
	idle := HandIn{a.ID, "pupil a", []Entry{perfect(a, "Pupil A").Entries[0], {Hints: 2}}}
	b := perfect(a, "Pupil B").Code()
	table, _ := a.MarkAll(Find(strings.Join([]string{
		perfect(a, "Pupil A").Code(), idle.Code(), b[:len(b)-5], perfect(other, "Pupil C").Code(), b, b, "HB2-ABCDEFGHIJ",
	}, "\n")), always)
	want := []string{
		"The code of Pupil B is cut short or damaged. Ask for it again.", "The code of Pupil C is for other homework.",
		"The code of HB2-ABCDEFGH… was made by a newer version of Hopblast.",
	}
	if !slices.EqualFunc(table.Problems, want, func(p Problem, said string) bool { return p.Text == said }) {
		t.Errorf("got %q", table.Problems)
	}
	if len(table.Rows) != 2 || table.Rows[0].Replaces != 1 || table.Rows[0].Right != 1 || table.RightAt(0) != 2 {
		t.Errorf("the second hand-in does not replace the first: %+v", table.Rows)
	}
}

// Allocations stand for the cost, since they do not vary from run to run.
func TestTenTimesTheClicksCostAboutTenTimesAsMuch(t *testing.T) {
	room := puzzle.EmptyMap(50, 50).With('A', grid.Cell{Row: 1})
	p := puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{room}}
	allocated := func(clicks int) uint64 {
		stops := []int{2 * 50}
		for i := range clicks {
			stops = append(stops, 2*[]int{48*50 + 48, 50 + 1}[i%2])
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if g, legal := Replay(p, stops); !legal || len(g.Moves) < 90*clicks {
			t.Fatalf("%d clicks give %d moves", clicks, len(g.Moves))
		}
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(49), allocated(490); many > 15*few {
		t.Errorf("%d bytes become %d", few, many)
	}
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "@a": "'@a", "-2": "'-2", "＝1": "'＝1", "学生": "学生", "Pupil-Ñ; A's, B": "Pupil-Ñ; A's, B",
		"x;=1+1;y": "x;'=1+1;y", "x; +1;;@a": "x;' +1;;'@a", `a,"b";=c`: `a,"b";'=c`, `x;"=1";y`: `x;'"=1";y`, `"=1"`: `'"=1"`,
		"x,=1+1,y": "x,'=1+1,y",
	} {
		table := Table{Tasks: []string{""}, Rows: []Row{{Found: Found{HandIn: HandIn{Name: name}}, Marks: []Mark{{}}}}}
		file, marked := strings.CutPrefix(table.CSV(','), "\ufeff")
		if rows, err := csv.NewReader(strings.NewReader(file)).ReadAll(); !marked || err != nil || rows[1][0] != want {
			t.Errorf("%s gives %q, %v", name, rows, err)
		}
		// However a spreadsheet that splits at semicolons treats quotes, none of its cells starts a formula.
		for _, cell := range strings.FieldsFunc(file, func(char rune) bool { return char == ';' || char == '\n' }) {
			if strings.IndexAny(strings.TrimLeft(cell, `" `), "=+-@＝") == 0 {
				t.Errorf("%s gives the cell %s", name, cell)
			}
		}
	}
}

func TestVersion2(t *testing.T) {
	const written = "hopblast homework 2\n" + `{"title":"<Week 3>","seed":7,"kind":"island","level":1,"count":2,"perName":true}` + "\n"
	order := worksheet.Order{Kind: puzzle.Island, Level: 1, Count: 2, Seed: 7, NoRepeats: true}
	if a, err := Parse(written); err != nil || a.Title != "<Week 3>" || a.Order != order || !a.PerName || a.Text() != written {
		t.Errorf("got %+v and %v, which is written as %s", a, err, a.Text())
	}
	const start = "hopblast homework 2\n"
	for written, want := range map[string]error{
		start + `{"lesson":"# T","due":{"day":3}}`: nil,
		"hopblast homework 3\n":                    record.ErrNewer,
		written[:len(written)-2]:                   record.ErrDamaged,
		start + `null`:                             record.ErrDamaged,
		start + `{"puzzles":[""]}`:                 record.ErrDamaged,
		start + `{"kind":"island","count":"2"}`:    record.ErrDamaged,
		start + `{"kind":"island","count":21}`:     record.ErrDamaged,
	} {
		if _, err := Parse(written); !errors.Is(err, want) {
			t.Errorf("%s gives %v, want %v", written, err, want)
		}
	}
}

// Links and codes that have been sent must keep their meaning.
func TestVersion1(t *testing.T) {
	a, err := Parse("hopblast homework 1\ncount \"2\"\nkind \"island\"\nlevel \"1\"\nper-name \"true\"\nseed \"7\"\ntitle \"Week 3\"\n")
	const code = "HB1-AAU6OHHLMYDVA5LQNFWCAQIABLGADBABRYB5MAUAAMAAVRADSIB7EAOAAFQN2IYAYE"
	table, _ := a.MarkAll(Find(code), always)
	if err != nil || len(table.Rows) != 1 || table.Rows[0].Right != 2 || table.Rows[0].Name != "Pupil A" {
		t.Errorf("got %+v and %v for %s", table, err, perfect(a, "Pupil A").Code())
	}
}

func BenchmarkMark200Codes(b *testing.B) {
	for _, kind := range []puzzle.Kind{puzzle.Boggle, puzzle.Island} {
		for _, count := range []int{6, MostPuzzles} {
			b.Run(string(kind)+"/"+strconv.Itoa(count), func(b *testing.B) {
				a := ordered(b, kind, 2, count)
				var codes []string
				for i := range 200 {
					codes = append(codes, perfect(a, "Pupil "+strconv.Itoa(i)).Code())
				}
				for b.Loop() {
					if table, _ := a.MarkAll(Find(strings.Join(codes, "\n")), always); table.RightAt(0) != 200 {
						b.Fatal(table.Problems)
					}
				}
				b.ReportMetric(float64(len(codes[0])), "letters/code")
			})
		}
	}
}
