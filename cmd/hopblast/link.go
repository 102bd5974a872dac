package main

import (
	"fmt"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/terminal"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/record"
)

const longestAddress = 2 << 20 // that Chromium opens

func linkCommand() *cobra.Command {
	var base string
	cmd := &cobra.Command{
		Use:   "link [FILE]",
		Short: "Print a link that opens a puzzle in the playground",
		Long: `Print a link that opens the puzzle in the playground. FILE, or standard input,
holds either puzzle in the judge's format.

The link itself holds the whole puzzle, with all its words or maps. Nothing is
uploaded. Unless --base says otherwise, it leads to 'hopblast serve'.`,
		Example: `  hopblast link maps.txt
  echo "2 CA XT 1 CAT" | hopblast link --base https://example.org/hopblast/`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return printLink(cmd, args, base) },
	}
	addBaseFlag(cmd, &base)
	return cmd
}

func addBaseFlag(cmd *cobra.Command, base *string) {
	cmd.Flags().StringVar(base, "base", link.DefaultBase, "the `URL` of the playground")
}

// parseBase returns the address as a URL should be written.
func parseBase(address string) (string, error) {
	base, err := url.Parse(address)
	if err != nil || terminal.Escape(address, "") != address || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return "", errorWithStatus(exitUsage, "--base must be a whole address, such as %s, not %q", link.DefaultBase, address)
	}
	return base.String(), nil
}

func printLink(cmd *cobra.Command, args []string, base string) error {
	base, err := parseBase(base)
	if err != nil {
		return err
	}
	p, err := readInput(cmd, args, readEither)
	if err != nil {
		return err
	}
	r := record.Record{Puzzle: p}
	if len(r.Text()) > record.MaxText {
		return fmt.Errorf("as a link, this puzzle would be %w", record.ErrTooBig)
	}
	address := link.Make(base, r)
	if len(address) > longestAddress {
		warn(cmd, "this link has %d characters, more than some browsers open; share the file instead", len(address))
	}
	return printOut(cmd, address+"\n")
}
