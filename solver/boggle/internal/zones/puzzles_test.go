package zones

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/testkit/referee"
	"github.com/hopblast/hopblast/solver/boggle/internal/search"
	"github.com/hopblast/hopblast/solver/grid"
)

// A puzzle is small enough for the referee, which has found its optimum.
type puzzle struct {
	rows    []string
	word    string
	optimum int
	task    *search.Task
	table   *search.Table
}

func (z puzzle) Rows() int           { return len(z.rows) }
func (z puzzle) Cols() int           { return len(z.rows[0]) }
func (z puzzle) At(c grid.Cell) byte { return z.rows[c.Row][c.Col] }
func (z puzzle) String() string {
	return fmt.Sprintf("%s, whose distance is %d, on\n%s", z.word, z.optimum, strings.Join(z.rows, "\n"))
}

func goOn() bool { return true }

func newPuzzle(word string, rows ...string) (z puzzle, possible bool) {
	z = puzzle{rows: rows, word: word}
	z.optimum, possible = referee.SolveBoggle(z, word)
	if !possible {
		return z, false
	}
	z.task = &search.Task{Rows: z.Rows(), Cols: z.Cols(), Legs: search.PlainLegs(len(word))}
	p, letters := search.NewProgress(z.task, nil, goOn), map[rune]*search.Letter{}
	for _, char := range word {
		if letters[char] == nil {
			var spots []search.Spot
			for tile, there := range strings.Join(rows, "") {
				if there == char {
					spots = append(spots, search.Spot{int16(tile / z.Cols()), int16(tile % z.Cols())})
				}
			}
			letters[char] = z.task.NewLetter(spots, p)
		}
		z.task.Letters = append(z.task.Letters, letters[char])
	}
	z.table = search.NewTable(z.task)
	z.table.Fill(p)
	return z, true
}

// onPuzzles draws a few cells of two or three letters, and words that double some. Such words want a cell twice.
func onPuzzles(t *testing.T, count int, check func(z puzzle)) {
	t.Helper()
	random := rand.New(rand.NewPCG(4, uint64(count)))
	for count > 0 {
		letters, rows, cols := "ABC"[:2+random.IntN(5)/4], 3+random.IntN(7), 4+random.IntN(6)
		tiles := slices.Repeat([]byte{'.'}, rows*cols)
		for k, tile := range random.Perm(len(tiles))[:9+random.IntN(3)] {
			tiles[tile] = letters[k%len(letters)]
		}
		var lines []string
		for row := range slices.Chunk(tiles, cols) {
			lines = append(lines, string(row))
		}
		word := ""
		for k, length := 0, 5+random.IntN(3); len(word) < length; k++ {
			word += strings.Repeat(string(letters[k%len(letters)]), 1+(k+random.IntN(4)/3)%2)
		}
		if z, possible := newPuzzle(word, lines...); possible {
			count--
			check(z)
			if t.Failed() {
				t.Fatalf("that was %v", z)
			}
		}
	}
}

// pricerUnder returns a pricer that looks for paths under a distance, and that no path which it finds can help.
// A bound past the optimum therefore shows: it loses the region. To its progress, every path has that distance.
func (z puzzle) pricerUnder(distance int) *pricer {
	flat := &search.Task{Letters: z.task.Letters, Legs: make([]search.Leg, len(z.word))}
	path := []search.Spot{z.task.Letters[0].Spots[0]}
	for i := 1; i < len(z.word); i++ {
		flat.Legs[i].Exact = make([]uint16, len(z.task.Letters[i-1].Spots)*len(z.task.Letters[i].Spots))
		path = append(path, z.task.Letters[i].Spots[0])
	}
	for pair := range flat.Legs[1].Exact {
		flat.Legs[1].Exact[pair] = uint16(distance)
	}
	return &pricer{task: z.task, table: z.table, progress: search.NewProgress(flat, path, goOn)}
}

// priced returns the whole task's region, or nil if prices alone close it.
func (p *pricer) priced() *region {
	r, _ := p.open(&zone{}, mostNodes)
	return p.price(r)
}
