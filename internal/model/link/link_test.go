package link

import (
	"bytes"
	"compress/zlib"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
)

// Links that people hold must open for ever. Go packed the first, and Node.js the second.
var frozen = map[string]record.Record{
	"http://127.0.0.1:8080/#v1.eJwUycENhCAQBdD7r-KXsFsCoQUOe12cCRCRMYyG9o3" +
		"nV-3M_e8Xv9jbEGYrpSsOE2W-Wxd4tTX4QZlNGAN_CcumOGNI2Kq5vqpD8AQAAP__5eYYzQ": {
		Puzzle: puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{{"CA", "XT"}}, Words: []string{"CAT"}},
	},
	"v1.eJzLyC9IykksLlEw5MrOzEtRyCzOScxL4crNT0lVKMhJrOQqzsgvz1Mw5EovykxR0NLSUlBW0QLRcAEtLQVHPUuIoJYWV2peChcAfPUXew": {
		Puzzle: puzzle.Puzzle{Kind: puzzle.Island, Grids: []puzzle.Grid{{"***", "#$*", "***"}, {"*****", "A.9$*", "*****"}}, Shown: 1},
		Mode:   "play",
	},
}

func TestOpen(t *testing.T) {
	for old, want := range frozen {
		made := Make("https://example.org/a/?b#c", want)
		if !strings.HasPrefix(made, "https://example.org/a/?b#v1.") {
			t.Errorf("made %s", made)
		}
		for _, link := range []string{old, made, "(" + made + ")."} {
			if got, err := open(link); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s gives %v, %v", link, got, err)
			}
		}
	}
	if _, err := open(DefaultBase); !errors.Is(err, record.ErrNoLink) {
		t.Errorf("a bare address gives %v", err)
	}
}

func TestDamageNeverGivesAnotherPuzzle(t *testing.T) {
	for link, want := range frozen {
		for at := strings.Index(link, "v1.") + len("v1."); at < len(link); at++ {
			if _, err := open(link[:at]); !errors.Is(err, record.ErrDamaged) {
				t.Errorf("%s gives %v", link[:at], err)
			}
			for _, slip := range []string{"", "A", "z", "!", "AA"} {
				damaged := link[:at] + slip + link[at+1:]
				if got, err := open(damaged); !errors.Is(err, record.ErrDamaged) && !reflect.DeepEqual(got, want) {
					t.Errorf("%s gives %v, %v", damaged, got, err)
				}
			}
		}
	}
}

func TestLimit(t *testing.T) {
	var compressed bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&compressed, zlib.BestSpeed)
	_, err := packer.Write(make([]byte, record.MaxText+1))
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	if _, err := open(record.Fragment(compressed.Bytes())); !errors.Is(err, record.ErrTooBig) {
		t.Errorf("got %v", err)
	}
}

func open(link string) (record.Record, error) {
	text, err := Text(link, record.MaxText)
	if err != nil {
		return record.Record{}, err
	}
	return record.Parse(text)
}
