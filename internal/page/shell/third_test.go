package shell_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/examples"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/boggle"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/solver/grid"
)

// Tally is a third puzzle, as small as one can be: how many cells are filled? Nothing outside this file knows of it.
var tally = kind.Define(kind.Kind{
	ID: puzzle.Define("tally", puzzle.Format{
		Read: func(input io.Reader) (puzzle.Puzzle, error) {
			rows, err := io.ReadAll(input)
			return puzzle.Puzzle{Grids: []puzzle.Grid{strings.Fields(string(rows))}}, err
		},
		Write: func(p puzzle.Puzzle) string { return strings.Join(p.Grid(), "\n") },
		Valid: func(g puzzle.Grid) bool { return strings.Trim(strings.Join(g, ""), "X.") == "" },
	}),
	Phrases:  kind.Phrases{Name: "marking.check"},
	Pictures: boggle.Kind.Pictures,
	Drawing:  kind.Drawing{Painter: boggle.Kind.Painter, Chars: "X.", Blank: '.', FirstBrush: 'X', Empty: puzzle.EmptyBoard},
	Sources:  kind.Sources{Examples: []examples.Example{{Puzzle: puzzle.Puzzle{Kind: "tally", Grids: []puzzle.Grid{{"X.."}}}}}},
	Solve:    func(kind.Needs) kind.Solution { return &tallied{} },
})

type tallied struct {
	kind.Solution
	puzzle puzzle.Puzzle
}

func (s *tallied) Follow(p puzzle.Puzzle)  { s.puzzle = p }
func (s *tallied) OnScreen() puzzle.Puzzle { return s.puzzle }
func (*tallied) Commit()                   {}
func (*tallied) Details() []*ui.Node       { return nil }
func (*tallied) Path() []grid.Cell         { return nil }
func (*tallied) Waiting() bool             { return false }

func (s *tallied) Draw(view scene.View) scene.Scene { return boggle.Kind.Plain(s.puzzle, view) }

func (s *tallied) Answer() widget.Answer {
	return widget.Answer{Headline: fmt.Sprint(len(s.puzzle.Grid().Find('X')), " filled")}
}

func TestAThirdPuzzleNeedsOnlyALineInTheList(t *testing.T) {
	b := pagetest.NewBrowser(t)
	b.Kinds = append(slices.Clone(shell.Kinds), tally)
	v := b.Open(pagetest.Site)
	v.Press("tab-tally")
	v.Drag(1, 3)
	v.Sees("2 filled")
	v.Lacks("Watch")
	b.Open(v.ShareLink()).HasGrid("X.X")
	v.Press("Clear", "Undo")
	v.Reload()
	v.HasGrid("X.X")
	v.HasWork("X.X")
}
