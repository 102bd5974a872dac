package generate

import (
	"bytes"
	"errors"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// The six faces of each of the sixteen dice of Boggle, with Q for Qu.
const dice = "AAEEGN" + "ABBJOO" + "ACHOPS" + "AFFKPS" + "AOOTTW" + "CIMOTU" + "DEILRX" + "DELRVY" +
	"DISTTY" + "EEGHNW" + "EEINSU" + "EHRTVW" + "EIOSST" + "ELRTTY" + "HIMNQU" + "HLNNRZ"

// About how often each letter from A to Z comes in a thousand letters of English text.
var perThousand = [26]byte{82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24, 67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1}

// rollDice fills the board from one shaken set of dice after another.
func (d *draft) rollDice() {
	const faces, set = 6, 16
	for at := 0; at < len(d.cells) && d.spend(2*set); at += set {
		for i, die := range d.order(set)[:min(set, len(d.cells)-at)] {
			d.cells[at+i] = dice[die*faces+d.IntN(faces)]
		}
	}
}

// drawEnglish fills the board from a bag that holds each letter as often as English does.
func (d *draft) drawEnglish() {
	var bag []byte
	for letter, count := range perThousand {
		bag = append(bag, bytes.Repeat([]byte{byte('A' + letter)}, int(count))...)
	}
	for at := 0; at < len(d.cells) && d.spend(1); at++ {
		d.cells[at] = bag[d.IntN(len(bag))]
	}
}

// board fills boards until one has words worth spelling. Only small boards need many tries.
func (d *draft) board(fill func()) (puzzle.Puzzle, error) {
	if !d.sidesFrom(1) {
		return puzzle.Puzzle{}, errors.New("a board has 1 to 1,024 cells a side")
	}
	d.cells = make([]byte, d.rows*d.cols)
	list := Words()
	for d.spend(4 * len(list)) {
		fill()
		if words := d.chooseWords(list); words != nil && !d.stopped {
			return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{d.grid()}, Words: words}, nil
		}
	}
	return puzzle.Puzzle{}, ErrStopped
}

// chooseWords returns possible words, led by a long one that needs a jump, or nil if the board has too few.
// Less is asked of a small board.
func (d *draft) chooseWords(list []string) []string {
	tiles := len(d.cells)
	wanted := min(5, max(1, tiles/2))
	shortest := min(tiles, 3+tiles/12, 6)
	shortestLead := max(shortest, min(tiles/2+1, 7))
	allTouch := max(d.rows, d.cols) <= 2

	var stock [256]int
	for _, letter := range d.cells {
		stock[letter]++
	}
	words := []string{""}
	for _, i := range d.order(len(list)) {
		switch word := list[i]; {
		case len(word) < shortest || !inStock(word, &stock):
		case words[0] == "" && len(word) >= shortestLead && (allTouch || d.needsJump(word)):
			words[0] = word
		case len(words) < wanted:
			words = append(words, word)
		}
	}
	if words[0] == "" || len(words) < wanted {
		return nil
	}
	return words
}

func inStock(word string, stock *[256]int) bool {
	for i := range len(word) {
		if strings.Count(word, word[i:i+1]) > stock[word[i]] {
			return false
		}
	}
	return true
}

// needsJump reports whether no chain of neighbouring tiles spells the word.
func (d *draft) needsJump(word string) bool {
	for at := 0; at < len(d.cells) && d.spend(1); at++ {
		if d.cells[at] == word[0] && d.traces(word[1:], at/d.cols, at%d.cols) {
			return false
		}
	}
	return true
}

// traces reports whether neighbouring tiles spell the rest of a word, going on from the given tile.
func (d *draft) traces(rest string, row, col int) bool {
	if rest == "" {
		return true
	}
	tile := &d.cells[row*d.cols+col]
	letter, found := *tile, false
	*tile = 0 // in use
	for r := max(row-1, 0); r <= min(row+1, d.rows-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, d.cols-1); c++ {
			found = found || d.cells[r*d.cols+c] == rest[0] && d.traces(rest[1:], r, c)
		}
	}
	*tile = letter
	return found
}
