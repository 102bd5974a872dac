// Package boards draws the puzzles that the benchmarks need. A kind and a seed always give the same puzzle.
package boards

import (
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/solver/boggle"
)

// A Kind is a family of hard Super Boggle boards, with the words that are hard on them.
type Kind struct {
	family string
	side   int
	paint  func(*sheet)
	words  func(random *rand.Rand, count int) []string
}

// Kinds lists every kind: first those that a hand would draw, outlines among them, then those of the hard files in testdata/.
var Kinds = []Kind{
	{"strokes", 100, strokes(40), periodic},
	{"thickstrokes", 100, thickStrokes, periodic},
	{"stripes", 100, stripes, periodic},
	{"crosses", 100, crosses, periodic},
	{"rings", 100, rings, periodic},
	{"rectangles", 100, rectangles, periodic},
	{"chequer", 100, chequer, periodic},
	{"flood", 100, flood, periodic},
	{"noise", 100, noise, ofThree},
	{"handwriting", 100, handwriting(1, 1), ofThree},
	{"marker", 100, handwriting(2, 5), ofThree},
	{"combs", 100, combs, ofThree},
	{"corners", 100, corners, ofThree},
	{"spirals", 100, spirals, ofThree},
	{"bands", 100, bands, ofThree},
	{"frames", 100, frames, doubled},
	{"ovals", 100, ovals, doubled},
	{"triangles", 100, triangles, doubled},
	{"blocks", 100, blocks, doubled},
	{"spray", 100, spray, doubled},
	{"gradient", 100, gradient, doubled},
	{"felt", 100, handwriting(2, 3), doubled},
	{"bricks", 100, bricks, doubled},
	{"countries", 100, countries, doubled},
	{"countries", 10, countries, doubled},
	{"frames", 30, frames, doubled},
	{"noise", 30, noise, ofThree},
	{"spirals", 30, spirals, ofThree},
	{"bands", 30, bands, ofThree},
	{"strokes", 20, strokes(6), periodic},
	{"stripes", 20, stripes, periodic},
	{"crosses", 20, crosses, periodic},
	{"rings", 20, rings, periodic},
	{"rectangles", 20, rectangles, periodic},

	{"blobs1", 10, blobs("A", 9, 1), runs},
	{"blobs1", 100, blobs("A", 9, 1), runs},
	{"blobs2", 10, blobs("AB", 14, 1), periodic},
	{"blobs2", 100, blobs("AB", 14, 1), periodic},
	{"bigblobs", 100, blobs("A", 19, 3), runs},
	{"farblobs", 100, blobs("AB", 16, 6), periodic},
	{"tiles", 10, tiles, runs},
	{"tiles", 100, tiles, runs},
	{"lopsided", 100, lopsided, periodic},
	{"scarce2", 10, scatter(20, 10), periodic},
	{"scarce2", 100, scatter(20, 10), periodic},
	{"scarce4", 10, scatter(5, 5, 5, 5), shuffled},
	{"scarce4", 100, scatter(5, 5, 5, 5), shuffled},
	{"sparse12", 10, scatter(12, 12), periodic},
	{"sparse22", 10, scatter(22, 22), periodic},
	{"sparse4", 100, scatter(400, 400), periodic},
	{"sparse12", 100, scatter(1200, 1200), periodic},
	{"sparse22", 100, scatter(2200, 2200), periodic},
	{"tour", 10, scatter(20), runs},
	{"tour", 100, scatter(20), runs},
}

// Name returns the family and the side, such as "rings-100".
func (k Kind) Name() string { return k.family + "-" + strconv.Itoa(k.side) }

// Draw returns a puzzle of this kind. As in the contest, only a board of up to 10×10 has 100 words.
func (k Kind) Draw(seed uint64) boggle.Puzzle {
	s := newSheet(k.side, 'Z', rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(k.Name()))))))
	k.paint(s)
	count := 10
	if k.side <= 10 {
		count = 100
	}
	return boggle.Puzzle{Board: must(boggle.NewBoard(s.rows()...)), Words: k.words(s.random, count)}
}

// runs returns the ten longest words of one letter.
func runs(*rand.Rand, int) (words []string) {
	for length := 20; length > 10; length-- {
		words = append(words, repeat("A", length))
	}
	return words
}

// periodic returns the patterns that people type first, then random ones.
func periodic(random *rand.Rand, count int) (words []string) {
	for _, period := range []string{"A", "AB", "AAB", "AABB", "ABBA", "AAAB", "AAAAABBBBB"} {
		words = append(words, repeat(period, 20))
	}
	for len(words) < count {
		period := make([]byte, 2+random.IntN(7))
		for i := range period {
			period[i] = "AB"[random.IntN(2)]
		}
		words = append(words, repeat(string(period), 17+random.IntN(4)))
	}
	return words
}

// shuffled returns words with five each of four letters.
func shuffled(random *rand.Rand, count int) (words []string) {
	word := []byte(repeat("ABCD", 20))
	for range count {
		random.Shuffle(len(word), func(i, j int) { word[i], word[j] = word[j], word[i] })
		words = append(words, string(word))
	}
	return words
}

func repeat(period string, length int) string { return strings.Repeat(period, length)[:length] }

// must is for errors that only a fault in this package can cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
