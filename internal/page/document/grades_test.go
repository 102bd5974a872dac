package document

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/hopblast/hopblast/internal/judge/gradebook"
	"github.com/hopblast/hopblast/internal/judge/submission"
	"github.com/hopblast/hopblast/internal/page/store"
)

func TestAClassThatFailsOnOneLargePuzzleIsSmallAndWhole(t *testing.T) {
	random, input := rand.New(rand.NewPCG(1, 1)), make([]byte, 80_000)
	for i := range input {
		input[i] = "123456789.*"[random.IntN(11)]
	}
	mark := gradebook.Mark{Stages: []gradebook.Stage{{Failure: &gradebook.Failure{How: gradebook.Slow, Input: string(input)}}}}
	var b Gradebook
	var last submission.Submission
	for i := range 120 {
		last = submission.Submission{ID: fmt.Sprint(i), Language: "python", Source: fmt.Sprintf("print(%d) # 好\n", i)}
		b.Add([]submission.Submission{last}, 1)
		b.SetMark(EntryKey(last), mark)
	}
	body := store.Encode(b)
	if len(body) > 2*len(input) {
		t.Errorf("each student's mark would save %d bytes", len(body))
	}
	if row := store.Decode[Gradebook](body).Row(EntryKey(last)); !reflect.DeepEqual(row, gradebook.Row{Submission: last, Mark: &mark}) {
		t.Errorf("the row of %v has come back changed", row.Submission)
	}
}

func TestTwoCopiesOfAClassKeepEveryProgramThatIsNamedOnlyForTheTask(t *testing.T) {
	class := func(sources ...string) (b Gradebook) {
		for now, source := range sources {
			b.Add([]submission.Submission{{Student: "island", File: "island.py", Language: "python", Source: source}}, now)
		}
		return b
	}
	joined := joinGradebooks(class("a", "b", "d"), class("a", "c", "b"))
	var got []string
	for _, key := range joined.Listed() {
		got = append(got, joined.Row(key).Source)
	}
	slices.Sort(got)
	if !slices.Equal(got, []string{"a", "b", "c", "d"}) {
		t.Errorf("the programs are %q", got)
	}
}
