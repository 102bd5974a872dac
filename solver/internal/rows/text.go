// Package rows reads grids of characters as people type, paste and save them. Both puzzles use it.
//
// [Read] turns bytes into a [Span] of text. A Span is cut into lines and fields without copying, and
// can say where it stands when it is at fault. A [Grid] checks rows and gathers their cells.
package rows

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/solver/grid"
)

// endOfFile is Ctrl-Z, which some Windows tools leave at the end of a text.
const endOfFile = "\x1a"

// Read reads a whole text, with "\n" for every kind of line break and no full-width characters.
// It refuses one that is empty or too large.
func Read(r io.Reader) (Span, error) {
	content, err := decode(r)
	if err != nil {
		return Span{}, err
	}
	content = strings.ReplaceAll(strings.ReplaceAll(text.Narrow(content), "\r\n", "\n"), "\r", "\n")
	all := Span{source: content, end: len(strings.TrimRight(content, endOfFile+"\n"))}
	if all.IsBlank() {
		return Span{}, emptyError()
	}
	return all, nil
}

func decode(r io.Reader) (string, error) {
	var decoded strings.Builder
	decoder := transform.NewWriter(&decoded, unicode.BOMOverride(transform.Nop))
	var size int64 // a stream cannot tell it ahead
	if sized, ok := r.(interface{ Len() int }); ok {
		size = int64(sized.Len())
	}
	if size <= grid.MaxInput {
		decoded.Grow(int(size))
		var err error
		size, err = io.Copy(decoder, io.LimitReader(r, grid.MaxInput+1))
		if err != nil {
			return "", err
		}
	}
	if size > grid.MaxInput {
		return "", tooLargeError()
	}
	err := decoder.Close()
	return decoded.String(), err
}

func emptyError() error { return &grid.Error{Line: 1, Cause: text.Say("read.empty")} }

func tooLargeError() error {
	return &grid.Error{Line: 1, Cause: text.Say("read.tooLarge", "mebibytes", grid.MaxInput>>20)}
}

// Most returns how many words or maps a text may hold. A caller with less memory than the size limit assumes can say so through its reader.
func Most(r io.Reader) int {
	if limited, ok := r.(interface{ MostQuestions() int }); ok {
		return limited.MostQuestions()
	}
	return grid.MaxInput
}
