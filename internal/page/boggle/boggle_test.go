package boggle_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/pagetest"
)

func TestFindingWords(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Find words on this board", "FADED 4")
	v.Fire("DEAF 3", "pointermove", ui.Event{})
	v.Sees("Shortest way to spell DEAF 3 steps")
	v.Fire("DEAF 3", "pointerout", ui.Event{})
	v.Sees("Shortest way to spell FADED")
}

func TestAHalfTypedWordStaysWithItsBoard(t *testing.T) {
	v := pagetest.Visit(t)
	v.Fill("word", "feed")
	v.Import("2 CA XT 1 CAT")
	v.Sees("Shortest way to spell CAT")
	v.Go(-1)
	v.Sees("Shortest way to spell FEED")
}

func TestADoubleClickChangesAListOnce(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Remove DEGRADED")
	v.Fire("Remove GRADED", "click", ui.Event{Repeat: true})
	v.Press("Find words on this board", "DEAF 3")
	v.Fire("GEAR 3", "click", ui.Event{Repeat: true})
	if got := strings.Join(v.App.Place().Puzzle().Words, " "); got != "DEAF GRANDDADDY GRADED FADED HELLO" {
		t.Errorf("the words are %s", got)
	}
}

func TestTypingOutranksARestingPointer(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Find words on this board")
	v.Fire("DEAF 3", "pointermove", ui.Event{})
	v.Fill("word", "dad")
	v.Sees("Shortest way to spell DAD")
}

func TestTheFocusStaysInTheListAsItEmpties(t *testing.T) {
	v := pagetest.Visit(t)
	v.Import("2 CA XT 2 CAT AT")
	for _, step := range [][2]string{{"Remove AT", "remove-0"}, {"Remove CAT", "word"}} {
		v.Press(step[0])
		if v.Focused != step[1] {
			t.Errorf("after %s the focus is on %q", step[0], v.Focused)
		}
	}
}

func TestShuffleKeepsTheVisitorsOwnWordsAndNoOthers(t *testing.T) {
	v := pagetest.Visit(t)
	v.Fill("word", "cat goat") // Shuffle knows CAT too
	v.Submit("Add")
	v.Press("Shuffle", "Shuffle", "Shuffle")
	v.Sees("Shortest way to spell GOAT")
	if words := v.App.Place().Puzzle().Words; !slices.Contains(words, "CAT") || len(words) > 7 {
		t.Errorf("the words are %v", words)
	}
}

func TestALongListTakesFewReplies(t *testing.T) {
	const count = 5000
	for _, input := range []string{
		"2 AB CD " + strconv.Itoa(count) + strings.Repeat(" AB ABC", count/2) + " ",
		strings.Repeat("***\n#$*\n***\n\n", count),
	} {
		v := pagetest.Visit(t)
		v.Hold = true
		v.Import(input)
		if replies := v.RunWorker(); replies > 200 || v.App.Place().Puzzle().Questions() != count {
			t.Errorf("%d questions took %d replies", v.App.Place().Puzzle().Questions(), replies)
		}
	}
}

func TestAQMayStandForQu(t *testing.T) {
	v := pagetest.Visit(t)
	v.Press("Find words on this board")
	v.Lacks("Q stands for Qu")
	v.Import("2 QI XT 1 IT")
	v.Sees("This board has a Q.")
	v.Lacks("QUIT")
	box := pagetest.Search(v.App.View(), func(n *ui.Node) bool { return pagetest.Has(n, "type", "checkbox") })
	v.Do(box.Handlers[0].Do, &ui.Event{})
	v.Press("QUIT 2")
	v.Sees("Shortest way to spell QIT 2 steps")
}

func TestALongListIsSharedAmongTheCoresWithTheSameAnswers(t *testing.T) {
	input := strings.Repeat(strings.Repeat("ABCDE", 20)+"\n", 100) + "\nACE BAD CAB DEAD BEAD CEDE"
	var outputs []string
	for cores, workers := range map[int]int{1: 1, 2: 2, 16: 4} {
		b := pagetest.NewBrowser(t)
		b.Cores = cores
		v := b.Open(pagetest.Site)
		if v.Workers != 1 {
			t.Errorf("%d cores: the sample starts %d workers", cores, v.Workers)
		}
		v.Import(input)
		if v.Workers != workers {
			t.Errorf("%d cores: %d workers, want %d", cores, v.Workers, workers)
		}
		outputs = append(outputs, pagetest.TextOf(v.App.View()))
	}
	if len(slices.Compact(outputs)) != 1 || !strings.Contains(outputs[0], "CEDE 4") {
		t.Errorf("the pages say %q", outputs)
	}
}
