package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/hopblast/hopblast/internal/judge/terminal"
	"github.com/hopblast/hopblast/solver/grid"
)

const (
	exitDone     = 0
	exitFailed   = 1
	exitUsage    = 2
	exitUnproven = 3
)

// A statusError asks for an exit status other than exitFailed.
type statusError struct {
	error
	status int
}

func errorWithStatus(status int, format string, args ...any) error {
	return statusError{fmt.Errorf(format, args...), status}
}

var errNegativeTimeout = errorWithStatus(exitUsage, "--timeout cannot be negative")

// execute runs the command line, reports any error, and returns the exit status.
func execute(root *cobra.Command) int {
	root.SilenceErrors, root.SilenceUsage = true, true
	status := exitUsage // until cobra has accepted the flags and arguments
	root.PersistentPreRun = func(*cobra.Command, []string) { status = exitFailed }
	cmd, err := root.ExecuteC()
	if err == nil {
		return exitDone
	}
	if special, ok := errors.AsType[statusError](err); ok {
		status = special.status
	}
	layout := ""
	if cmd == root {
		layout = "\n\t" // cobra lists the commands that may have been meant
	}
	cmd.PrintErrln("hopblast:", terminal.Escape(strings.TrimSpace(err.Error()), layout))
	if place, ok := errors.AsType[*grid.Error](err); ok {
		cmd.PrintErr(excerpt(place))
	}
	if status == exitUsage {
		cmd.PrintErrf("Run '%s --help' for usage and examples.\n", cmd.CommandPath())
	}
	return status
}

func printOut(cmd *cobra.Command, text string) error {
	_, err := io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// printAnswer writes one line: the judge's, or else the result's object.
func printAnswer[Result, Object any](out io.Writer, result Result, asJSON bool, object func(Result) Object) error {
	if asJSON {
		return json.NewEncoder(out).Encode(object(result))
	}
	_, err := fmt.Fprintln(out, result)
	return err
}

func warn(cmd *cobra.Command, format string, args ...any) {
	cmd.PrintErrln("hopblast: warning:", terminal.Escape(fmt.Sprintf(format, args...), ""))
}

// excerpt shows the line at fault, cut to fit a terminal, with a caret under the column.
func excerpt(place *grid.Error) string {
	const indent, width = "    ", 72
	if place.Text == "" {
		return ""
	}
	skipped := max(place.Column-width*3/4, 0)
	var shown []rune
	column := 0
	for _, char := range place.Text {
		column++
		if column <= skipped {
			continue
		}
		if len(shown) == width {
			shown[width-1] = '…'
			break
		}
		shown = append(shown, printable(char))
	}
	if skipped > 0 && len(shown) > 0 {
		shown[0] = '…'
	}
	text := indent + string(shown) + "\n"
	if place.Column > 0 {
		text += indent + strings.Repeat(" ", place.Column-1-skipped) + "^\n"
	}
	return text
}

// printable replaces a control character with a single one, so that the caret stays under its column.
func printable(char rune) rune {
	switch {
	case unicode.IsSpace(char):
		return ' '
	case !unicode.IsPrint(char):
		return unicode.ReplacementChar
	}
	return char
}
