package homework

import (
	"cmp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/solver/grid"
)

// An Entry is what a pupil did about one task. It holds no score.
type Entry struct {
	Hints     int
	SawAnswer bool
	// Numbers are the stops of a game, the replies to a question, or the changes to a board.
	Numbers []int
}

// StopsOf writes a game's moves. On a map it leaves out each cell that a click further along would have walked through.
func StopsOf(g game.Game) (stops []int) {
	for from := 0; from < len(g.Moves); {
		to := from + 1
		for g.Word == "" && from > 0 && to < len(g.Moves) {
			if walked, legal := goTo(g.Before(from), g.Moves[to]); !legal || !slices.Equal(walked.Moves, g.Moves[:to+1]) {
				break
			}
			to++
		}
		last := g.Moves[to-1]
		stop := 2 * (last.Cell.Row*g.Grid.Cols() + last.Cell.Col)
		if last.Blast {
			stop++
		}
		stops, from = append(stops, stop), to
	}
	return stops
}

// goTo makes a move on a map, by the rules of Play.
func goTo(g game.Game, move game.Move) (after game.Game, legal bool) {
	after, blocked, refusal := g.Walk(move.Cell)
	if blocked {
		after, refusal = after.Clear(move.Cell, move.Blast)
	}
	return after, refusal == "" && !g.AtTreasure()
}

// Replay undoes [StopsOf], as far as the rules allow.
func Replay(p puzzle.Puzzle, stops []int) (g game.Game, legal bool) {
	g = game.New(p)
	var clicks []game.Move
	for _, stop := range stops {
		if stop < 0 {
			break
		}
		cell := grid.Cell{Row: stop / 2 / g.Grid.Cols(), Col: stop / 2 % g.Grid.Cols()}
		clicks = append(clicks, game.Move{Cell: cell, Blast: stop%2 == 1})
	}
	if g.Word != "" {
		g = g.Retap(clicks)
		return g, len(g.Moves) == len(stops)
	}
	g, legal = g.Reclick(clicks)
	return g, legal && len(clicks) == len(stops)
}

// Finished reports whether the word is spelt, or the treasure reached.
func Finished(g game.Game) bool {
	if g.Word != "" {
		return g.Spelt()
	}
	return g.AtTreasure()
}

// charAt takes a cell off the grid for an empty one.
func charAt(g puzzle.Grid, c grid.Cell) byte {
	if !g.Has(c) {
		return '.'
	}
	return g.At(c)
}

// ChangesOf writes a board that was drawn for a task: its size, its word, and then a gap and a character for each cell that differs.
func ChangesOf(given, drawn puzzle.Puzzle) []int {
	g := drawn.Grid()
	numbers, last := []int{g.Rows(), g.Cols(), len(drawn.Word())}, 0
	for _, letter := range drawn.Word() {
		numbers = append(numbers, int(letter-'@'))
	}
	for i := range g.Rows() * g.Cols() {
		if c := (grid.Cell{Row: i / g.Cols(), Col: i % g.Cols()}); g.At(c) != charAt(given.Grid(), c) {
			numbers, last = append(numbers, i-last, int(g.At(c))-'@'), i
		}
	}
	return numbers
}

// Redraw undoes [ChangesOf].
func Redraw(given puzzle.Puzzle, numbers []int) (p puzzle.Puzzle, legal bool) {
	if len(numbers) < 3 {
		return given, false
	}
	rows, cols, length, rest := numbers[0], numbers[1], numbers[2], numbers[3:]
	if min(rows, cols) < 1 || max(rows, cols, rows*cols) > lesson.MostCells || length < 0 || length > len(rest) {
		return given, false
	}
	letters, rest := rest[:length], rest[length:]
	var word []byte
	for _, letter := range letters {
		word = append(word, byte(letter+'@'))
	}
	changed := map[int]byte{}
	for i := 0; len(rest) >= 2; rest = rest[2:] {
		i += rest[0]
		changed[i] = byte(rest[1] + '@')
	}
	drawn := puzzle.NewGrid(rows, cols, func(c grid.Cell) byte {
		return cmp.Or(changed[c.Row*cols+c.Col], charAt(given.Grid(), c))
	})
	p = puzzle.Puzzle{Kind: given.Kind, Words: strings.Fields(string(word)), Grids: []puzzle.Grid{drawn}}
	// A record's reader takes only a puzzle that the page can show.
	r, err := record.Parse(record.Record{Puzzle: p}.Text())
	if err != nil || len(r.Puzzle.Grids) != 1 {
		return given, false
	}
	return r.Puzzle, true
}
