// Package report holds the JSON objects that stand for answers. Cells are [row, column], counted from 1.
package report

import (
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// A Cell is a row and a column, counted from 1.
type Cell [2]int

// A Word is the answer for one Super Boggle word. Distance, LowerBound and Path are null if it is impossible.
type Word struct {
	Word       string     `json:"word"`
	Distance   *int       `json:"distance"`
	Proven     bool       `json:"proven"`
	LowerBound *int       `json:"lowerBound"`
	Path       []Cell     `json:"path"`
	Short      []Shortage `json:"short,omitempty"`
}

// A Shortage is a letter that the board has too few of.
type Shortage struct {
	Letter string `json:"letter"`
	Needs  int    `json:"needs"`
	Has    int    `json:"has"`
}

// A Map is the answer for one Chimp Island map. Every field is null if the treasure cannot be reached.
type Map struct {
	Days   *int   `json:"days"`
	Route  []Cell `json:"route"`
	Blasts []Cell `json:"blasts"`
	Digs   []Cell `json:"digs"`
	Gate   *Cell  `json:"gate"`
	Sticks *int   `json:"sticks"`
}

func OfWord(result boggle.Result) Word {
	word := Word{Word: result.Word, Proven: result.Proven}
	if result.Possible() {
		word.Distance, word.LowerBound, word.Path = new(result.Distance), new(result.LowerBound), cellsOf(result.Path)
	}
	for _, short := range result.Short {
		word.Short = append(word.Short, Shortage{string(rune(short.Letter)), short.Needs, short.Has})
	}
	return word
}

func OfMap(result island.Result) Map {
	if !result.Possible {
		return Map{}
	}
	return Map{
		Days:   new(result.Days),
		Route:  cellsOf(result.Route),
		Blasts: cellsOf(result.Blasts),
		Digs:   cellsOf(result.Digs),
		Gate:   new(cellOf(result.Gate.Cell)),
		Sticks: new(result.Gate.Sticks),
	}
}

func cellOf(cell grid.Cell) Cell { return Cell{cell.Row + 1, cell.Col + 1} }

// cellsOf never returns nil, so that no cells are written [] and not null.
func cellsOf(cells []grid.Cell) []Cell {
	list := make([]Cell, len(cells))
	for i, cell := range cells {
		list[i] = cellOf(cell)
	}
	return list
}
