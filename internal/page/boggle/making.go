package boggle

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/maker"
	"github.com/hopblast/hopblast/internal/text"
)

const sampleWord = "BIRTHDAY"

type making struct{}

// accented lists the capitals that are written on a tile as plain ones.
var accented = map[string]string{
	"A": "ÀÁÂÃÄÅĀĂĄǍ", "C": "ÇĆČ", "D": "ĎĐÐ", "E": "ÈÉÊËĒĖĘĚ", "G": "ĞĢ",
	"I": "ÌÍÎÏĪĮİǏ", "K": "Ķ", "L": "ĹĻĽŁ", "N": "ÑŃŅŇ",
	"O": "ÒÓÔÕÖØŌŐƠǑ", "R": "ŔŘ", "S": "ŚŞŠȘ", "T": "ŢŤȚ",
	"U": "ÙÚÛÜŪŮŰŲƯǓǕǗǙǛ", "Y": "ÝŸ", "Z": "ŹŻŽ",
	"AE": "Æ", "OE": "Œ", "SS": "ßẞ", "TH": "Þ",
}

// onTiles spells a capital in A to Z. A space, a sign or an accent on its own takes no tile.
func onTiles(char rune) (letters string, ok bool) {
	if 'A' <= char && char <= 'Z' {
		return string(char), true
	}
	for plain, forms := range accented {
		if strings.ContainsRune(forms, char) {
			return plain, true
		}
	}
	return "", unicode.In(char, unicode.Z, unicode.P, unicode.M, unicode.Sk, unicode.Cc, unicode.Cf)
}

// Word runs a phrase together, so that "Feliz año!" is FELIZANO.
func (making) Word(typed string) (word, fault string) {
	var spelt strings.Builder
	for _, char := range text.Narrow(typed) {
		letters, ok := onTiles(unicode.ToUpper(char))
		if !ok {
			return "", text.Say("maker.notALetter", "char", string(char))
		}
		spelt.WriteString(letters)
	}
	word = spelt.String()
	switch {
	case len(word) > maker.LongestWord:
		return "", text.Say("boggle.longWord", "limit", maker.LongestWord, "letters", len(word))
	case word == "" && strings.TrimSpace(typed) != "":
		return "", text.Say("maker.noLetter")
	}
	return cmp.Or(word, sampleWord), ""
}

func (making) Make(word string, d maker.Difficulty, seed int) puzzle.Puzzle {
	return maker.Board(word, d, seed)
}

func (making) Judge(p puzzle.Puzzle, edited bool) (maker.Verdict, string) {
	switch v := maker.JudgeBoard(p); {
	case v == maker.Unsolvable:
		return v, tooFew(shortage(p.Grid(), p.Word()))
	case v == maker.Trap:
		return v, text.Say("maker.board.trap")
	case !maker.AllowsTrap(p.Word()):
		return v, text.Say("maker.board.noTrap")
	case v == maker.Undecided:
		return v, text.Say("maker.board.undecided")
	case !edited:
		return v, text.Say("maker.board.noneFound")
	}
	return maker.Obvious, text.Say("maker.board.obvious")
}
