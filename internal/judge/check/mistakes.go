package check

// Naming the mistake.
//
// One small puzzle cannot tell mistakes apart, since several give the same wrong answer on it. So the program also
// answers a few hundred more, and a mistake is named only if it goes wrong where the program does, in the same way.
// Programs with the same mistake break ties differently, so a wrong search is tried with several habits, and
// need not agree everywhere.

import (
	"context"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/judge/verdict"
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/island"
)

const leastAgreement = 0.6

// A Mistake is a known one, as keys of the catalogue.
type Mistake struct {
	Name text.Key
	// For a table that is too short: the characters that it covers, of all, and what becomes of the others.
	Covered, All string
}

// String completes the sentence "It looks like…".
func (m Mistake) String() string {
	if m.All == "" {
		return text.Say(m.Name)
	}
	return text.Say("mistake.range",
		"from", m.Covered[:1], "to", m.Covered[len(m.Covered)-1:],
		"first", m.All[:1], "last", m.All[len(m.All)-1:], "effect", text.Say(m.Name))
}

type mistake struct {
	name    Mistake
	canGive func(question puzzle.Puzzle, answer string) bool
}

// gives is for a mistake that has one answer to each question.
func gives(solver func(puzzle.Puzzle) int) func(puzzle.Puzzle, string) bool {
	return func(question puzzle.Puzzle, answer string) bool { return judgeLine(solver(question)) == answer }
}

