package game

import "sort"

// A Result is how a finished game compares with the best.
type Result struct {
	Score, Best int
	Helped      bool // by a hint, or by a look at the best path
}

// MostStars is what the best score earns without help.
const MostStars = 3

// Stars gives one for finishing, two for coming within a fifth of the best or within one, and three for the best without help.
func (r Result) Stars() int {
	switch over := r.Score - r.Best; {
	case over == 0 && !r.Helped:
		return MostStars
	case over <= max(r.Best/5, 1):
		return 2
	}
	return 1
}

// Before returns the game as it was before one of its moves, which are counted from 0.
func (g Game) Before(move int) Game { return g.Fresh().With(g.Moves[:move]...) }

// FirstLoss returns the first move after which a finished game could no longer reach the best score.
// bestFrom gives the best total that a game can still reach. That never falls as moves are made, so the search can halve.
func (g Game) FirstLoss(best int, bestFrom func(Game) int) (move int) {
	return sort.Search(len(g.Moves)-1, func(move int) bool { return bestFrom(g.Before(move+1)) > best })
}
