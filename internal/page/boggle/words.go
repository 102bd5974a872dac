package boggle

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hopblast/hopblast/internal/model/examples"
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/internal/text"

	solver "github.com/hopblast/hopblast/solver/boggle"
)

const wordFieldID = "word"

// wordsIn returns the words that have been typed, or what is wrong with them.
func wordsIn(typed string) (words []string, fault string) {
	between := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;、", r) }
	words = strings.FieldsFunc(strings.ToUpper(text.Narrow(typed)), between)
	for _, word := range words {
		for _, r := range word {
			if r < 'A' || r > 'Z' {
				return nil, text.Say("boggle.notALetter", "char", string(r))
			}
		}
		if len(word) > solver.MaxWord {
			return nil, text.Say("boggle.longWord", "limit", solver.MaxWord, "letters", len(word))
		}
	}
	return words, ""
}

// withWords puts new words at the top of the list, where they can be seen, and chooses the last one.
func withWords(p puzzle.Puzzle, words ...string) puzzle.Puzzle {
	var fresh []string
	listed := map[string]bool{}
	for _, word := range p.Words {
		listed[word] = true
	}
	for _, word := range words {
		if !listed[word] {
			fresh, listed[word] = append(fresh, word), true
		}
	}
	p.Words = append(fresh, p.Words...)
	return p.Showing(slices.Index(p.Words, words[len(words)-1]))
}

func (s *solution) addTyped() {
	if typed, _ := wordsIn(s.typed); len(typed) > 0 {
		s.add(typed...)
		s.Keyboard.Focus(wordFieldID)
	}
}

func (s *solution) add(words ...string) {
	s.typed = ""
	s.Place.Note(typedWordsNote, strings.Join(append(strings.Fields(s.Place.Noted(typedWordsNote)), words...), " "))
	s.Place.Edit(withWords(s.Place.Puzzle(), words...))
	s.pager.TurnTo(s.Place.Puzzle().Chosen)
}

func (s *solution) Show(i int) {
	s.typed, s.finder.pointed = "", nil
	s.Place.Show(i)
	s.pager.TurnTo(i)
}

// onRow gives a handler for a word of the list, which may have moved or gone since its row was drawn.
func (s *solution) onRow(drawnAt int, word string, do func(i int)) func() {
	return func() {
		words := s.Place.Puzzle().Words
		if drawnAt < len(words) && words[drawnAt] == word {
			do(drawnAt)
		} else if i := slices.Index(words, word); i >= 0 {
			do(i)
		}
	}
}

func (s *solution) remove(i int) {
	p := s.Place.Puzzle()
	p.Words = slices.Delete(slices.Clone(p.Words), i, i+1)
	if p.Chosen > i || p.Chosen == len(p.Words) {
		p.Chosen = max(p.Chosen-1, 0)
	}
	s.Place.Edit(p)
	if len(p.Words) == 0 {
		s.Keyboard.Focus(wordFieldID)
	} else if i == len(p.Words) {
		s.Keyboard.Focus(removeID(i - 1))
	}
}

func removeID(i int) string { return "remove-" + strconv.Itoa(i) }

const typedWordsNote = place.SettingPrefix + "typed-words"

// reshuffled gives a new board the visitor's own words too: all but those that came with an example or an earlier Shuffle.
func reshuffled(old *place.Place, fresh puzzle.Puzzle) puzzle.Puzzle {
	stock := generate.Words()
	for _, e := range examples.For(puzzle.Boggle) {
		stock = append(stock, e.Puzzle.Words...)
	}
	typed, before := strings.Fields(old.Noted(typedWordsNote)), old.Puzzle()
	given := func(word string) bool { return slices.Contains(stock, word) && !slices.Contains(typed, word) }
	own := slices.DeleteFunc(slices.Clone(before.Words), given)
	if old.Mode == place.Play { // a game can always be won
		unspellable := func(word string) bool { return !spellable(fresh.Grid(), word) }
		own, fresh.Words = slices.DeleteFunc(own, unspellable), slices.DeleteFunc(fresh.Words, unspellable)
		fresh.Chosen = 0
		if len(fresh.Words) == 0 {
			fresh.Words = []string{fresh.Grid()[0][:1]}
		}
	}
	if len(own) == 0 {
		return fresh
	}
	chosen := fresh.Word()
	if slices.Contains(own, before.Word()) {
		chosen = before.Word()
	}
	return withWords(withWords(fresh, own...), chosen)
}

func spellable(g puzzle.Grid, word string) bool {
	tiles := strings.Join(g, "")
	return !strings.ContainsFunc(word, func(letter rune) bool {
		return strings.Count(word, string(letter)) > strings.Count(tiles, string(letter))
	})
}
