package levels

import (
	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// madeMaps are upright, for a phone, and the easiest is first.
var madeMaps = [...]mapPlan{
	{7, 5, lanes, "A", 1, 2},
	{9, 7, lanes, "AB", 2, 5},
	{9, 7, rubble, "BC", 3, 9},
}

// MadeMap draws a map as a day's is drawn, for a difficulty from 0 to 2.
// To bound the work it soon settles for any trap, and at last for any map.
func MadeMap(difficulty, seed int) (p puzzle.Puzzle) {
	const choosy, most = 4, 24 // attempts
	d := mapOf(madeMaps[difficulty], generate.NewRandom(seed))
	for attempt := range most {
		if attempt == choosy {
			d.margin, d.least = 1, 1
		}
		var short int
		p, short = d.attempt()
		if short == 0 {
			break
		}
	}
	return p
}
