package submission

// Whose each file is. The course systems' names are those of Moodle's mod/assign/classes/downloader.php
// and of Canvas's lib/content_zipper.rb.

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A student has files, whose paths are now the student's own.
type student struct {
	id, name string
	key      string // tells them from every other
	late     bool
	typed    bool // into the course system's text box
	files    []entry
}

var (
	// NAME_ID_assignsubmission_PLUGIN, and then the file, in a folder or not. Those who are in no group have no ID.
	moodleName = regexp.MustCompile(`(?s)(?:^|/)([^/]*?)(?:_(\d+))?_assignsubmission_([a-z]+)[_/]+(.+)`)
	// NAME_LATE_ID_UPLOAD_FILE, where the name is in lower case and may be hidden. A short number is no upload's, but part of a date.
	canvasName = regexp.MustCompile(`^(?:(LATE_)?(anon_[[:alnum:]]{5})|([\p{Ll}\p{Lo}\p{Lm}\pM\pN_]+?)_(LATE_|late_)?(\d+))` +
		`_(?:\d{3,}_(.+)|(text\.html|link\.html))$`)
)

// courseOwner gives the student whom a course system has named in a file's path, with that file.
func courseOwner(e entry) (s student, named bool) {
	m, c := moodleName.FindStringSubmatch(e.path), canvasName.FindStringSubmatch(e.name())
	switch {
	// Moodle keeps underscores out of names. So no student can pass for another by what they call their file.
	case m != nil && (c == nil || !strings.Contains(m[1], "_")):
		s = student{name: m[1], id: m[2], typed: m[3] == "onlinetext"}
		s.key, e.path = s.name+"_"+s.id, m[4]
	case c != nil:
		s = student{name: c[2] + c[3], id: c[2] + c[5], late: c[1]+c[4] != "", typed: c[7] == "text.html"}
		s.key, e.path = folderOf(e.path)+s.name+"_"+s.id, c[6]+c[7]
	default:
		return s, false
	}
	if !s.typed {
		s.files = []entry{e}
	}
	return s, true
}

// plainOwner takes each file, folder or zip at the top of a class for a student.
func plainOwner(e entry, top string) student {
	e.path = strings.TrimPrefix(e.path, top)
	first, rest, inFolder := strings.Cut(e.path, "/")
	name := entry{path: first}
	s := student{name: first, key: first + "/"}
	if !inFolder || name.isZip() {
		s.name, s.key = name.stem(), first
	}
	e.path = cmp.Or(rest, first)
	s.files = []entry{e}
	return s
}

// taskName matches the name of a file that says what it is for, and not whose it is.
var taskName = regexp.MustCompile(`(?i)^((super|chimp|boggle|island|isla|main|program|solution|soluci[oó]n|tests?)[-_ ]?)+$`)

// topFolder gives the one that holds the whole class, with its last slash.
func topFolder(entries []entry) string {
	if len(entries) == 0 {
		return ""
	}
	top := entries[0].path
	for _, e := range entries {
		for top = folderOf(top); !strings.HasPrefix(e.path, top); {
			top = folderOf(top[:len(top)-1])
		}
	}
	programs := where(entries, func(e entry) bool { return e.isZip() || e.isCode() })
	personal := func(e entry) bool { return folderOf(e.path) != top || !taskName.MatchString(e.stem()) }
	if (len(programs) == 1 || len(programs) > 1 && !slices.ContainsFunc(programs, personal)) && !slices.ContainsFunc(entries, isNamed) {
		return folderOf(strings.TrimSuffix(top, "/")) // that was one student's folder
	}
	return top
}

func folderOf(path string) string { return path[:strings.LastIndexByte(path, '/')+1] }

// students sorts files by their owners.
func students(entries []entry) (all []*student) {
	entries = slices.DeleteFunc(entries, isNobodys)
	top := topFolder(entries)
	byKey, alike := map[string]*student{}, map[string]int{}
	for _, e := range entries {
		s, named := courseOwner(e)
		if !named {
			s = plainOwner(e, top)
		}
		if known := byKey[s.key]; known != nil {
			known.files, known.typed = append(known.files, s.files...), known.typed || s.typed
			continue
		}
		all, byKey[s.key] = append(all, &s), &s
		alike[s.label()]++
	}
	for _, s := range all {
		if alike[s.label()] > 1 || s.name == "" {
			s.id, s.name = "", s.key
		}
	}
	return all
}

// isNobodys passes over a tool's file, unless it may be all that there is of a course's student.
func isNobodys(e entry) bool { return isToolFile(e) && !isNamed(e) }

func isNamed(e entry) bool {
	_, named := courseOwner(e)
	return named
}

// label is what a gradebook knows the student by.
func (s *student) label() string {
	if s.id != "" {
		return "/" + s.id
	}
	return s.name
}

// shown spells out bytes that are not UTF-8, and characters that would disturb the text around, so that names stay apart.
func shown(name string) string {
	disturbs := func(char rune) bool { return unicode.In(char, unicode.Cc, unicode.Bidi_Control) }
	if utf8.ValidString(name) && !strings.ContainsFunc(name, disturbs) {
		return name
	}
	quoted := strconv.Quote(name)
	return quoted[1 : len(quoted)-1]
}
