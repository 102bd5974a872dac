package prose

import (
	"slices"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

// Days gives "1 day", or "no way" for [island.Impossible].
func Days(days int) string {
	if days == island.Impossible {
		return text.Say("island.noWay")
	}
	return text.Say("island.days", "days", days)
}

// Side is the border that a gate is on, for a message to select by.
func Side(g puzzle.Grid, gate grid.Cell) string {
	switch {
	case gate.Col == 0 && (g.Cols() > 1 && gate.Row > 0 || g.Rows() == 1):
		return "left"
	case gate.Row == 0:
		return "top"
	case gate.Row == g.Rows()-1:
		return "bottom"
	}
	return "right"
}

// Direction is the way from a cell to its neighbour, for a message to select by.
func Direction(from, to grid.Cell) string {
	switch {
	case to.Row < from.Row:
		return "up"
	case to.Row > from.Row:
		return "down"
	case to.Col < from.Col:
		return "left"
	}
	return "right"
}

// Pack gives "3 sticks" or "no dynamite".
func Pack(sticks int) string { return text.Say("island.pack", "sticks", sticks) }

// Route tells a route: "Enter at the bottom gate with 3 sticks. Blast the 9 and both 2s, and dig through the 1."
func Route(g puzzle.Grid, r island.Result) string {
	entry := text.Say("island.enter", "side", Side(g, r.Gate.Cell), "pack", Pack(r.Gate.Sticks))
	return text.Sentences(entry, deeds(g, r))
}

func deeds(g puzzle.Grid, r island.Result) string {
	switch blasted, dug := blocks(g, r.Blasts, r.Digs), blocks(g, r.Digs, r.Blasts); {
	case blasted != "" && dug != "":
		return text.Say("island.blastAndDig", "blasted", blasted, "dug", dug)
	case blasted != "":
		return text.Say("island.blastOnly", "blasted", blasted)
	case dug != "":
		return text.Say("island.digOnly", "dug", dug)
	}
	return text.Say("island.noBlock")
}

// blocks names a few blocks by their hardness, hardest first, and only counts many.
// If one of the others is as hard, it says where they are.
func blocks(g puzzle.Grid, cells, others []grid.Cell) string {
	const mostGroups, mostBlocks, mostLocated = 3, 9, 3
	var groups []string
	located := 0
	for hardness := 9; hardness > 0; hardness-- {
		differs := func(c grid.Cell) bool { return puzzle.Hardness(g.At(c)) != hardness }
		alike, othersAlike := slices.DeleteFunc(slices.Clone(cells), differs), slices.DeleteFunc(slices.Clone(others), differs)
		switch {
		case len(alike) == 0:
		case len(othersAlike) == 0:
			groups = append(groups, text.Say("island.blocksAlike", "count", len(alike), "hardness", hardness))
		default:
			var places []string
			for _, c := range alike[:min(len(alike), mostLocated)] {
				places = append(places, c.String())
			}
			located += len(alike)
			groups = append(groups, text.Say("island.blocksAt", "count", len(alike), "hardness", hardness, "cells", text.And(places)))
		}
	}
	if len(groups) > mostGroups || len(cells) > mostBlocks || located > mostLocated {
		return text.Say("island.blocks", "count", len(cells))
	}
	return text.And(groups)
}

// NoRoute says why a map has no route.
func NoRoute(g puzzle.Grid) string {
	hasGate, hasTreasure := len(g.Map().Gates()) > 0, len(g.Find(island.Treasure)) > 0
	switch {
	case !hasGate && !hasTreasure:
		return text.Say("island.needsBoth")
	case !hasGate:
		return text.Say("island.needsGate")
	case !hasTreasure:
		return text.Say("island.needsTreasure")
	}
	return text.Say("island.walledOff")
}

// MapCell names what a cell of a map holds.
func MapCell(char byte) string {
	switch {
	case char == island.Wall:
		return text.Say("island.cell.wall")
	case char == island.Corridor:
		return text.Say("island.cell.corridor")
	case char == island.Treasure:
		return text.Say("island.cell.treasure")
	case puzzle.IsGate(char):
		return text.Say("island.cell.gate", "pack", Pack(puzzle.Sticks(char)))
	}
	return text.Say("island.cell.block", "hardness", puzzle.Hardness(char))
}

// RouteSteps tells a route, a sentence for each turn and each block.
func RouteSteps(g puzzle.Grid, r island.Result) []string {
	if !r.Possible {
		return nil
	}
	steps := []string{text.Say("island.step.enter", "pack", Pack(puzzle.Sticks(g.At(r.Route[0]))), "cell", Place(r.Route[0]))}
	told := 0 // the last cell that a sentence has reached
	for i := 1; i < len(r.Route); i++ {
		cell, deed := r.Route[i], "walk"
		way := Direction(r.Route[i-1], cell)
		switch char := g.At(cell); {
		case char == island.Treasure:
			deed = "treasure"
		case slices.Contains(r.Blasts, cell):
			deed = "blast"
		case char != island.Corridor:
			deed = "dig"
		case way == Direction(cell, r.Route[i+1]):
			continue
		}
		steps = append(steps, text.Say("island.step.go",
			"cells", i-told, "way", way, "deed", deed, "block", string(g.At(cell)), "cell", Place(cell)))
		told = i
	}
	return steps
}
