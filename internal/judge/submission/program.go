package submission

// Which of a student's files is the program, and whether it can be run.

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/teach/starter"
	"github.com/hopblast/hopblast/internal/text"
)

// These are known by their extensions.
var (
	otherLanguages = map[string]string{
		".java": "Java", ".c": "C", ".cs": "C#", ".go": "Go", ".rs": "Rust", ".kt": "Kotlin", ".ts": "TypeScript",
		".rb": "Ruby", ".hs": "Haskell", ".swift": "Swift", ".pas": "Pascal", ".ipynb": "Jupyter",
	}
	otherArchives = []string{".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zip"} // a zip here was inside the student's
)

func (e entry) language() string { return starter.LanguageOf(e.extension()) }
func (e entry) isProgram() bool  { return e.language() != "" }
func (e entry) isCode() bool     { return e.isProgram() || otherLanguages[e.extension()] != "" }

func (e entry) refused(cause text.Key) Refusal { return Refusal{cause, shown(e.name())} }

// toolFiles are what editors, builds and package managers keep in a project.
var toolFiles = regexp.MustCompile(`(^|/)(\.|(__pycache__|node_modules|venv|site-packages|CMakeFiles)/)`)

func isToolFile(e entry) bool { return toolFiles.MatchString(e.path) }

func (s *student) submission(kind puzzle.Kind) Submission {
	made := Submission{ID: s.id, Student: shown(s.name), Late: s.late}
	files, unopened := openZips(s.files)
	programs := likeliest(where(files, entry.isProgram), kind)
	switch len(programs) {
	case 0:
		made.Refusal = cmp.Or(unopened, s.whyNoProgram(files))
	case 1:
		made.File = shown(programs[0].name())
		made.Source, made.Refusal = programs[0].source(files)
		if made.Source != "" {
			made.Language = programs[0].language()
		}
	default:
		made.Refusal = Refusal{"submission.several", names(programs)}
	}
	return made
}

// openZips replaces a student's zips by their files, and says why one could not be opened.
func openZips(given []entry) (files []entry, unopened Refusal) {
	for _, e := range given {
		if !e.isZip() {
			files = append(files, e)
			continue
		}
		inside, refusal := e.list()
		inside = slices.DeleteFunc(inside, func(e entry) bool { return isLitter(e) || isToolFile(e) })
		if checkEntries(inside) != nil {
			inside, refusal = nil, e.refused("submission.largeFile")
		}
		files = append(files, inside...)
		unopened = cmp.Or(unopened, refusal)
	}
	return slices.DeleteFunc(files, isToolFile), unopened
}

func where(files []entry, keep func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(files), func(e entry) bool { return !keep(e) })
}

var (
	puzzleNames = map[puzzle.Kind]*regexp.Regexp{
		puzzle.Boggle: regexp.MustCompile(`(?i)boggle`),
		puzzle.Island: regexp.MustCompile(`(?i)isla|chimp|岛`),
	}
	testName = regexp.MustCompile(`(?i)^test|[-_.]tests?(-\d+)?$`)
	mainName = regexp.MustCompile(`(?i)^(main|solution|solucion|solución)\b`)
)

// likeliest narrows down programs by each sign in turn, but never to none. Where several are left, it is for the teacher to say.
func likeliest(programs []entry, kind puzzle.Kind) []entry {
	named := puzzleNames[kind]
	for _, sign := range []func(entry) bool{
		func(e entry) bool { return e.size > 0 },
		func(e entry) bool { return !testName.MatchString(e.stem()) },
		func(e entry) bool { return named != nil && named.MatchString(e.name()) },
		func(e entry) bool { return named != nil && named.MatchString(e.path) },
		func(e entry) bool { return mainName.MatchString(e.stem()) },
	} {
		if fit := where(programs, sign); len(fit) > 0 {
			programs = fit
		}
	}
	return slices.CompactFunc(programs, func(a, b entry) bool { return a.size == b.size && a.sum == b.sum })
}

func (s *student) whyNoProgram(files []entry) Refusal {
	if code := where(files, entry.isCode); len(code) > 0 {
		return Refusal{"submission.language", otherLanguages[code[0].extension()]}
	}
	if packed := where(files, func(e entry) bool { return slices.Contains(otherArchives, e.extension()) }); len(packed) > 0 {
		return packed[0].refused("submission.archive")
	}
	if s.typed {
		return Refusal{Cause: "submission.typed"}
	}
	if len(files) == 0 {
		return Refusal{Cause: "submission.nothing"}
	}
	return Refusal{"submission.notProgram", names(files)}
}

// names lists the first few.
func names(files []entry) string {
	const most = 4
	var listed []string
	for _, e := range files[:min(len(files), most)] {
		listed = append(listed, shown(e.path))
	}
	slices.Sort(listed)
	if len(files) > most {
		listed = append(listed, "…")
	}
	return strings.Join(listed, ", ")
}

// source reads a program, which is one of a student's files.
func (e entry) source(files []entry) (string, Refusal) {
	if e.size > MostSource {
		return "", e.refused("submission.largeFile")
	}
	data, refusal := e.read()
	if refusal.Cause != "" {
		return "", refusal
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	source := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	switch {
	case err != nil || !utf8.ValidString(source) || strings.Contains(source, "\x00"):
		return "", e.refused("submission.encoding")
	case strings.TrimSpace(source) == "":
		return "", e.refused("submission.empty")
	}
	if parts := e.parts(source, files); len(parts) > 0 {
		return "", Refusal{"submission.split", names(parts)}
	}
	return source, Refusal{}
}

var (
	pythonImport     = regexp.MustCompile(`(?m)^\s*(?:from\s+(\w+)|import\s+([\w., \t]+))`)
	pythonModule     = regexp.MustCompile(`(?:^|,)\s*(\w+)`) // in a list such as "sys, os.path as p"
	javascriptImport = regexp.MustCompile(`(?m)^[^/\n]*(?:require\(|from|import)\s*["']\./([^"']+)`)
	cppInclude       = regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"]+)`)
)

// imported lists the files and folders that a program may take from beside it, with or without their extensions.
func imported(language, source string) (names []string) {
	collect := func(pattern *regexp.Regexp, within string) {
		for _, match := range pattern.FindAllStringSubmatch(within, -1) {
			names = append(names, match[1])
		}
	}
	switch language {
	case "python":
		for _, match := range pythonImport.FindAllStringSubmatch(source, -1) {
			collect(pythonModule, match[1]+match[2])
		}
	case "javascript":
		collect(javascriptImport, source)
	case "cpp":
		collect(cppInclude, source)
	}
	return names
}

// parts gives the other files that a program needs. Run without them it would crash, and be blamed for that.
func (e entry) parts(source string, files []entry) []entry {
	needed := map[string]bool{}
	for _, name := range imported(e.language(), source) {
		beside := path.Join(path.Dir(e.path), name)
		needed[beside], needed[beside+e.extension()] = true, true
	}
	isNeeded := func(folder string) bool { return needed[folder] }
	return where(files, func(other entry) bool {
		inPackage := other.language() == e.language() && slices.ContainsFunc(foldersOf(other.path), isNeeded)
		return other.path != e.path && (needed[other.path] || inPackage)
	})
}

// foldersOf lists those that a file lies in, at any depth.
func foldersOf(file string) (folders []string) {
	for folder := folderOf(file); folder != ""; folder = parentOf(folder) {
		folders = append(folders, strings.TrimSuffix(folder, "/"))
	}
	return folders
}
