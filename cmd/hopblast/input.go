package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// readInput gives read the file named by the first argument, or standard input if that is missing or "-".
func readInput[T any](cmd *cobra.Command, args []string, read func(io.Reader) (T, error)) (puzzle T, err error) {
	if len(args) == 0 || args[0] == "-" {
		if isTerminal(cmd.InOrStdin()) {
			cmd.PrintErrf("Type or paste the puzzle, then press %s on a new line. '%s --help' shows the format.\n",
				endOfInputKeys(), cmd.CommandPath())
		}
		return read(withSize(cmd.InOrStdin()))
	}
	file, err := os.Open(args[0])
	if err != nil {
		return puzzle, err
	}
	defer file.Close()
	puzzle, err = read(withSize(file))
	if err != nil {
		err = fmt.Errorf("%s: %w", args[0], err)
	}
	return puzzle, err
}

// A sizedFile tells the reader its size, so that one past the limit is refused before it is read.
type sizedFile struct {
	io.Reader
	size int64
}

func (f sizedFile) Len() int { return int(min(f.size, math.MaxInt32)) }

func withSize(input io.Reader) io.Reader {
	if file, ok := input.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return sizedFile{file, info.Size()}
		}
	}
	return input
}

func endOfInputKeys() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z and Enter"
	}
	return "Ctrl-D"
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
