package boggle

// Whether a word is possible at all.
//
// A jump may be of any length, so any tiles with the right letters make a path. A word is
// therefore impossible exactly when it needs more of some letter than the board has, and
// otherwise the first tiles of each letter spell it.

import "github.com/hopblast/hopblast/solver/boggle/internal/search"

// A stock compares the letters of a word with those of a board. Its arrays are indexed by byte.
type stock struct {
	needs, has [256]int
	first      [256][]search.Spot // as many tiles as the word needs, in reading order
}

func takeStock(b Board, word string) *stock {
	st := new(stock)
	for i := range len(word) {
		st.needs[word[i]]++
	}
	for i := range len(b.tiles) {
		tile := b.tiles[i]
		if st.has[tile] < st.needs[tile] {
			st.first[tile] = append(st.first[tile], search.Spot{int16(i / b.cols), int16(i % b.cols)})
		}
		st.has[tile]++
	}
	st.has[Blank] = 0 // a blank spells nothing, not even a full stop
	return st
}

// shortages lists each letter that runs out, in the order of the word.
func (st *stock) shortages(word string) []Shortage {
	var short []Shortage
	var listed [256]bool
	for _, char := range []byte(word) {
		if st.needs[char] > st.has[char] && !listed[char] {
			listed[char] = true
			short = append(short, Shortage{Letter: char, Needs: st.needs[char], Has: st.has[char]})
		}
	}
	return short
}

// anyPath spells a possible word, with no thought for distance.
func (st *stock) anyPath(word string) []search.Spot {
	path := make([]search.Spot, len(word))
	var taken [256]int
	for i, char := range []byte(word) {
		path[i] = st.first[char][taken[char]]
		taken[char]++
	}
	return path
}

// findLetters lists the cells of each letter of a possible word, for its task.
func (st *stock) findLetters(b Board, word string, task *search.Task, p *search.Progress) {
	var spots [256][]search.Spot
	for _, char := range []byte(word) {
		if spots[char] == nil {
			spots[char] = make([]search.Spot, 0, st.has[char])
		}
	}
	for row := range b.rows {
		for col, tile := range []byte(b.tiles[row*b.cols : (row+1)*b.cols]) {
			if spots[tile] != nil {
				spots[tile] = append(spots[tile], search.Spot{int16(row), int16(col)})
			}
		}
		if !p.Spend(b.cols * search.CellWork) {
			return
		}
	}
	var letters [256]*search.Letter
	for i, char := range []byte(word) {
		if letters[char] == nil {
			letters[char] = task.NewLetter(spots[char], p)
		}
		task.Letters[i] = letters[char]
	}
}

// upper changes a to z alone. Unicode's rules would turn the dotless ı into a tile's I.
func upper(word string) string {
	chars := []byte(word)
	for i, char := range chars {
		if 'a' <= char && char <= 'z' {
			chars[i] = char - 'a' + 'A'
		}
	}
	return string(chars)
}