func mistakes(kind puzzle.Kind) []mistake {
	if kind == puzzle.Boggle {
		return append([]mistake{
			{Mistake{Name: "mistake.table"}, method("table")},
			{Mistake{Name: "mistake.reuse"}, gives(speller{reuse: true}.spell)},
			{Mistake{Name: "mistake.stay"}, gives(speller{reuse: true, stay: true}.spell)},
			{Mistake{Name: "mistake.manhattan"}, gives(speller{manhattan: true}.spell)},
			{Mistake{Name: "mistake.nearest"}, method("nearest")},
			{Mistake{Name: "mistake.nearestOfAll"}, gives(speller{greedy: true}.spell)},
		}, boardRangeMistakes()...)
	}
	return slices.Concat([]mistake{
		{Mistake{Name: "mistake.cheapest"}, method("cheapest")},
		{Mistake{Name: "mistake.eager"}, method("eager")},
		{Mistake{Name: "mistake.overGates"}, gives(overGates)},
		{Mistake{Name: "mistake.noDynamite"}, misread(alphabet, strings.Repeat("#", 26))},
		{Mistake{Name: "mistake.stickTooFew"}, misread(alphabet, "#"+alphabet[:25])},
		{Mistake{Name: "mistake.stickTooMany"}, misread(alphabet, alphabet[1:]+"Z")},
		{Mistake{Name: "mistake.nineSticks"}, misread(alphabet[9:], strings.Repeat("I", 17))},
		{Mistake{Name: "mistake.nineGates"}, misread(alphabet[9:], strings.Repeat("*", 17))},
		{Mistake{Name: "mistake.lastStick"}, misread("Z", "Y")},
		{Mistake{Name: "mistake.lastGate"}, misread("Z", "*")},
		{Mistake{Name: "mistake.emptyGate"}, misread("#", "*")},
		{Mistake{Name: "mistake.nineIsWall"}, misread("9", "*")},
		{Mistake{Name: "mistake.nineIsCorridor"}, misread("9", ".")},
	}, mapRangeMistakes(), []mistake{
		{Mistake{Name: "mistake.countsSteps"}, walker{breadthFirst: true, countsSteps: true}.canGive},
		{Mistake{Name: "mistake.marksQueued"}, walker{marksQueued: true}.canGive},
		{Mistake{Name: "mistake.forgetsSticks"}, walker{forgetsSticks: true}.canGive},
		{Mistake{Name: "mistake.fewestSteps"}, walker{breadthFirst: true, marksQueued: true}.canGive},
		{Mistake{Name: "mistake.fewestSteps"}, walker{breadthFirst: true, marksQueued: true, forgetsSticks: true}.canGive},
	})
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func method(id string) func(puzzle.Puzzle, string) bool {
	m, _ := methods.ByID(id)
	return gives(func(question puzzle.Puzzle) int { return m.Run(question, nil).Answer })
}

// misread solves rightly a map in which some characters are taken for others.
func misread(chars, takenFor string) func(puzzle.Puzzle, string) bool {
	return gives(func(question puzzle.Puzzle) int {
		g := question.Grid()
		return island.Solve(puzzle.NewGrid(g.Rows(), g.Cols(), func(c grid.Cell) byte {
			if i := strings.IndexByte(chars, g.At(c)); i >= 0 {
				return takenFor[i]
			}
			return g.At(c)
		}).Map()).Days
	})
}

// diagnose returns the known mistake that fits a wrong answer best, or none. If several fit equally, it gives them all.
func (c *Checker) diagnose(ctx context.Context, fault *Fault) []Mistake {
	if len(fault.Want) > 1 {
		// Shrinking has found that the wrong answer goes when the other words or maps do, but another fault may come instead.
		if alone, err := c.try(ctx, fault.Input.Only(fault.Line)); alone != nil || err != nil {
			return nil
		}
		return []Mistake{{Name: "mistake.leftOver"}}
	}
	if g := fault.Input.Grid(); g.Rows()*g.Cols() > 400 || len(fault.Input.Word()) > 10 {
		return nil // a fault that needs such a size is none of these
	}
	candidates := slices.DeleteFunc(mistakes(c.Kind), func(m mistake) bool { return !m.canGive(fault.Input, fault.Got[0]) })
	agreements := c.agreements(ctx, candidates)
	var names []Mistake
	best := leastAgreement
	for k, agreement := range agreements {
		switch name := candidates[k].name; {
		case agreement > best:
			names, best = []Mistake{name}, agreement
		case agreement == best && names != nil:
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

// agreements gives, for each mistake, the share of questions on which it gives the program's answer.
// Questions that both get right say nothing, and are left out. It gives nil if the program fails to answer.
func (c *Checker) agreements(ctx context.Context, candidates []mistake) (shares []float64) {
	if len(candidates) == 0 {
		return nil
	}
	agreed, differed := make([]int, len(candidates)), make([]int, len(candidates))
	for i, probe := range probes(c.Kind, generate.NewRandom(c.Seed)) {
		c.Progress("comparing with known mistakes", i, 0)
		output, err := c.Program(ctx, probe.JudgeInput())
		got, asked := verdict.Lines(output.Text), questions(probe)
		if err != nil || len(got) != len(asked) {
			return nil
		}
		for line, question := range asked {
			right := judgeLine(solve(question).Answer)
			for k, m := range candidates {
				if !m.canGive(question, got[line]) {
					differed[k]++
				} else if got[line] != right {
					agreed[k]++
				}
			}
		}
	}
	for k := range candidates {
		shares = append(shares, float64(agreed[k])/float64(max(agreed[k]+differed[k], 1)))
	}
	return shares
}

// probes are the inputs that tell the mistakes apart.
func probes(kind puzzle.Kind, random *generate.Random) []puzzle.Puzzle {
	if kind == puzzle.Boggle {
		return append(smallBoards(random, 40), everyLetter())
	}
	return append(smallMaps(random, 15), maps(packMaps()...), maps(races()...))
}

// races have two ways to one cell, equally quick, of which only one leaves a stick for the last block. Each comes
// upside down too, so that a search that keeps one state for each cell picks the wrong way in some of them.
func races() (grids []puzzle.Grid) {
	for _, rows := range []string{
		"*#***** *.....C *9***** *$***** *******",
		"******** B.11.9$* *.**.*** *....*** ********",
		"*C***** *.....# *9***** *$***** *******",
	} {
		g := puzzle.Grid(strings.Fields(rows))
		turned := puzzle.NewGrid(g.Rows(), g.Cols(), func(c grid.Cell) byte { return g[g.Rows()-1-c.Row][g.Cols()-1-c.Col] })
		grids = append(grids, g, turned)
	}
	return grids
}
