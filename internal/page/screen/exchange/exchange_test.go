package exchange_test

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/pagetest"
	"github.com/hopblast/hopblast/internal/page/place"
	"github.com/hopblast/hopblast/solver/grid"
)

// noise is a board that compresses badly.
func noise(side int) string {
	random := rand.New(rand.NewPCG(1, 1))
	return strings.Join(puzzle.NewGrid(side, side, func(grid.Cell) byte { return byte('A' + random.IntN(26)) }), "\n")
}

func TestALongLinkOffersAFile(t *testing.T) {
	for side, want := range map[int]string{40: "", 52: "some programs cut such links short"} {
		v := pagetest.Visit(t)
		v.Import(noise(side))
		v.Press("Share")
		if want == "" {
			v.Lacks("Save it as a file")
			continue
		}
		v.Sees(want)
		v.Press("Save it as a file")
		if !strings.Contains(v.Saved["hopblast-boggle.in"], noise(side)) {
			t.Error("the file lacks the board")
		}
	}
}

func TestALinkPastAMillionCharactersIsNotMade(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	room := puzzle.EmptyMap(1024, 1024)
	var maps []string
	for range 2 {
		maps = append(maps, strings.Join(puzzle.NewGrid(1024, 1024, func(c grid.Cell) byte {
			if room.OnBorder(c) {
				return '*'
			}
			return "*.123456789"[random.IntN(11)]
		}), "\n"))
	}
	v := pagetest.Visit(t)
	v.Press("Chimp Island")
	v.Import(strings.Join(maps, "\n\n"))
	v.Press("Share")
	v.Sees("does not fit in a link. Send it as a file instead.Save it as a file")
}

func TestJudgeOutputWarnsOfRanges(t *testing.T) {
	v := pagetest.Visit(t)
	v.Hold = true
	hard, err := os.ReadFile("../../../../testdata/boggle/frontier-strokes-100.in")
	if err != nil {
		t.Fatal(err)
	}
	v.Import(strings.Join(append(strings.Split(string(hard), "\n")[:101], "1", strings.Repeat("ABBAB", 12)), "\n"))
	for v.App.Waiting() {
		v.Step()
	}
	v.Press("Export")
	v.Sees("Not all are proven yet.")
}

func TestAPressAndAClickOnTheBackdropCloseADialog(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Import")
	for _, pressedOutside := range []bool{false, true} {
		v.Sees("Paste a puzzle")
		v.Fire("", "pointerdown", ui.Event{Direct: pressedOutside})
		v.Fire("", "click", ui.Event{Direct: true})
	}
	v.Lacks("Paste a puzzle")
}

func TestTooManyQuestionsAreRefusedInAFileOrALink(t *testing.T) {
	const limit, oneMap = place.MostQuestions, "***\n#$*\n***\n\n"
	v := pagetest.Visit(t)
	for _, c := range [][3]string{
		{
			"Super Boggle", "2\nAB\nCD\n" + strconv.Itoa(limit+1) + strings.Repeat("\nAB", limit+1),
			"Line 100005, column 1: there are more words than the limit of 100,000",
		},
		{"Super Boggle", "2\nAB\nCD\n\n" + strings.Repeat("ABC\n", limit+1), "more words than the limit of 100,000"},
		{"Chimp Island", strings.Repeat(oneMap, limit+1), "Line 400001: there are more maps than the limit of 100,000"},
	} {
		v.Press(c[0])
		v.Fire("", "drop", pagetest.File("many.in", c[1]))
		v.Sees(c[2])
		v.Press("Close")
	}
	if p, err := puzzle.ReadAtMost(puzzle.Island, strings.Repeat(oneMap, 3), 3); err != nil || len(p.Grids) != 3 {
		t.Errorf("a file at the limit gives %v", err)
	}

	for count, want := range map[int]string{
		limit + 1: "more than the limit of 100,000 words or maps", 2_000_000: "more than the limit of 32 MiB",
	} {
		var packed bytes.Buffer
		packer, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed)
		grids := strings.Repeat("grid *** #$* ***\n", count)
		_, err := io.WriteString(packer, "hopblast 1\nkind island\nmode build\nshown 0\n"+grids+"end\n")
		if err := errors.Join(err, packer.Close()); err != nil {
			t.Fatal(err)
		}
		v.Follow(pagetest.Site + "#" + record.Fragment(packed.Bytes()))
		v.Sees(want)
	}
}
