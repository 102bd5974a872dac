//go:build !js

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
)

// Each case reads, or is refused, just as if its kind had been named; and then it survives a link.
func TestEitherPuzzleIsRecognised(t *testing.T) {
	for kind, other := range map[puzzle.Kind]puzzle.Kind{puzzle.Boggle: puzzle.Island, puzzle.Island: puzzle.Boggle} {
		names, err := filepath.Glob(fmt.Sprintf("../../testdata/%s/*.in", kind))
		if err != nil || len(names) == 0 {
			t.Fatalf("no cases of %s (%v)", kind, err)
		}
		for _, name := range names {
			text, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			want, wantErr := puzzle.Read(kind, bytes.NewReader(text))
			if strings.Contains(name, "refused-"+string(other)) {
				want, wantErr = puzzle.Read(other, bytes.NewReader(text))
			}
			got, err := readEither(bytes.NewReader(text))
			if fmt.Sprint(err) != fmt.Sprint(wantErr) || err == nil && !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %s, %v; want %s, %v", name, got.Kind, err, want.Kind, wantErr)
			}
			if err != nil || len(text) > 50_000 {
				continue
			}
			unpacked, linkErr := link.Text(link.Make("", record.Record{Puzzle: got}), record.MaxText)
			if opened, err := record.Parse(unpacked); err != nil || !opened.Puzzle.SameWork(got) {
				t.Errorf("%s changed in a link (%v, %v)", name, linkErr, err)
			}
		}
	}
}
