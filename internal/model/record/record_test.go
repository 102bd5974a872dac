package record

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// Visitors have these in their browsers. Never change them.
const (
	savedBoard = "hopblast 1\nkind boggle\nmode build\nshown 0\ngrid CA. XTQ\nwords CAT END\nchosen 1\nend\n"
	savedMaps  = "hopblast 1\nkind island\nmode play\nshown 1\ngrid *** #$* ***\ngrid ***** A.9$* *****\nend\n"
	savedBlank = "hopblast 1\nkind boggle\nmode watch\nshown 0\ngrid .\nend\n"
)

var frozen = map[string]Record{
	savedBoard: {Puzzle: puzzle.Puzzle{
		Kind: puzzle.Boggle, Grids: []puzzle.Grid{{"CA.", "XTQ"}}, Words: []string{"CAT", "END"}, Chosen: 1,
	}},
	savedMaps: {puzzle.Puzzle{
		Kind: puzzle.Island, Grids: []puzzle.Grid{{"***", "#$*", "***"}, {"*****", "A.9$*", "*****"}}, Shown: 1,
	}, "play"},
	savedBlank: {puzzle.Puzzle{Kind: puzzle.Boggle, Grids: []puzzle.Grid{{"."}}}, "watch"},
}

func TestFrozenSamples(t *testing.T) {
	for text, want := range frozen {
		if got, err := Parse(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
		if got := want.Text(); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
		for end := range len(text) {
			if _, err := Parse(text[:end]); !errors.Is(err, ErrDamaged) {
				t.Errorf("%q gives %v", text[:end], err)
			}
		}
	}
}

func TestDamage(t *testing.T) {
	for text, changes := range map[string][][2]string{
		savedBoard: {
			{"hopblast 1", "hopblast 0"}, {"boggle", "chess"}, {"boggle", "island"}, {"mode build\n", ""}, {"\n", "\r\n"},
			{"shown 0", "shown 1"}, {"shown 0", "shown -1"}, {"shown 0", "shown 00"}, {"chosen 1", "chosen 2"}, {"chosen 1", "chosen -1"},
			{"XTQ", "XT"}, {"XTQ", "xtq"}, {"XTQ", "X,T,Q"}, {"XTQ", "XT1"}, {"XTQ", "XTQ "},
			{"XTQ", "XTQ\ngrid A"}, {"grid CA. XTQ\n", ""},
			{"CA. XTQ", strings.Repeat("A", 1025)}, {"XTQ", strings.Repeat("XTQ ", 1023) + "XTQ"},
			{"CAT", "cat"}, {"CAT", "C.T"}, {"CAT", ""}, {"CAT", strings.Repeat("A", 65)}, {"end\n", "end\nend\n"},
		},
		savedMaps: {
			{"*** #$* ***", "#$*"}, {"*** #$* ***", "** #$ **"}, {"A.9", ".A9"}, {"A.9", "a.9"}, {"island", "chess"},
			{"end", "words A\nchosen 0\nend"},
		},
	} {
		for _, change := range changes {
			if _, err := Parse(strings.ReplaceAll(text, change[0], change[1])); !errors.Is(err, ErrDamaged) {
				t.Errorf("%.40q gives %v", change, err)
			}
		}
	}
}

func TestLaterReleases(t *testing.T) {
	if _, err := Parse("hopblast 2\nanything"); !errors.Is(err, ErrNewer) {
		t.Errorf("a newer version gives %v", err)
	}
	if r, err := Parse(strings.Replace(savedMaps, "play", "race", 1)); err != nil || r.Mode != "" {
		t.Errorf("an unknown mode gives %q, %v", r.Mode, err)
	}
}

func TestFragment(t *testing.T) {
	data := []byte{0xfb, 0xf0, 0x3f}
	if got := Fragment(data); got != "v1.-_A%5F" {
		t.Errorf("got %q", got)
	}
	for _, fragment := range []string{
		"v1.-_A_", "#v1.-_A%5F", "%23v1%2e%2D_A_", "v1.-_A_.", "v1.-_A_).", "v1.-_A_%29", "v1.-_A_”",
		"v1.-_\r\n A_\n", "v1.-_A_&from=chat",
	} {
		if got, err := Compressed(fragment); err != nil || !bytes.Equal(got, data) {
			t.Errorf("%q gives %x, %v", fragment, got, err)
		}
	}
	for fragment, want := range map[string]error{
		"": ErrNoLink, "#": ErrNoLink, "#top": ErrNoLink, "#view.1": ErrNoLink,
		"v1": ErrDamaged, "v1.": ErrDamaged, "v1.AAAAA": ErrDamaged, "v1.%": ErrDamaged, "v2.AAAA": ErrNewer,
	} {
		if _, err := Compressed(fragment); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", fragment, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range frozen {
		f.Add(text)
	}
	f.Add("#v1.-_A%5F")
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = Compressed(text) // must not panic
		r, err := Parse(text)
		if err != nil {
			return
		}
		// These panic on a puzzle that the page could not show.
		if p := r.Puzzle; p.Kind == puzzle.Boggle {
			_, _ = p.Grid().Board(), p.Word()
		} else {
			p.Grid().Map()
		}
		if again, err := Parse(r.Text()); err != nil || !reflect.DeepEqual(again, r) {
			t.Errorf("%v came back as %v, %v", r, again, err)
		}
	})
}
