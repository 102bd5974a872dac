package migrate

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/store"
)

// Backup reads the lines of version 1, between its first and its last. It gives the zero Document for what is damaged.
//
// Each puzzle is a line with its date and name, and then its record. Each other line is an entry of localStorage.
func Backup(lines iter.Seq[string]) iter.Seq[store.Document] {
	return func(yield func(store.Document) bool) {
		var piece []string
		local := browser.Memory{}
		for line := range lines {
			if entry, isEntry := strings.CutPrefix(line, "entry "); isEntry {
				read := record.ParseFields(entry)
				maps.Copy(local, read)
				if len(read) == 0 && !yield(store.Document{}) {
					return
				}
				continue
			}
			if piece != nil && (strings.HasPrefix(line, "piece ") || piece[len(piece)-1] == "end") {
				if !yield(fromBackedUpPiece(piece)) {
					return
				}
				piece = nil
			}
			piece = append(piece, line)
		}
		if piece != nil && !yield(fromBackedUpPiece(piece)) {
			return
		}
		sources := sourcesIn(local)
		for _, name := range slices.Sorted(maps.Keys(sources)) {
			// Stars had no date. With none, they leave a game that is under way here as it is.
			for _, d := range fromLocal(name, sources[name], 0, local) {
				if !yield(d) {
					return
				}
			}
		}
	}
}

// fromBackedUpPiece does without a date or a name that cannot be read.
func fromBackedUpPiece(lines []string) store.Document {
	d, sound := document.Puzzles.Check(strings.Join(lines[1:], "\n") + "\n")
	if sound {
		date, quoted, _ := strings.Cut(strings.TrimPrefix(lines[0], "piece "), " ")
		d.ID = d.Sum
		d.Title, _ = strconv.Unquote(quoted)
		d.Changed, _ = strconv.Atoi(date)
	}
	return d
}
