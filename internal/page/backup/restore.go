package backup

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/migrate"
	"github.com/hopblast/hopblast/internal/page/store"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Why a restore did not start, or did not finish.
var (
	ErrNoBackup   = errors.New("not a backup")
	ErrNewer      = errors.New("a backup of a newer version")
	ErrUnreadable = errors.New("the file could not be read")
	ErrNotSaved   = errors.New("the browser refused to save")
)

const blanks = "\ufeff \t\r\n"

// Is reports whether a text starts as a backup does.
func Is(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, blanks), heading) }

// Restored is how far a restore has come.
type Restored struct {
	Bytes           int // of the file
	Puzzles, Others int
	Damaged         int
	CutShort        bool
}

// Restore merges in every document of a backup that can be read, and keeps r up to date as it goes. It takes nothing away.
func (r *Restored) Restore(wait browser.Wait, s *store.Store, file *ui.File, now int) error {
	source := &fileReader{wait: wait, file: file, at: &r.Bytes}
	in := bufio.NewReader(transform.NewReader(source, unicode.BOMOverride(transform.Nop)))
	start, _ := in.Peek(in.Size())
	if !Is(string(start)) {
		return cmp.Or(source.err, ErrNoBackup)
	}
	var documents iter.Seq[store.Document]
	switch words := append(strings.Fields(strings.TrimLeft(string(start), blanks)), ""); words[2] {
	case "1":
		documents = migrate.Backup(r.lines(in))
	case version:
		documents = parse(r.lines(in))
	default:
		return ErrNewer
	}

	var batch []store.Incoming
	bytes := 0
	bring := func() (saved bool) {
		s.Bring(batch)
		wait(s.OnceIdle)
		saved = !s.Failing() || !slices.ContainsFunc(s.Unsaved(), func(u store.Document) bool {
			return slices.ContainsFunc(batch, func(d store.Incoming) bool { return u.ID == d.ID || u.Sum == d.Sum })
		})
		batch, bytes = nil, 0
		return saved
	}
	for d := range documents {
		switch d.Kind {
		case "":
			r.Damaged++
			continue
		case store.Puzzles.ID:
			r.Puzzles++
		default:
			r.Others++
		}
		if kind := document.KindOf(d); kind.Restored != nil {
			kept := kind.New(d.ID, kind.Restored(d.Body))
			d.Body, d.Size, d.Sum = kept.Body, kept.Size, kept.Sum
		}
		d.Changed = min(d.Changed, now) // or it would head the list for ever
		batch, bytes = append(batch, store.Incoming{Document: d}), bytes+d.Size
		if (len(batch) >= store.BatchCount || bytes >= store.BatchBytes) && !bring() {
			return ErrNotSaved
		}
	}
	if !bring() {
		return ErrNotSaved
	}
	return source.err
}

// lines gives those between the heading and the ending. Editors and mail programs change the ends of lines, and add blank ones.
func (r *Restored) lines(in *bufio.Reader) iter.Seq[string] {
	return func(yield func(string) bool) {
		for more := true; more; {
			read, err := in.ReadString('\n')
			more = err == nil
			for line := range strings.SplitSeq(read, "\r") {
				if line = strings.Trim(line, blanks); line == "" {
					continue
				}
				r.CutShort = line != ending
				if line != ending && !strings.HasPrefix(line, heading) && !yield(line) {
					return
				}
			}
		}
	}
}

var validID = regexp.MustCompile(`^[\w-]{1,100}$`)

// parse gives the zero Document for a line that is damaged.
func parse(lines iter.Seq[string]) iter.Seq[store.Document] {
	return func(yield func(store.Document) bool) {
		for line := range lines {
			given, checked := store.Decode[store.Document](line), store.Document{}
			if kind := document.KindOf(given); kind != nil && validID.MatchString(given.ID) {
				if d, sound := kind.Check(given.Body); sound && d.Sum == given.Sum {
					checked = given
					checked.Size, checked.Puzzle = d.Size, cmp.Or(d.Puzzle, given.Puzzle)
				}
			}
			if !yield(checked) {
				return
			}
		}
	}
}

// A fileReader asks the browser for a part of a file at a time.
type fileReader struct {
	wait browser.Wait
	file *ui.File
	at   *int
	part []byte
	err  error
}

func (f *fileReader) Read(into []byte) (int, error) {
	if len(f.part) == 0 {
		from, to := *f.at, min(*f.at+store.BatchBytes, f.file.Size)
		if from == to {
			return 0, io.EOF
		}
		var ok bool
		if f.part, ok = browser.Await(f.wait, func(done func([]byte, bool)) { f.file.Read(from, to, done) }); !ok {
			f.err = ErrUnreadable
			return 0, f.err
		}
		*f.at = to
	}
	n := copy(into, f.part)
	f.part = f.part[n:]
	return n, nil
}
