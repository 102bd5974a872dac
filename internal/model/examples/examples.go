// Package examples holds the gallery: small puzzles that each show one idea. A test proves each claim.
package examples

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

// An Example is a puzzle and the one thing to notice about it.
type Example struct {
	Name, Idea text.Key
	Puzzle     puzzle.Puzzle
}

// For returns a puzzle's examples, the contest's sample first.
func For(kind puzzle.Kind) []Example {
	switch kind {
	case puzzle.Boggle:
		return boards
	case puzzle.Island:
		return maps
	}
	return nil
}

var boards = []Example{
	{"examples.board.sample", "examples.board.sample.idea", puzzle.Sketch(puzzle.Boggle, "GRANDDADDY DEGRADED GRADED FADED HELLO", `
		AEDF
		DGAY
		AEED
		RFND`)},
	{"examples.board.greedy", "examples.board.greedy.idea", puzzle.Sketch(puzzle.Boggle, "GREEDY", `
		R....
		.G..Y
		....D
		..R.E
		...E.`)},
	{"examples.board.twice", "examples.board.twice.idea", puzzle.Sketch(puzzle.Boggle, "BANANA", `
		B....
		.AN..
		....A
		.....
		.A.N.`)},
	{"examples.board.short", "examples.board.short.idea", puzzle.Sketch(puzzle.Boggle, "MISSISSIPPI SIMPLE SMILES", `
		MISS
		IPPI
		SLIM
		TREE`)},
	{"examples.board.salesman", "examples.board.salesman.idea", puzzle.Sketch(puzzle.Boggle, "ZZZZZZZZZZ", `
		.Z...Z.
		...Z...
		Z.....Z
		..Z....
		....Z..
		Z.....Z
		...Z...`)},
	{"examples.board.shoelace", "examples.board.shoelace.idea", puzzle.Sketch(puzzle.Boggle, "ABABAB ABABABABABAB", `
		A....B
		.A..B.
		..AB..
		..AB..
		..AB..
		.A..B.`)},
}

var maps = []Example{
	{"examples.map.sample", "examples.map.sample.idea", puzzle.Sketch(puzzle.Island, "", `
		*****#*********
		*.1....4..$...*
		*..***..2.....*
		*..2..*****..2*
		*..3..******37A
		*****9..56....*
		*.....******..*
		***CA**********`)},
	{"examples.map.stick", "examples.map.stick.idea", puzzle.Sketch(puzzle.Island, "", `
		*************
		*...*...*...*
		A...2...*.$.*
		*...*...*...*
		******3***9**
		*****.......*
		*************`)},
	{"examples.map.detour", "examples.map.detour.idea", puzzle.Sketch(puzzle.Island, "", `
		*************
		*...........*
		*.*********.*
		#.1.1.1.1$*.*
		*********.*.*
		*********...*
		*************`)},
	{"examples.map.shut", "examples.map.shut.idea", puzzle.Sketch(puzzle.Island, "", `
		*****###*****
		*.....7.....*
		*.....*.....*
		**9*******8**
		*...*...*...*
		*...*.$.9...*
		**C**********`)},
	{"examples.map.less", "examples.map.less.idea", puzzle.Sketch(puzzle.Island, "", `
		***************
		*.9.8.*...*...*
		*.***.*.$.2...*
		D.*...*...*...*
		***7****9***6**
		***.8.9..**...A
		***************`)},
	{"examples.map.walled", "examples.map.walled.idea", puzzle.Sketch(puzzle.Island, "", `
		*************
		*..3.....5..*
		*....***....*
		Z...*.$.*.7.*
		*....***....*
		*..4.....2..*
		*************`)},
	{"examples.map.grid", "examples.map.grid.idea", puzzle.Sketch(puzzle.Island, "", `
		***********
		*111111111*
		*1111**111*
		#11111*1$1*
		*1111**111*
		*111111111*
		***********`)},
	{"examples.map.forest", "examples.map.forest.idea", puzzle.Sketch(puzzle.Island, "", `
		***********
		*111111111*
		*111555111*
		#1115551$1*
		*111555111*
		*111155111*
		***********`)},
	{"examples.map.trap", "examples.map.trap.idea", puzzle.Sketch(puzzle.Island, "", `
		*************
		*11111111111*
		*1*********1*
		#111111111*$*
		*1*****1***1*
		*11111*1***1*
		*11111*11111*
		*************`)},
}
