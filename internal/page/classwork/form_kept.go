package classwork

import (
	"strconv"

	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/model/worksheet"
	"github.com/hopblast/hopblast/internal/teach/homework"
)

// formKey holds the choices of a tab's form until its link is made, so that a reload loses none.
const formKey = "hopblast-homework-form"

// Follow keeps the choices.
func (f *form) Follow() {
	kept := record.Fields{
		"version": "1", "title": f.title, "source": strconv.Itoa(f.source), "lesson": strconv.Itoa(f.lesson),
		"kind": strconv.Itoa(f.kind), "level": strconv.Itoa(f.level), "count": strconv.Itoa(f.count),
		"per-name": strconv.FormatBool(f.perName), "chosen": homework.Assignment{Puzzles: f.picker.chosen}.Text(),
	}
	f.OfTab.Set(formKey, kept.Text())
}

func (f *form) recall() {
	kept := record.ParseFields(f.OfTab.Get(formKey))
	if kept["version"] != "1" {
		return
	}
	oneOf := func(choices int, name string) int { return min(max(kept.Int(name), 0), choices-1) }
	f.title, f.perName, f.lesson = kept["title"], kept["per-name"] == "true", kept.Int("lesson")
	f.source, f.kind = oneOf(fromNew+1, "source"), oneOf(len(f.Kinds), "kind")
	f.level, f.count = oneOf(len(worksheet.Levels), "level"), oneOf(homework.MostPuzzles, "count")
	if chosen, err := homework.Parse(kept["chosen"]); err == nil {
		f.picker.chosen = chosen.Puzzles
	}
}
