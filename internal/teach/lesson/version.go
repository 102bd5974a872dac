package lesson

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	markdown "github.com/yuin/goldmark/text"
)

// Version 2 differs from version 1 in one way that could change what a sound lesson says: dollar signs enclose maths.

const version = "2"

const frontMatterForm = `---[ \t]*\n(?s:(.*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)`

var (
	frontMatter = regexp.MustCompile(`^\s*` + frontMatterForm)
	// The mark comes after any front matter, which other programs look for on the first line.
	versionMark = regexp.MustCompile(`^(\s*` + frontMatterForm + `)?\s*<!-- *hopblast lesson (\d+) *-->[ \t]*\n?`)
)

func markedAs(version, source string) string {
	at := len(frontMatter.FindString(source))
	if at > 0 && source[at-1] != '\n' {
		at = 0
	}
	return source[:at] + "<!-- hopblast lesson " + version + " -->\n" + source[at:]
}

// Marked gives a lesson as a file, a link or a draft holds it, with the version of its format. One pasted with a mark keeps it.
func Marked(source string) string { return withMark(version, source) }

func withMark(version, source string) string {
	source = strings.TrimPrefix(source, "\ufeff")
	if versionMark.MatchString(spaces.Replace(source)) {
		return source
	}
	return markedAs(version, source)
}

var spaces = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// Tidy undoes [Marked], and what editors do to spaces and the ends of lines. The mark of a newer version stays.
// A file without a mark is of this version.
func Tidy(file string) string {
	// Earlier releases wrote their mark above one that had been pasted.
	return unmarked(unmarked(spaces.Replace(strings.TrimPrefix(file, "\ufeff"))))
}

func unmarked(source string) string {
	switch mark := versionMark.FindStringSubmatch(source); {
	case mark == nil:
	case mark[3] == "1":
		return withoutMaths(mark[1] + source[len(mark[0]):])
	case mark[3] == version:
		return mark[1] + source[len(mark[0]):]
	}
	return source
}

// Stored is [Tidy] for a lesson in a draft, a link or homework. Those that have no mark are of version 1.
func Stored(body string) string { return Tidy(withMark("1", body)) }

var dollarOrEscape = regexp.MustCompile(`\\.|\$`)

// withoutMaths puts a backslash before each dollar sign of the prose, if any would otherwise be read as maths.
func withoutMaths(source string) string {
	if len(source) > MostBytes || nesting.MatchString(source) || tableCells(source) > mostTableCells {
		return source // it will be refused
	}
	isMaths := func(n ast.Node) bool { return n.Kind() == kindMaths || n.Kind() == kindMathsBlock }
	if !slices.ContainsFunc(descendants(parse([]byte(source))), isMaths) {
		return source
	}
	var escaped strings.Builder
	done := 0
	for _, n := range descendants(goldmark.DefaultParser().Parse(markdown.NewReader([]byte(source)))) {
		if run, isText := n.(*ast.Text); isText && !run.IsRaw() && run.Segment.Start >= done {
			escaped.WriteString(source[done:run.Segment.Start])
			escaped.WriteString(dollarOrEscape.ReplaceAllStringFunc(source[run.Segment.Start:run.Segment.Stop], func(found string) string {
				return `\` + strings.TrimPrefix(found, `\`)
			}))
			done = run.Segment.Stop
		}
	}
	return escaped.String() + source[done:]
}

func descendants(root ast.Node) (nodes []ast.Node) {
	_ = ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // it returns only this function's errors
		if entering {
			nodes = append(nodes, n)
		}
		return ast.WalkContinue, nil
	})
	return nodes
}
