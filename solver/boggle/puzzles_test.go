package boggle

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// drawText picks from tiles at random, so a tile listed twice is twice as frequent.
func drawText(random *rand.Rand, tiles string, count int) string {
	text := make([]byte, count)
	for i := range text {
		text[i] = tiles[random.IntN(len(tiles))]
	}
	return string(text)
}

func drawBoard(random *rand.Rand, tiles string, rows, cols int) Board {
	return Board{rows: rows, cols: cols, tiles: drawText(random, tiles, rows*cols)}
}

// drawSmallPuzzle draws one that the referee can solve. Its few letters make reuse tempting.
func drawSmallPuzzle(random *rand.Rand) (Board, string) {
	letters := "ABCD"[:1+random.IntN(4)]
	rows, cols := 1+random.IntN(7), 1+random.IntN(7)
	blanks := strings.Repeat(".", len(letters)*(rows*cols/5))
	return drawBoard(random, letters+blanks, rows, cols), drawText(random, letters, 1+random.IntN(6))
}

// transposed mirrors a board in its main diagonal.
func transposed(b Board) Board {
	var tiles []byte
	for col := range b.cols {
		for row := range b.rows {
			tiles = append(tiles, b.tiles[row*b.cols+col])
		}
	}
	return Board{rows: b.cols, cols: b.rows, tiles: string(tiles)}
}

// turned turns a board a quarter clockwise.
func turned(b Board) Board {
	b = transposed(b)
	tiles := []byte(b.tiles)
	for row := range slices.Chunk(tiles, b.cols) {
		slices.Reverse(row)
	}
	b.tiles = string(tiles)
	return b
}

// A judgeCase is a file of testdata with its expected lines.
type judgeCase struct {
	Puzzle
	name    string
	answers []string
}

func loadJudgeCases(tb testing.TB, patterns ...string) []judgeCase {
	tb.Helper()
	var paths []string
	for _, pattern := range patterns {
		found, err := filepath.Glob("../../testdata/boggle/" + pattern + ".in")
		if err != nil || len(found) == 0 {
			tb.Fatalf("no case matches %s: %v", pattern, err)
		}
		paths = append(paths, found...)
	}
	read := func(path string) string {
		text, err := os.ReadFile(filepath.Clean(path))
		if err != nil {
			tb.Fatal(err)
		}
		return string(text)
	}
	var cases []judgeCase
	for _, path := range paths {
		puzzle, err := Read(strings.NewReader(read(path)))
		if err != nil {
			tb.Fatal(err)
		}
		stem := strings.TrimSuffix(path, ".in")
		cases = append(cases, judgeCase{puzzle, filepath.Base(stem), strings.Fields(read(stem + ".out"))})
	}
	return cases
}
