// Package examples holds the gallery: small puzzles that each show one idea. A test proves each claim.
package examples

import (
	"strings"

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
	sketches := map[puzzle.Kind][]sketch{puzzle.Boggle: boards, puzzle.Island: maps}[kind]
	examples := make([]Example, len(sketches))
	for i, s := range sketches {
		p := puzzle.Puzzle{Kind: kind, Grids: []puzzle.Grid{strings.Fields(s.rows)}}
		if s.words != "" {
			p.Words = strings.Fields(s.words)
		}
		examples[i] = Example{s.name, s.idea, p}
	}
	return examples
}

type sketch struct {
	name, idea  text.Key
	words, rows string
}

var boards = []sketch{
	{"examples.board.sample", "examples.board.sample.idea", "GRANDDADDY DEGRADED GRADED FADED HELLO", `
		AEDF
		DGAY
		AEED
		RFND`},
	{"examples.board.greedy", "examples.board.greedy.idea", "GREEDY", `
		R....
		.G..Y
		....D
		..R.E
		...E.`},
	{"examples.board.twice", "examples.board.twice.idea", "BANANA", `
		B....
		.AN..
		....A
		.....
		.A.N.`},
	{"examples.board.short", "examples.board.short.idea", "MISSISSIPPI SIMPLE SMILES", `
		MISS
		IPPI
		SLIM
		TREE`},
	{"examples.board.salesman", "examples.board.salesman.idea", "ZZZZZZZZZZ", `
		.Z...Z.
		...Z...
		Z.....Z
		..Z....
		....Z..
		Z.....Z
		...Z...`},
	{"examples.board.shoelace", "examples.board.shoelace.idea", "ABABAB ABABABABABAB", `
		A....B
		.A..B.
		..AB..
		..AB..
		..AB..
		.A..B.`},
}

var maps = []sketch{
	{"examples.map.sample", "examples.map.sample.idea", "", `
		*****#*********
		*.1....4..$...*
		*..***..2.....*
		*..2..*****..2*
		*..3..******37A
		*****9..56....*
		*.....******..*
		***CA**********`},
	{"examples.map.stick", "examples.map.stick.idea", "", `
		*************
		*...*...*...*
		A...2...*.$.*
		*...*...*...*
		******3***9**
		*****.......*
		*************`},
	{"examples.map.detour", "examples.map.detour.idea", "", `
		*************
		*...........*
		*.*********.*
		#.1.1.1.1$*.*
		*********.*.*
		*********...*
		*************`},
	{"examples.map.shut", "examples.map.shut.idea", "", `
		*****###*****
		*.....7.....*
		*.....*.....*
		**9*******8**
		*...*...*...*
		*...*.$.9...*
		**C**********`},
	{"examples.map.less", "examples.map.less.idea", "", `
		***************
		*.9.8.*...*...*
		*.***.*.$.2...*
		D.*...*...*...*
		***7****9***6**
		***.8.9..**...A
		***************`},
	{"examples.map.walled", "examples.map.walled.idea", "", `
		*************
		*..3.....5..*
		*....***....*
		Z...*.$.*.7.*
		*....***....*
		*..4.....2..*
		*************`},
	{"examples.map.grid", "examples.map.grid.idea", "", `
		***********
		*111111111*
		*1111**111*
		#11111*1$1*
		*1111**111*
		*111111111*
		***********`},
	{"examples.map.forest", "examples.map.forest.idea", "", `
		***********
		*111111111*
		*111555111*
		#1115551$1*
		*111555111*
		*111155111*
		***********`},
	{"examples.map.trap", "examples.map.trap.idea", "", `
		*************
		*11111111111*
		*1*********1*
		#111111111*$*
		*1*****1***1*
		*11111*1***1*
		*11111*11111*
		*************`},
}
