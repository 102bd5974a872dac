package place

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/library"
	"github.com/hopblast/hopblast/internal/text"
)

// A tab has about 5 MB for the snapshots of all its places.
const (
	largestCopied = 100_000   // bytes of a puzzle that can also be had from the library or the address
	mostStepBytes = 100_000   // written for the steps of the history, in each direction
	mostStepWork  = 1_000_000 // bytes of puzzles compared to find those
)

const notePrefix = "note/"

// A Snapshot is a place as text, to outlast a reload. docs/link-format.md describes it.
type Snapshot struct{ fields record.Fields }

func (p *Place) snapshot() Snapshot {
	now := p.Puzzle()
	f := record.Fields{
		"version": "1", "sort": string(p.Sort), "address": string(p.Address), "mode": string(p.Mode), "methods": strings.Join(p.Methods, " "),
		"given": p.Given, "opened": p.Opened, "visit": strconv.FormatBool(p.Visit), originField(): p.Origin.Text, "trial": strconv.FormatBool(p.Origin.Trial), "before": p.Before, "after": p.After,
		"line": p.Claim.Line, "piece": p.Claim.Key, "changed": strconv.Itoa(p.Claim.Changed), "question": strconv.Itoa(now.Question()),
	}
	if p.Start != nil {
		f["start"] = CellText(*p.Start)
	}
	for name, value := range p.all() {
		f[notePrefix+name] = value
	}
	whole := textOf(now)
	if elsewhere := p.Claim.Key != "" || p.Address != "" && p.Sort != Lesson; !elsewhere || len(whole) <= largestCopied {
		f["record"] = whole
	}
	steps, at := p.history.Steps()
	past := slices.Clone(steps[:at])
	slices.Reverse(past)
	writeSteps(f, "undo/", whole, past)
	writeSteps(f, "redo/", whole, steps[at+1:])
	return Snapshot{f}
}

func textOf(p puzzle.Puzzle) string { return record.Record{Puzzle: p}.Text() }

// writeSteps writes each step as what it changes in the one before: how many bytes stay at either end, and those between.
func writeSteps(f record.Fields, prefix, from string, steps []puzzle.Puzzle) {
	written, compared := 0, 0
	for i, step := range steps {
		to := textOf(step)
		head, tail := 0, 0
		for head < min(len(from), len(to)) && from[head] == to[head] {
			head++
		}
		for head+tail < min(len(from), len(to)) && from[len(from)-1-tail] == to[len(to)-1-tail] {
			tail++
		}
		change := strconv.Itoa(head) + " " + strconv.Itoa(tail) + " " + to[head:len(to)-tail]
		written, compared, from = written+len(change), compared+len(to), to
		if written > mostStepBytes {
			return
		}
		f[prefix+strconv.Itoa(i)] = change
		if compared > mostStepWork {
			return
		}
	}
}

func readSteps(f record.Fields, prefix, from string) (steps []puzzle.Puzzle) {
	for {
		parts := strings.SplitN(f[prefix+strconv.Itoa(len(steps))], " ", 3)
		if len(parts) < 3 {
			return steps
		}
		head, _ := strconv.Atoi(parts[0])
		tail, _ := strconv.Atoi(parts[1])
		if min(head, tail) < 0 || max(head, tail) > len(from) {
			return steps
		}
		from = from[:head] + parts[2] + from[len(from)-tail:]
		r, err := record.Parse(from)
		if err != nil {
			return steps
		}
		steps = append(steps, r.Puzzle)
	}
}

// Source says where the puzzle is: the snapshot's own record, or else a piece of the library, or else a link.
func (s Snapshot) Source() (recordText, piece string, link Address) {
	return s.fields["record"], s.fields["piece"], Address(s.fields["address"])
}

// Place makes the place again, given its puzzle.
func (s Snapshot) Place(id string, now puzzle.Puzzle) *Place {
	f := s.fields
	if question := f.Int("question"); 0 <= question && question < now.Questions() {
		now = now.Showing(question)
	}
	whole := textOf(now)
	past := readSteps(f, "undo/", whole)
	slices.Reverse(past)
	p := &Place{
		ID: id, Sort: Sort(f["sort"]), Address: Address(f["address"]), Mode: Mode(f["mode"]), Methods: strings.Fields(f["methods"]),
		Start: ParseCell(f["start"], now.Grid()), Given: f["given"], Opened: f["opened"], Visit: f["visit"] == "true", Origin: Origin{f[originField()], f["trial"] == "true"},
		Claim: library.Claim{Line: f["line"], Key: f["piece"], Changed: f.Int("changed")}, Before: f["before"], After: f["after"],
		history: NewHistory(len(past), slices.Concat(past, []puzzle.Puzzle{now}, readSteps(f, "redo/", whole))...), notes: newNotes(),
	}
	for field, value := range f {
		if name, isNote := strings.CutPrefix(field, notePrefix); isNote {
			p.Note(name, value)
		}
	}
	return p
}

// originField differs between languages, so that a sentence in one is not shown in another.
func originField() string { return "origin" + strings.TrimPrefix(text.Language(), text.English) }
