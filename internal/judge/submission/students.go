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
	key      string // tells them from every other, but for twins
	twin     int    // that of their files, unless a course system has named them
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
	moodle, isMoodle := moodleOwner(e)
	canvas, isCanvas := canvasOwner(e)
	switch {
	// Moodle keeps underscores out of names. So no student can pass for another by what they call their file.
	case isMoodle && (!isCanvas || !strings.Contains(moodle.name, "_")):
		s = moodle
	case isCanvas:
		s = canvas
	default:
		return student{}, false
	}
	if s.typed {
		s.files = nil
	}
	return s, true
}

func moodleOwner(e entry) (s student, named bool) {
	match := moodleName.FindStringSubmatch(e.path)
	if match == nil {
		return student{}, false
	}
	name, id, plugin, file := match[1], match[2], match[3], match[4]
	e.path = file
	return student{id: id, name: name, key: name + "_" + id, typed: plugin == "onlinetext", files: []entry{e}}, true
}

func canvasOwner(e entry) (s student, named bool) {
	match := canvasName.FindStringSubmatch(e.name())
	if match == nil {
		return student{}, false
	}
	// Of each pair of groups, at most one has matched. An anonymous student's code is both name and ID.
	name, id, late, file := match[2]+match[3], match[2]+match[5], match[1]+match[4], match[6]+match[7]
	key := folderOf(e.path) + name + "_" + id
	e.path = file
	return student{id: id, name: name, key: key, late: late != "", typed: match[7] == "text.html", files: []entry{e}}, true
}

// plainOwner takes each file, folder or zip at the top of a class for a student.
func plainOwner(e entry, top string) student {
	e.path = strings.TrimPrefix(e.path, top)
	first, rest, inFolder := strings.Cut(e.path, "/")
	name := entry{path: first}
	s := student{name: first, key: first + "/", twin: e.twin}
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
	top := folderOf(entries[0].path)
	for _, e := range entries {
		for !strings.HasPrefix(e.path, top) {
			top = parentOf(top)
		}
	}
	if isOneStudents(top, entries) {
		return parentOf(top)
	}
	return top
}

// isOneStudents reports whether a folder has just one program, or only programs that are named for the task.
func isOneStudents(folder string, entries []entry) bool {
	programs := where(entries, func(e entry) bool { return e.isZip() || e.isCode() })
	if len(programs) == 0 || slices.ContainsFunc(entries, isNamed) {
		return false
	}
	personal := func(e entry) bool { return folderOf(e.path) != folder || !taskName.MatchString(e.stem()) }
	return len(programs) == 1 || !slices.ContainsFunc(programs, personal)
}

func parentOf(folder string) string { return folderOf(strings.TrimSuffix(folder, "/")) }

func folderOf(path string) string { return path[:strings.LastIndexByte(path, '/')+1] }

// students sorts files by their owners.
func students(entries []entry) (all []*student) {
	entries = slices.DeleteFunc(entries, isNobodys)
	top := topFolder(entries)
	byKey, alike := map[string][]*student{}, map[string]int{}
	for _, e := range entries {
		s, named := courseOwner(e)
		if !named {
			s = plainOwner(e, top)
		}
		twins := byKey[s.key]
		if at := slices.IndexFunc(twins, func(other *student) bool { return other.twin == s.twin }); at >= 0 {
			known := twins[at]
			known.files = append(known.files, s.files...)
			known.typed = known.typed || s.typed
			continue
		}
		all = append(all, &s)
		byKey[s.key] = append(twins, &s)
		if twins == nil {
			alike[s.label()]++
		}
	}
	taken := map[string]bool{}
	for _, s := range all {
		if alike[s.label()] > 1 || s.name == "" {
			s.id, s.name = "", s.key
		}
		taken[s.label()] = true
	}
	for _, s := range all {
		if byKey[s.key][0] != s {
			s.name = FreeName(s.name, taken)
			taken[s.name] = true
		}
	}
	return all
}

// FreeName numbers a name if it is taken.
func FreeName(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[free]; n++ {
		free = name + " #" + strconv.Itoa(n)
	}
	return free
}

// These are the numbers of [FreeName], and of a browser that downloads a second file of one name.
var (
	rowNumber      = regexp.MustCompile(` #\d+$`)
	downloadNumber = regexp.MustCompile(` ?\(\d+\)$`)
)

// Unnumbered gives "island" for "island #2" and "island (1)", and for "island (1).py", as it is called beside "island (1).js".
func Unnumbered(name string) string {
	name = rowNumber.ReplaceAllString(name, "")
	if e := (entry{path: name}); e.isCode() || e.isZip() {
		name = e.stem()
	}
	return downloadNumber.ReplaceAllString(name, "")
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
