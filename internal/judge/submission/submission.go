// Package submission sorts what a class handed in into one program for each student.
//
// unpack.go lists the files, students.go says whose each is, and program.go picks and reads the one to mark.
package submission

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/text"
)

// The limits of one [Read], past which all is refused. A student's own zip that is past them costs only its row.
const (
	MostBytes    = 50 << 20  // of all that is handed over
	MostFiles    = 5000      // loose and in zips
	MostUnpacked = 200 << 20 // of all that zips hold
)

// MostSource is the most bytes of one program.
const MostSource = 256 << 10

// A File is one that the teacher handed over. Slashes part the folders of its path.
type File struct {
	Path string
	Data []byte
}

// A Submission is one student's program, or the reason why there is none.
type Submission struct {
	// ID is Moodle's number for a participant or a group, or Canvas's for a user. Other files have none.
	ID       string  `json:"id,omitzero"`
	Student  string  `json:"student"`
	File     string  `json:"file,omitzero"`     // as the student named it
	Language string  `json:"language,omitzero"` // python, javascript or cpp
	Source   string  `json:"source,omitzero"`   // in UTF-8, with lines that end in \n
	Late     bool    `json:"late,omitzero"`     // only Canvas tells
	Refusal  Refusal `json:"refusal,omitzero"`
}

// Anonymous reports whether nothing tells whose it is, as with a bare island.py.
func (s Submission) Anonymous() bool {
	return s.ID == "" && taskName.MatchString(entry{path: Unnumbered(s.Student)}.stem())
}

// A Refusal says why a submission cannot be run. The zero value is none.
type Refusal struct {
	Cause  text.Key `json:"cause"`
	Detail string   `json:"detail,omitzero"` // the names of files or of a language
}

func (r Refusal) String() string {
	if r.Cause == "" {
		return ""
	}
	return text.Say(r.Cause, "detail", r.Detail)
}

// CheckSize refuses too many files, or too many bytes in all, so that they need not be read.
func CheckSize(files, bytes int) error {
	switch {
	case files > MostFiles:
		return errors.New(text.Say("submission.tooMany", "most", MostFiles))
	case bytes > MostBytes:
		return errors.New(text.Say("submission.tooLarge", "mebibytes", MostBytes>>20))
	}
	return nil
}

// Needs reports whether [Read] may look into a file. Of any other the path is enough, which saves reading whole projects.
func Needs(path string) bool {
	e := entry{path: cleanPath(path)}
	return (e.isProgram() || e.isZip()) && !isLitter(e) && !isNobodys(e)
}

// Read gives the submissions for a puzzle in the order of the students' names. No two have the same ID, and no two
// without one have the same name. An error is in the visitor's words.
func Read(files []File, kind puzzle.Kind) ([]Submission, error) {
	entries, err := unpack(files)
	if err != nil {
		return nil, err
	}
	var all []Submission
	kept := 0
	for _, student := range students(entries) {
		s := student.submission(kind)
		// The students' own zips have not been counted yet.
		kept += len(s.Source)
		if kept > MostUnpacked {
			return nil, errUnpacked()
		}
		all = append(all, s)
	}
	if all == nil {
		return nil, errors.New(text.Say("submission.nothing"))
	}
	slices.SortStableFunc(all, func(a, b Submission) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Student), strings.ToLower(b.Student)), cmp.Compare(a.ID, b.ID))
	})
	return all, nil
}
