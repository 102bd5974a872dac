package main

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/signal"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text/english"
	"github.com/hopblast/hopblast/solver/boggle"
	"github.com/hopblast/hopblast/solver/island"
)

type drawOptions struct {
	word      string
	mapNumber int
	timeout   time.Duration
}

func drawCommand() *cobra.Command {
	var options drawOptions
	cmd := &cobra.Command{
		Use:   "draw [FILE]",
		Short: "Draw a solved puzzle as SVG",
		Long: `Solve one word or one map, and print its picture as SVG. FILE, or standard input,
holds either puzzle in the judge's format.

If --timeout or Ctrl-C cuts a word's search short, the picture shows the best
path found and says that it is unproven. The exit status is then 3.`,
		Example: `  hopblast draw maps.txt --map 2 > map.svg
  echo "3 CXT XXX AXX" | hopblast draw --word cat > cat.svg`,
		Args: cobra.MaximumNArgs(1),
		RunE: options.run,
	}
	cmd.Flags().StringVar(&options.word, "word", "", "the `WORD` to spell, listed or not (default: the first listed)")
	cmd.Flags().IntVar(&options.mapNumber, "map", 1, "which map to draw, counted from 1")
	cmd.Flags().DurationVar(&options.timeout, "timeout", 5*time.Second, "time for the word; 0 for no limit")
	return cmd
}

func (o *drawOptions) run(cmd *cobra.Command, args []string) error {
	switch {
	case o.timeout < 0:
		return errNegativeTimeout
	case o.mapNumber < 1:
		return errorWithStatus(exitUsage, "--map counts from 1")
	case len(o.word) > boggle.MaxWord || !regexp.MustCompile(`^[A-Za-z]*$`).MatchString(o.word):
		return errorWithStatus(exitUsage, "--word takes up to %d letters from A to Z, not %q", boggle.MaxWord, o.word)
	}
	p, err := readInput(cmd, args, readEither)
	if err != nil {
		return err
	}
	if p.Kind == puzzle.Boggle {
		return o.drawBoard(cmd, p)
	}
	return o.drawMap(cmd, p)
}

func (o *drawOptions) drawBoard(cmd *cobra.Command, p puzzle.Puzzle) error {
	if cmd.Flags().Changed("map") {
		return errorWithStatus(exitUsage, "--map is for Chimp Island, and this is a Super Boggle board")
	}
	g, word := p.Grid(), cmp.Or(o.word, p.Word())
	if word == "" {
		return printOut(cmd, picture.BoardFile(g, boggle.Result{}))
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
	defer stop()
	meter := newProgress(bufio.NewWriter(io.Discard), cmd.ErrOrStderr())
	result := newSpeller(g.Board(), o.timeout, meter).alone(ctx, word)
	if err := printOut(cmd, picture.BoardFile(g, result)); err != nil || result.Proven {
		return err
	}
	return errorWithStatus(exitUnproven, "%s is unproven, at %s; a longer --timeout narrows it", result.Word, result)
}

func (o *drawOptions) drawMap(cmd *cobra.Command, p puzzle.Puzzle) error {
	switch {
	case o.word != "":
		return errorWithStatus(exitUsage, "--word is for Super Boggle, and this is a Chimp Island map")
	case o.mapNumber > len(p.Grids):
		return errorWithStatus(exitUsage, "there is no map %d: the input has %s", o.mapNumber, english.Count(len(p.Grids), "map"))
	}
	p = p.Showing(o.mapNumber - 1)
	g := p.Grid()
	if len(g.Find(island.Treasure)) == 0 {
		warn(cmd, "map %d has no treasure ($)", o.mapNumber)
	}
	return printOut(cmd, picture.MapFile(p, island.Solve(g.Map())))
}
