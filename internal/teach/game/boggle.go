package game

import (
	"math"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// The solver starts a word wherever it likes, but a player has to go on from one tile. So that tile is given
// a letter which no other tile has, that letter is put before the rest of the word, and the used tiles are blanked.
// Every path for the new word then starts at the player's tile, and is a legal way to finish.
//
// If the rest of the word has all 26 letters, none is spare. Then each next tile is tried in turn, nearest first,
// until the jump to it and the best path for the rest, from anywhere, could no longer beat the best plan.

// Spelt reports whether the word is finished.
func (g Game) Spelt() bool { return g.Begun() && len(g.Moves) == len(g.Word) }

// Retap makes moves again, by their cells alone, as far as they are legal.
func (g Game) Retap(moves []Move) Game {
	for _, move := range moves {
		if len(g.Moves) == len(g.Word) {
			break
		}
		after, refusal := g.Tap(move.Cell)
		if refusal != "" {
			break
		}
		g = after
	}
	return g
}

// Tap adds a tile to an unfinished word.
func (g Game) Tap(tile grid.Cell) (after Game, refusal string) {
	switch next := g.Word[len(g.Moves)]; {
	case !g.Grid.Has(tile):
		return g, text.Say("boggle.offBoard")
	case slices.Contains(g.Path(), tile):
		return g, text.Say("boggle.usedTile")
	case g.Grid.At(tile) == boggle.Blank:
		return g, text.Say("boggle.blankTile", "next", string(next))
	case g.Grid.At(tile) != next:
		return g, text.Say("boggle.wrongTile", "letter", string(g.Grid.At(tile)), "next", string(next))
	}
	return g.jump(tile), ""
}

func (g Game) jump(tiles ...grid.Cell) Game {
	for _, tile := range tiles {
		move := Move{Cell: tile}
		if g.Begun() {
			move.Cost = puzzle.Jump(g.Here(), tile)
		}
		g = g.With(move)
	}
	return g
}

// PlanWord reports ever shorter ways to finish the word, and last the proven one.
// It calls pause after each slice of work, and gives up if that returns false.
func (g Game) PlanWord(report func(Plan), pause func() bool) {
	s := speller{report: report, pause: pause, plan: Plan{Given: len(g.Moves)}, least: math.MaxInt}
	if s.finish(g) {
		s.plan.Proven = true
		report(s.plan)
	}
}

type speller struct {
	report func(Plan)
	pause  func() bool
	plan   Plan
	least  int // the cost of plan
}

// finish considers every way to finish a game. It reports false if it was stopped.
func (s *speller) finish(g Game) bool {
	board, rest := g.Grid.With(boggle.Blank, g.Path()...), g.Word[len(g.Moves):]
	spare := byte('A')
	for strings.IndexByte(rest, spare) >= 0 {
		spare++
	}
	word, anchored := rest, g.Begun() && spare <= 'Z'
	if anchored {
		board, word = board.With(boggle.Blank, board.Find(spare)...).With(spare, g.Here()), string(spare)+rest
	}
	var r boggle.Result
	for r = range boggle.Search(board.Board(), word) {
		if !r.Possible() {
			return true
		}
		s.consider(g.jump(r.Path[len(word)-len(rest):]...))
		if !s.pause() {
			return false
		}
	}
	if anchored || !g.Begun() {
		return true
	}
	tiles := board.Find(rest[0])
	for jump := 1; g.Cost()+jump+r.Distance < s.least; jump++ {
		for _, tile := range tiles {
			if puzzle.Jump(g.Here(), tile) == jump && !s.finish(g.jump(tile)) {
				return false
			}
		}
	}
	return true
}

func (s *speller) consider(finished Game) {
	if cost := finished.Cost(); cost < s.least {
		s.least, s.plan.Game = cost, finished
		s.report(s.plan)
	}
}
