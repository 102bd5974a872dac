package levels

import (
	"strings"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/grid"
)

// boardWeek starts on Monday. Each day goes through its words in turn, week by week.
var boardWeek = [7]struct {
	side, spares, margin, least int // spares are tiles beyond the word's own
	words                       string
}{
	{4, 3, 1, 5, "BOAT CAVE DRUM FERN GULL HARP ISLE KITE LAMP MOSS NEST OPAL PALM RAFT SURF TIDE VINE WAVE YARN"},
	{5, 5, 1, 7, "ACORN BEACH CORAL DAISY EAGLE FLUTE GRAPE HERON IGLOO JEWEL KOALA LEMUR MANGO OCEAN PEARL RIVER SHELL TULIP WHALE"},
	{6, 6, 2, 8, "ANCHOR BAMBOO CANYON DRAGON FALCON GARDEN HELMET JUNGLE LAGOON MEADOW NECTAR ORCHID PARROT QUARTZ SUMMIT TURTLE WALRUS"},
	{6, 8, 2, 10, "AVOCADO BISCUIT COMPASS DOLPHIN EMERALD FIREFLY GLACIER HAMMOCK " +
		"ICEBERG JASMINE LANTERN MONSOON OCTOPUS PELICAN RAINBOW SEAWEED VOLCANO"},
	{7, 11, 2, 12, "AARDVARK BLUEBELL CINNAMON DAFFODIL ELEPHANT FLAMINGO HEDGEHOG KEEPSAKE " +
		"LAVENDER MANDARIN NAUTILUS PORPOISE REINDEER SEASHELL TORTOISE UMBRELLA WOODLAND"},
	{7, 16, 3, 16, "ARCHIPELAGO BUTTERFLIES CHIMPANZEE DRAGONFLIES EXPEDITION GRASSHOPPER HUMMINGBIRD KINGFISHER " +
		"MARSHMALLOW NIGHTINGALE POMEGRANATE RHINOCEROS SALAMANDER THUNDERBOLT WOODPECKER"},
	{6, 8, 2, 9, "BALLOON CABBAGE COCONUT GIRAFFE LETTUCE MAMMOTH PANCAKE PEACOCK POPCORN PUDDING RACCOON SPARROW TEAPOTS UNICORN VANILLA"},
}

// boardOf scatters a word's letters and some spares, and changes a board by swapping two tiles.
func boardOf(date Date, random *generate.Random) draft {
	day := boardWeek[date.Weekday()]
	words := strings.Fields(day.words)
	word := words[int(date)/7%len(words)]
	anyCell := func() grid.Cell { return grid.Cell{Row: random.IntN(day.side), Col: random.IntN(day.side)} }
	draw := func() puzzle.Puzzle {
		g, first := puzzle.EmptyBoard(day.side, day.side), random.IntN(len(word))
		for i := range len(word) + day.spares {
			g = g.With(word[(first+i)%len(word)], pick(random, g.Find(boggle.Blank)))
		}
		return puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{g}, Words: []string{word}}
	}
	swap := func(g puzzle.Grid) puzzle.Grid {
		a, b := pick(random, g.Find(word[random.IntN(len(word))])), anyCell()
		return g.With(g.At(a), b).With(g.At(b), a)
	}
	return draft{draw, swap, day.margin, day.least}
}
