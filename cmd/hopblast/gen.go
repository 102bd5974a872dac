package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/model/generate"
	"github.com/hopblast/hopblast/internal/model/puzzle"
)

var genSizes = map[puzzle.Kind]string{puzzle.Boggle: "4x4", puzzle.Island: "11x21"}

type genOptions struct {
	style, size string
	seed        int
}

func genCommand() *cobra.Command {
	var options genOptions
	cmd := &cobra.Command{
		Use:   "gen boggle|island",
		Short: "Make a random puzzle in the judge's format",
		Long: `Make a random puzzle in the judge's format. It always has an answer.
The same seed, style and size give the same puzzle on every computer and in
every release. Without --seed, one is picked and named on standard error.`,
		Example: `  hopblast gen boggle --seed 7
  hopblast gen island --style caves --size 21x41 | hopblast island`,
		ValidArgs: []string{string(puzzle.Boggle), string(puzzle.Island)},
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(cmd.ValidArgs, args[0]) {
				return errorWithStatus(exitUsage, "name one puzzle to make: boggle or island")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return gen(cmd, puzzle.Kind(args[0]), options) },
	}
	cmd.Flags().IntVar(&options.seed, "seed", 0, "the whole number `N` that decides the puzzle")
	cmd.Flags().StringVar(&options.style, "style", "", fmt.Sprintf("the `STYLE`, by default the first of: %s (boggle); %s (island)",
		strings.Join(styleIDs(puzzle.Boggle), ", "), strings.Join(styleIDs(puzzle.Island), ", ")))
	cmd.Flags().StringVar(&options.size, "size", "", fmt.Sprintf("the size as `ROWSxCOLS`, by default %s (boggle) or %s (island)",
		genSizes[puzzle.Boggle], genSizes[puzzle.Island]))
	return cmd
}

func gen(cmd *cobra.Command, kind puzzle.Kind, options genOptions) error {
	recipe, err := options.recipe(kind)
	if err != nil {
		return statusError{err, exitUsage}
	}
	pickSeed := !cmd.Flags().Changed("seed")
	if pickSeed {
		recipe.Seed = rand.IntN(1_000_000)
	}
	p, err := generate.Puzzle(recipe, nil)
	if err != nil {
		return errorWithStatus(exitUsage, "--size %s: %w", options.size, err)
	}
	if pickSeed {
		cmd.PrintErrf("hopblast: made with --seed %d\n", recipe.Seed)
	}
	return printOut(cmd, p.JudgeInput())
}

func (o genOptions) recipe(kind puzzle.Kind) (generate.Recipe, error) {
	styles := styleIDs(kind)
	o.style = cmp.Or(o.style, styles[0])
	if !slices.Contains(styles, o.style) {
		return generate.Recipe{}, fmt.Errorf("%s has no style %q; choose from %s", kind, o.style, strings.Join(styles, ", "))
	}
	o.size = cmp.Or(o.size, genSizes[kind])
	rowsText, colsText, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(o.size), "x")
	rows, rowsErr := strconv.Atoi(rowsText)
	cols, colsErr := strconv.Atoi(colsText)
	if rowsErr != nil || colsErr != nil {
		return generate.Recipe{}, fmt.Errorf("--size %q is not ROWSxCOLS, such as %s", o.size, genSizes[kind])
	}
	return generate.Recipe{Style: o.style, Rows: rows, Cols: cols, Seed: o.seed}, nil
}

func styleIDs(kind puzzle.Kind) []string {
	var ids []string
	for _, style := range generate.Styles(kind) {
		ids = append(ids, style.ID)
	}
	return ids
}
