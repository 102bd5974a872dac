package replay

import (
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/trace"
)

// A Mark is what the steps so far have done to one state.
type Mark struct {
	Queued int32 // ways to it that wait in the queue
	Done   int32 // times that it was settled
	Way    int32 // the step that queued the way to it that counts: the soonest, or on a stack the newest
}

// A Player holds the state of a search after some step. Every step can be undone, so a move costs
// only the steps that it passes, in either direction.
type Player struct {
	Recording
	Method methods.Method
	Puzzle puzzle.Puzzle

	// Route is its answer's path.
	Route []State

	at        int
	layered   bool
	marks     []Mark
	wayBefore []int32 // for each step, the Way that it found on its cell

	milestones []int                   // the last step of each day, of each letter's table, and each better path
	tableEnds  [boggle.MaxWord + 1]int // the table of position i is the steps after tableEnds[i+1], up to tableEnds[i]

	table   *Player // of the method that only fills the table, once it has been asked for
	visited grid.Cell
	visits  []int
}

// NewPlayer stands before the first step.
func NewPlayer(m methods.Method, p puzzle.Puzzle, r Recording) *Player {
	player := &Player{
		Recording: r, Method: m, Puzzle: p, Route: States(p, r.Path, r.Blasts), visited: grid.Cell{Row: -1},
		marks: make([]Mark, p.Grid().Rows()*p.Grid().Cols()), wayBefore: make([]int32, r.Len()+1),
	}
	today := -1
	for n := 1; n <= r.Len(); n++ {
		switch s := r.Step(n); {
		case s.Kind == trace.Settle && s.Cost+s.Bound > today:
			player.milestones = append(player.milestones, n-1)
			today = s.Cost + s.Bound
		case s.Kind == trace.Fill && (n == r.Len() || r.Step(n+1).Kind != trace.Fill || r.Step(n+1).Layer != s.Layer):
			player.milestones = append(player.milestones, n)
			player.tableEnds[s.Layer] = n
		case s.Kind == trace.Found:
			player.milestones = append(player.milestones, n)
		}
	}
	return player
}

// At returns how many steps have been taken.
func (p *Player) At() int { return p.at }

// UnderWay reports whether the search has begun and not yet ended.
func (p *Player) UnderWay() bool { return 0 < p.at && p.at < p.Len() }

// Seek goes to just after a step, or as near as it can. In the flat view a cell has one mark for all its layers.
func (p *Player) Seek(step int, view View) {
	if layered := view != Flat && p.Puzzle.Kind == puzzle.Island; layered != p.layered {
		g, layers := p.Puzzle.Grid(), 1
		if layered {
			layers += MostSticks(g)
		}
		p.at, p.layered, p.marks = 0, layered, make([]Mark, layers*g.Rows()*g.Cols())
	}
	for step = min(max(step, 0), p.Len()); p.at < step; p.at++ {
		p.apply(p.at+1, +1)
	}
	for ; p.at > step; p.at-- {
		p.apply(p.at, -1)
	}
}

func (p *Player) apply(n int, sign int32) {
	s := p.Step(n)
	if !adds(s) && !takes(s) {
		return
	}
	mark := p.Mark(State{s.Cell, s.Layer})
	switch s.Kind {
	case trace.Enter, trace.Walk, trace.Dig, trace.Blast:
		if sign < 0 {
			mark.Way = p.wayBefore[n]
		} else {
			p.wayBefore[n] = mark.Way
			if p.supersedes(s, mark) {
				mark.Way = int32(n)
			}
		}
		mark.Queued += sign
	case trace.Settle:
		mark.Queued, mark.Done = mark.Queued-sign, mark.Done+sign
	case trace.Drop:
		mark.Queued -= sign
	}
}

func (p *Player) supersedes(s trace.Step, mark *Mark) bool {
	if p.Method.Frontier == methods.Stack {
		return mark.Done == 0
	}
	return !mark.Reached() || s.Cost < p.Step(int(mark.Way)).Cost
}

// Reached reports whether a way to the state is queued or settled.
func (m *Mark) Reached() bool { return m.Queued+m.Done > 0 }

func (p *Player) Mark(s State) *Mark {
	g := p.Puzzle.Grid()
	if p.layered {
		s.Cell.Row += s.Layer * g.Rows()
	}
	return &p.marks[s.Cell.Row*g.Cols()+s.Cell.Col]
}

// Milestone returns the first milestone after a step, or the last before it, or else the limit.
func (p *Player) Milestone(from, by, limit int) int {
	for _, n := range p.milestones {
		if by > 0 && n > from {
			return n
		}
		if by < 0 && n < from {
			limit = n
		}
	}
	return limit
}

// LastFound returns the step that found the best path so far, or 0.
func (p *Player) LastFound() (step int) {
	for _, n := range p.milestones {
		if 0 < n && n <= p.at && p.Step(n).Kind == trace.Found {
			step = n
		}
	}
	return step
}

// Table returns the steps so far that filled the table of one position of the word: from first to last.
func (p *Player) Table(position int) (first, last int) {
	return p.tableEnds[position+1] + 1, min(p.tableEnds[position], p.at)
}

// Fills reports whether the method fills the table.
func (p *Player) Fills() bool { return p.tableEnds[0] > 0 }

// WholeTable returns a player that has filled all of the table, whatever this one's method is.
func (p *Player) WholeTable() *Player {
	if p.table == nil {
		method, _ := methods.ByID("table")
		p.table = NewPlayer(method, p.Puzzle, Record(method, p.Puzzle, nil))
		p.table.Seek(p.table.Len(), Flat)
	}
	return p.table
}

// Visits lists all the steps at a cell, those still to come too.
func (p *Player) Visits(c grid.Cell) []int {
	if c != p.visited {
		p.visited, p.visits = c, nil
		for n := 1; n <= p.Len(); n++ {
			if s := p.Step(n); s.Cell == c && s.Kind != trace.Flood {
				p.visits = append(p.visits, n)
			}
		}
	}
	return p.visits
}
