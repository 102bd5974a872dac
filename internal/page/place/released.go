package place

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/text"
)

// parseReleased reads version 1 of a snapshot, which a tab still has when it is reloaded into this release.
func parseReleased(f record.Fields) (s Snapshot, found bool) {
	s = Snapshot{Language: text.English, Record: f["record"], Question: f.Int("question"), Notes: map[string]string{}, released: f}
	s.State = State{
		Sort: Sort(f["sort"]), Address: Address(f["address"]), Mode: Mode(f["mode"]), Methods: strings.Fields(f["methods"]),
		Given: f["given"], Opened: f["opened"], Visit: f["visit"] == "true", Origin: Origin{f["origin"], f["trial"] == "true"},
		Hold: &store.Hold{ID: f["piece"], Sum: f["piece"], Changed: f.Int("changed")}, Before: f["before"], After: f["after"],
	}
	for field, value := range f {
		if name, isNote := strings.CutPrefix(field, "note/"); isNote {
			s.Notes[name] = value
		}
	}
	return s, f["version"] == "1"
}

// takeReleased adds what of it can be read only with the puzzle at hand.
func (p *Place) takeReleased(f record.Fields) {
	p.Start = ParseCell(f["start"], p.Puzzle().Grid())
	p.history.Undo, p.history.Redo = releasedSteps(f, "undo/", p.Puzzle()), releasedSteps(f, "redo/", p.Puzzle())
}

// releasedSteps each say how many bytes of a record stay at either end, and give those between.
func releasedSteps(f record.Fields, prefix string, from puzzle.Puzzle) (steps []step) {
	for {
		old, parts := record.Record{Puzzle: from}.Text(), strings.SplitN(f[prefix+strconv.Itoa(len(steps))], " ", 3)
		if len(parts) < 3 {
			return steps
		}
		head, _ := strconv.Atoi(parts[0])
		tail, _ := strconv.Atoi(parts[1])
		if min(head, tail) < 0 || max(head, tail) > len(old) {
			return steps
		}
		r, err := record.Parse(old[:head] + parts[2] + old[len(old)-tail:])
		if err != nil {
			return steps
		}
		steps, from = slices.Insert(steps, 0, stepBetween(from, r.Puzzle)), r.Puzzle
	}
}
