package library

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/text/lean"
)

// MaxBackup is the most bytes that a backup may have to be restored.
const MaxBackup = 256 << 20

// A backup is its heading, then for each piece a line with its date and name and then its record, then a line for each further entry, and last a line that shows it to be whole.
const (
	backupMark    = "hopblast backup "
	backupVersion = "1"
	backupEnd     = "end of backup"
	entryMark     = "entry "
	pieceMark     = "piece "
	byteOrderMark = "\ufeff"
)

// Why a backup is refused as a whole.
var (
	ErrNoBackup = errors.New("not a backup")
	ErrNewer    = errors.New("a backup of a newer version")
)

// Backup gives every piece that is not deleted, saved or not, as the text of one file, together with entries that are stored elsewhere.
func (l *Library) Backup(entries browser.Entries, done func(text string)) {
	unsaved := slices.Clone(l.unsaved)
	l.List(func(pieces []Piece) {
		l.read([]string{recordPrefix}, func(records browser.Entries) {
			for _, m := range unsaved {
				records[recordPrefix+m.Key] = record.Record{Puzzle: m.puzzle}.Text()
			}
			parts := []string{backupMark + backupVersion + "\n"}
			for _, p := range pieces {
				if text := records[recordPrefix+p.Key]; !p.Deleted && text != "" {
					parts = append(parts, pieceMark+strconv.Itoa(p.Changed)+" "+strconv.Quote(p.Name())+"\n", text)
				}
			}
			for _, key := range lean.Keys(entries) {
				parts = append(parts, entryMark+key+" "+strconv.Quote(entries[key])+"\n")
			}
			done(strings.Join(append(parts, backupEnd+"\n"), ""))
		})
	})
}

// IsBackup reports whether a text starts as a backup does.
func IsBackup(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text, byteOrderMark+" \t\r\n"), backupMark)
}

// Restored is what came of a backup.
type Restored struct {
	Pieces, Damaged int
	CutShort        bool
	Entries         browser.Entries // for their owners to take
}

// Restore adds every piece of a backup that can be read. It takes nothing away.
func (l *Library) Restore(text string) (r Restored, err error) {
	if !IsBackup(text) {
		return r, ErrNoBackup
	}
	// Editors and mail programs change the ends of lines.
	var lines []string
	for line := range strings.FieldsFuncSeq(text, func(char rune) bool { return char == '\n' || char == '\r' }) {
		if line := strings.Trim(line, byteOrderMark+" \t"); line != "" {
			lines = append(lines, line)
		}
	}
	if lines[0] != backupMark+backupVersion {
		return r, ErrNewer
	}
	r.CutShort = lines[len(lines)-1] != backupEnd
	lines = slices.DeleteFunc(lines[1:], func(line string) bool { return line == backupEnd || r.takeEntry(line) })
	for len(lines) > 0 {
		end := 1
		for end < len(lines) && lines[end-1] != "end" && !strings.HasPrefix(lines[end], pieceMark) {
			end++
		}
		if l.restorePiece(lines[0], strings.Join(lines[1:end], "\n")+"\n") {
			r.Pieces++
		} else {
			r.Damaged++
		}
		lines = lines[end:]
	}
	return r, nil
}

func (r *Restored) takeEntry(line string) (isEntry bool) {
	entry, isEntry := strings.CutPrefix(line, entryMark)
	if !isEntry {
		return false
	}
	read := record.ParseFields(entry)
	if len(read) == 0 {
		r.Damaged++
	} else if r.Entries == nil {
		r.Entries = read
	} else {
		maps.Copy(r.Entries, read)
	}
	return true
}

// restorePiece does without a date or a name that cannot be read.
func (l *Library) restorePiece(heading, text string) (ok bool) {
	r, err := record.Parse(text)
	if err != nil {
		return false
	}
	date, quoted, _ := strings.Cut(strings.TrimPrefix(heading, pieceMark), " ")
	name, _ := strconv.Unquote(quoted)
	changed, _ := strconv.Atoi(date)
	if now := l.clock.Now(); changed <= 0 || changed > now {
		changed = now
	}
	l.bringIn(r.Puzzle, name, changed, nil)
	return true
}
