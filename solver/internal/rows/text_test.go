package rows_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/hopblast/hopblast/solver/grid"
	"github.com/hopblast/hopblast/solver/internal/rows"
)

// endless is a stream that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

// oversized tells its size, and must not be read.
type oversized struct{ io.Reader }

func (oversized) Len() int { return grid.MaxInput + 1 }

func TestReadRefusesTooMuch(t *testing.T) {
	for _, r := range []io.Reader{endless{}, oversized{}} {
		if _, err := rows.Read(r); err == nil || !strings.Contains(err.Error(), "32 MiB") {
			t.Errorf("%T: got %v", r, err)
		}
	}
}

func TestReadPassesOnAFailedRead(t *testing.T) {
	if _, err := rows.Read(iotest.ErrReader(io.ErrClosedPipe)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestReadDecodesLongTexts(t *testing.T) {
	const repeats = 1000
	for mark, line := range map[string]string{
		"": "A\r\n", "\xef\xbb\xbf": "A\r", "\xff\xfe": "A\x00\n\x00", "\xfe\xff": "\x00A\x00\n",
	} {
		text, err := rows.Read(strings.NewReader(mark + strings.Repeat(line, repeats)))
		if err != nil || text.String()+"\n" != strings.Repeat("A\n", repeats) {
			t.Errorf("mark %q: got %.20q, %v", mark, text, err)
		}
	}
}
