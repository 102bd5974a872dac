package levels

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/testkit/referee"
)

var kinds = []puzzle.Kind{puzzle.Boggle, puzzle.Island}

func TestDates(t *testing.T) {
	for written, want := range map[string]struct {
		date    Date
		weekday int
	}{"2000-01-01": {FirstDate, 5}, "2026-12-28": {20_815, 0}, "2028-02-29": {21_243, 1}, "2199-12-31": {lastDate, 1}} {
		if d, ok := ParseDate(written); !ok || d != want.date || d.String() != written || d.Weekday() != want.weekday {
			t.Errorf("%s is day %d, %v, weekday %d", written, int(d), d, d.Weekday())
		}
	}
	late := int(time.Date(2026, 12, 31, 23, 30, 0, 0, time.UTC).UnixMilli())
	for zone, want := range map[int]string{-12 * 60: "2026-12-31", 29: "2026-12-31", 30: "2027-01-01"} {
		if got := DateAt(late, zone).String(); got != want {
			t.Errorf("%d minutes east it is %s, want %s", zone, got, want)
		}
	}
	for _, bad := range []string{
		"", "2026-02-29", "2026-13-01", "2026-1-1", "20261229", "1999-12-31", "2200-01-01", "99999999999999999-01-01",
	} {
		if _, ok := ParseDate(bad); ok {
			t.Errorf("%q is taken for a date", bad)
		}
	}
}

func TestThreeYearsHaveTrapsAndNoRepeats(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	start, _ := ParseDate("2026-12-01")
	for kind, frozen := range map[puzzle.Kind]string{puzzle.Boggle: "3fk4n624lje4f", puzzle.Island: "ex4pi6gpxqpt"} {
		all, seen := puzzle.Puzzle{Kind: kind}, map[string]Date{}
		var byWeekday [7]int
		for d := start; d < start+3*366; d++ {
			p := Daily(kind, d)
			g, best := p.Grid(), methods.Best(p, nil)
			if kind == puzzle.Island {
				if days := referee.IslandDays(g.Map()); days != best.Answer {
					t.Fatalf("%v: the referee gives %d, not %d", d, days, best.Answer)
				}
			} else if err := referee.CheckBogglePath(g.Board(), p.Word(), best.Path, best.Answer); err != nil {
				t.Fatalf("%v: %v", d, err)
			}
			for _, method := range methods.For(kind) {
				if slices.Contains([]string{"nearest", "cheapest", "eager"}, method.ID) && method.Run(p, nil).Answer <= best.Answer {
					t.Errorf("%s %v is no trap for %s", kind, d, method.ID)
				}
			}
			if earlier, repeats := seen[p.Fingerprint()]; repeats || best.Answer < 1 || !kind.Valid(g) || g.Cols() > 8 || g.Rows() > 9 {
				t.Errorf("%s %v repeats %v, has no answer, or does not fit a phone", kind, d, earlier)
			}
			seen[p.Fingerprint()], all.Grids, all.Words = d, append(all.Grids, g), append(all.Words, p.Words...)
			byWeekday[d.Weekday()] += best.Answer
		}
		if !slices.IsSorted(byWeekday[:6]) {
			t.Errorf("the scores of %s do not rise from Monday to Saturday: %v", kind, byWeekday)
		}
		if got := all.Fingerprint(); got != frozen {
			t.Errorf("version 1 of %s has changed, to %s", kind, got)
		}
	}
}

func TestFrozenSamples(t *testing.T) {
	for _, c := range []struct {
		kind       puzzle.Kind
		date, want string
	}{
		{puzzle.Boggle, "2026-12-28", "4 S... OO.. .... SSMM 1 MOSS"},
		{puzzle.Boggle, "2027-01-02", "7 X.IIX.D P.I.... .I....E .T.E.NE TETX.PD O.....D P.EON.I 1 EXPEDITION"},
		{puzzle.Boggle, "2028-02-29", "5 .O... E.OC. ..N.. EC.AN ...A. 1 OCEAN"},
		{puzzle.Island, "2026-12-28", "******* *$..*.* *.*6*5* *.4.5.* *9*8*5* *.4.3.A ******* --"},
		{puzzle.Island, "2027-01-02", "**A***** B142923* *2*.*45* *943.62* C6*799** *93.756* ***4*83* *.6848$* ******** --"},
		{puzzle.Island, "2028-02-29", "******* *.*..$* *.*9*9* #.....* *4*7*6* *...2.* *A***** --"},
	} {
		date, _ := ParseDate(c.date)
		if got := strings.Join(strings.Fields(Daily(c.kind, date).JudgeInput()), " "); got != c.want {
			t.Errorf("%s %s is now %s", c.kind, c.date, got)
		}
	}
}

func BenchmarkPuzzle(b *testing.B) {
	for _, kind := range kinds {
		b.Run(string(kind), func(b *testing.B) {
			date, _ := ParseDate("2026-12-01")
			var slowest time.Duration
			for b.Loop() {
				began := time.Now()
				Daily(kind, date)
				date, slowest = date+1, max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}
