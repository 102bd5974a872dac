package boggle

import (
	"slices"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/draw/scene"
	"github.com/hopblast/hopblast/internal/model/examples"
	"github.com/hopblast/hopblast/internal/model/prose"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/jobs"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/methods"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"

	solver "github.com/hopblast/hopblast/solver/boggle"
)

// A solution holds the path of every word on one board.
type solution struct {
	kind.Needs
	typed  string // in the field, and not yet added
	pager  widget.Pager
	finder finder
	guide

	puzzle  puzzle.Puzzle // as last followed
	word    string        // on show
	results map[string]solver.Result
	oldPath []grid.Cell // from the board before, to show until the new one comes
}

func newSolution(needs kind.Needs) kind.Solution {
	s := &solution{Needs: needs, finder: finder{Needs: needs}}
	needs.Remember("typed", &s.typed)
	needs.Remember("drawn", &s.drawn)
	if p := needs.Place.Puzzle(); p.SameQuestion(examples.For(puzzle.Boggle)[0].Puzzle) {
		s.drawn = p.Word() // the first paint has shown all of it
	}
	s.finder.start()
	s.pager.TurnTo(needs.Place.Puzzle().Chosen)
	return s
}

// wordOnShow is the word that is pointed at, or being typed, or else chosen.
func (s *solution) wordOnShow(p puzzle.Puzzle) string {
	if m := s.finder.pointed; m != nil {
		return tilesOf(s.finder.asked.Board, *m)
	}
	if typed, _ := wordsIn(s.typed); len(typed) > 0 {
		return typed[len(typed)-1]
	}
	return p.Word()
}

func (s *solution) Follow(p puzzle.Puzzle) {
	s.finder.follow(p.Grid())
	word, before := s.wordOnShow(p), s.puzzle
	newBoard, newWord := before.Grids == nil || !p.Grid().Equal(before.Grid()), word != s.word
	if r, known := s.results[s.word]; known && newBoard {
		s.oldPath = r.Path
	}
	if newWord || slices.ContainsFunc(s.oldPath, func(c grid.Cell) bool { return !p.Grid().Has(c) }) {
		s.oldPath = nil
	}
	if newBoard {
		s.results = map[string]solver.Result{}
	} else if newWord {
		s.RevealPath()
	}
	s.puzzle, s.word = p, word

	if m := s.finder.pointed; m != nil && !s.results[word].Proven {
		s.results[word] = solver.Result{Word: word, Path: m.Path, Distance: m.Distance, LowerBound: m.Distance, Proven: true}
	}
	if newBoard || newWord {
		s.ask(jobs.Answer, s.unproven([]string{word}, ""))
	}
	if newBoard || newWord || !slices.Equal(p.Words, before.Words) {
		s.askForRest(s.unproven(p.Words, word))
	}
	s.followPath()
}

func (s *solution) followPath() {
	s.lead(s.Path(), s.word, !s.Waiting() && s.word == s.puzzle.Word())
}

func (s *solution) unproven(words []string, except string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == except || s.results[word].Proven })
}

// askForRest deals the words out to further workers, unless they would be solved before those had started.
func (s *solution) askForRest(words []string) {
	const worthHelp = 20_000 // words times tiles
	g := s.puzzle.Grid()
	shares := make([][]string, s.Jobs.Helpers)
	if len(shares) > 0 && len(words)*g.Rows()*g.Cols() >= worthHelp {
		for i, word := range words {
			shares[i%len(shares)] = append(shares[i%len(shares)], word)
		}
		words = nil
	}
	s.ask(jobs.Details, words)
	for i, share := range shares {
		s.ask(jobs.Shared+jobs.Lane(i), share)
	}
}

func (s *solution) ask(lane jobs.Lane, open []string) {
	if len(open) == 0 {
		s.Jobs.Stop(lane)
		return
	}
	spelling.Ask(s.Jobs, lane, spellingOrder{s.puzzle.Grid(), open}, func(batch []solver.Result) {
		for _, r := range batch {
			s.learn(r)
		}
		s.followPath()
	})
}

// learn keeps the best of both bounds, because a search that is started again begins with poor ones.
func (s *solution) learn(r solver.Result) {
	if known, ok := s.results[r.Word]; ok && !r.Proven {
		if known.Distance <= r.Distance {
			r.Distance, r.Path = known.Distance, known.Path
		}
		r.LowerBound = max(r.LowerBound, known.LowerBound)
		r.Proven = r.LowerBound == r.Distance
	}
	s.results[r.Word] = r
}

func (s *solution) Waiting() bool {
	_, known := s.results[s.word]
	return s.word != "" && !known
}

func (s *solution) Draw(view scene.View) scene.Scene {
	spelt := picture.Spelling{Path: s.path, Line: picture.Current, Undrawn: s.undrawn, Lit: s.lit}
	if s.Waiting() {
		spelt = picture.Spelling{Path: s.oldPath, Line: picture.Outdated}
	}
	board := picture.Board(s.puzzle.Grid(), s.word, spelt.Tiles(), view)
	board.Add(spelt.Draw(view)...)
	return board
}

func (s *solution) Path() []grid.Cell { return s.results[s.word].Path }

func (s *solution) Steps() []string { return prose.JumpSteps(s.word, s.Path()) }

func (s *solution) Describe(cell grid.Cell) string {
	tile := tileName(s.puzzle.Grid().At(cell))
	if i := slices.Index(s.Path(), cell); i >= 0 {
		return text.Say("boggle.onPath", "letter", tile, "number", i+1)
	}
	return tile
}

func (s *solution) Best() methods.Outcome { return methods.Outcome{Path: s.Path()} }

func (s *solution) OnScreen() puzzle.Puzzle {
	if s.word == s.puzzle.Word() {
		return s.puzzle
	}
	return withWords(s.puzzle, s.word)
}

func (s *solution) Commit() {
	if typed, _ := wordsIn(s.typed); len(typed) > 0 {
		s.add(typed...)
	}
}

func (s *solution) ShowNext(by int) bool {
	next := s.puzzle.Chosen + by
	if next < 0 || next >= len(s.puzzle.Words) {
		return false
	}
	s.Show(next)
	return true
}

func (s *solution) JudgeLine(i int) string {
	if r, known := s.results[s.puzzle.Words[i]]; known {
		return r.String()
	}
	return ""
}
