package island_test

import (
	"testing"

	"github.com/hopblast/hopblast/solver/island"
)

// benchmark times a call on one map of each kind, with a solver that is kept.
func benchmark[T any](b *testing.B, call func(*island.Solver, island.Map) (T, error)) {
	b.Helper()
	run := func(name string, maps ...island.Map) {
		b.Run(name, func(b *testing.B) {
			var solver island.Solver
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := call(&solver, maps[i%len(maps)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, name := range []string{"rock", "far", "mixed", "open", "corridors"} {
		run(name, casesOf(b, "../../testdata/island/"+name+".in")...)
	}
	run("room-100", field(b, 100, "."))
	run("equal-100", field(b, 100, "5"))
	run("fork-100", forkedField(b, 100))
	run("fork-1024", forkedField(b, 1024))
	run("room-1024", field(b, 1024, "."))
	run("equal-1024", field(b, 1024, "5"))
	run("rock-1024", field(b, 1024, "123456789"))
}

func BenchmarkDays(b *testing.B)   { benchmark(b, (*island.Solver).Days) }
func BenchmarkSolve(b *testing.B)  { benchmark(b, (*island.Solver).Solve) }
func BenchmarkSurvey(b *testing.B) { benchmark(b, (*island.Solver).Survey) }
