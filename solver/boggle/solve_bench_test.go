package boggle

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func BenchmarkEasyFiles(b *testing.B) {
	for _, c := range loadJudgeCases(b, "easy-*") {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				for _, word := range c.Words {
					Solve(c.Board, word)
				}
			}
		})
	}
}

func BenchmarkEnglishWord(b *testing.B) {
	for _, side := range []int{10, 100, 1000} {
		board := drawBoard(rand.New(rand.NewPCG(1, 1)), allLetters, side, side)
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				Solve(board, "PLAYGROUND")
			}
		})
	}
}

// BenchmarkSlice shows whether a slice is still about a millisecond, in the table and in the search.
func BenchmarkSlice(b *testing.B) {
	large := drawBoard(rand.New(rand.NewPCG(1, 1)), allLetters, 1024, 1024)
	hard := loadJudgeCases(b, "frontier-*")[0]
	for _, c := range []struct {
		name  string
		board Board
		word  string
	}{{"table", large, "UNCHARACTERISTICALLY"}, {"search", hard.Board, hard.Words[1]}} {
		b.Run(c.name, func(b *testing.B) {
			for slices := 0; slices < b.N; {
				for range Search(c.board, c.word) {
					slices++
					if slices == b.N {
						break
					}
				}
			}
		})
	}
}

// BenchmarkWithout leaves out one stage at a time, and counts the work and the words that stay open.
func BenchmarkWithout(b *testing.B) {
	const limit = 500_000_000 // for each word
	stages := []struct {
		name    string
		without stage
	}{
		{"nothing", 0}, {"backtracking", backtracking}, {"beam", beaming}, {"clusters", clustering},
		{"polishing", polishing}, {"skeleton", skeletons}, {"zones", zoning}, {"exhaustion", exhausting},
		{"splitting", splitting}, {"repeats", repeating},
	}
	for _, stage := range stages {
		for _, files := range []string{"hard", "open", "slow"} {
			b.Run(stage.name+"/"+files, func(b *testing.B) {
				for b.Loop() {
					work, open := workWithout(stage.without, loadJudgeCases(b, files+"-*"), limit)
					b.ReportMetric(float64(work/1_000_000), "Msteps")
					b.ReportMetric(float64(open), "open")
				}
			})
		}
	}
}

func workWithout(without stage, cases []judgeCase, limit int) (work, open int) {
	for _, c := range cases {
		for _, word := range c.Words {
			stock := takeStock(c.Board, word)
			if stock.shortages(word) != nil {
				continue
			}
			var last Result
			solve(c.Board, word, stock, without, func(r Result) bool {
				last = r
				return r.Work < limit
			})
			work += last.Work
			if !last.Proven {
				open++
			}
		}
	}
	return work, open
}
