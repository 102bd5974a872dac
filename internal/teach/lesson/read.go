package lesson

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/hopblast/hopblast/internal/text"
)

// A reader reads on past a fault, so that a writer sees them all.
type reader struct {
	limited                 bool
	slicesLeft, figuresLeft int
	pause                   func() bool

	source []byte
	starts []int // of its lines
	above  int   // lines of the file that are not in source
	step   Step  // the one being read, which starts as the one before
	maths  []Maths
	faults []Fault
	atLine map[int]int // indexes into faults
}

func (r *reader) read(file string) (l Lesson) {
	source := Tidy(file)
	r.source = []byte(source)
	r.above = max(strings.Count(file, "\n")-strings.Count(source, "\n"), 0)
	r.atLine = map[int]int{}
	for at, char := range r.source {
		if char == '\n' {
			r.starts = append(r.starts, at+1)
		}
	}
	switch nested := nesting.FindIndex(r.source[:min(len(source), MostBytes)]); {
	case versionMark.MatchString(source):
		r.failAt(1, text.Say("lessonfile.newer"))
	case r.limited && len(source) > MostBytes:
		r.failAt(r.lineAt(MostBytes), text.Say("lessonfile.long", "limit", MostBytes))
	case r.limited && nested != nil:
		r.failAt(r.lineAt(nested[0]), text.Say("lessonfile.nested"))
	case r.limited && strings.Count(source, "](") > mostFigures:
		r.failAt(1, text.Say("lessonfile.muchWork"))
	case r.limited && tableCells(source) > mostTableCells:
		r.failAt(1, text.Say("lessonfile.largeTable", "limit", mostTableCells))
	default:
		l = r.frontMatter()
		r.lesson(&l, parse(r.source))
	}
	l.Source = source
	slices.SortStableFunc(r.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return l
}

var frontField = regexp.MustCompile(`(?m)^(title|summary|description)[ \t]*:[ \t]*(?:[>|][-+]?[ \t]*\n)?(.*(?:\n[ \t]+.*)*)`)

// frontMatter takes the title and the summary from it, and leaves blank lines in its place.
func (r *reader) frontMatter() (l Lesson) {
	block := frontMatter.Find(r.source)
	for _, field := range frontField.FindAllStringSubmatch(string(block), -1) {
		value := strings.Join(strings.Fields(field[2]), " ")
		if len(value) > 1 && strings.Contains(`"'`, value[:1]) {
			value = value[1:max(strings.LastIndex(value, value[:1]), 1)]
		}
		if field[1] == "title" {
			l.Title = value
		} else {
			l.Summary = value
		}
	}
	for i, char := range block {
		if char != '\n' {
			block[i] = ' '
		}
	}
	return l
}

func (r *reader) lineAt(offset int) int {
	before, _ := slices.BinarySearch(r.starts, offset+1)
	return 1 + r.above + before
}

func (r *reader) line(n ast.Node) int {
	for n.Pos() < 0 && n.Parent() != nil {
		n = n.Parent()
	}
	return r.lineAt(max(n.Pos(), 0))
}

// add keeps one fault of a line, and a grave one before a mild one.
func (r *reader) add(f Fault) {
	switch at, known := r.atLine[f.Line]; {
	case !known:
		r.atLine[f.Line] = len(r.faults)
		r.faults = append(r.faults, f)
	case r.faults[at].Mild && !f.Mild:
		r.faults[at] = f
	}
}

func (r *reader) failAt(line int, cause string) { r.add(Fault{Line: line, Cause: cause}) }

func (r *reader) fail(n ast.Node, cause string) { r.failAt(r.line(n), cause) }

// remark is for what can be shown, but perhaps not as its writer meant.
func (r *reader) remark(n ast.Node, cause string) {
	r.add(Fault{Line: r.line(n), Cause: cause, Mild: true})
}

func (r *reader) check(n ast.Node, err error) (ok bool) {
	if err != nil {
		r.fail(n, err.Error())
	}
	return err == nil
}

func isHeading(n ast.Node, level int) bool {
	heading, ok := n.(*ast.Heading)
	return ok && heading.Level == level && heading.HasChildren()
}

// tooDeep returns a node that lies more than so many levels down, or nil.
func tooDeep(n ast.Node, levels int) ast.Node {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if levels == 0 {
			return n
		}
		if deep := tooDeep(child, levels-1); deep != nil {
			return deep
		}
	}
	return nil
}

func (r *reader) lesson(l *Lesson, document ast.Node) {
	blocks := slices.DeleteFunc(children(document), func(n ast.Node) bool { return n.Kind() == ast.KindLinkReferenceDefinition })
	if deep := tooDeep(document, deepest); r.limited && deep != nil {
		r.fail(deep, text.Say("lessonfile.nested"))
		return
	}
	if len(blocks) > 0 && isHeading(blocks[0], 1) {
		l.Title, blocks = r.title(blocks[0]), blocks[1:]
	}
	if len(blocks) > 0 && l.Summary == "" && blocks[0].Kind() == ast.KindParagraph {
		l.Summary, blocks = r.title(blocks[0]), blocks[1:]
	}
	var starts []int
	for i, n := range blocks {
		if isHeading(n, 2) {
			starts = append(starts, i)
		}
	}
	switch {
	case starts == nil || l.Title == "":
		r.failAt(1, text.Say("lessonfile.start"))
	case r.limited && len(starts) > MostSteps:
		r.fail(blocks[starts[MostSteps]], text.Say("lessonfile.manySteps", "limit", MostSteps))
	default:
		introduction := blocks[:starts[0]] // is the first step's
		for i, end := range append(starts[1:], len(blocks)) {
			if r.readStep(blocks[starts[i]], slices.Concat(introduction, blocks[starts[i]+1:end])) {
				l.Steps = append(l.Steps, r.step)
			}
			introduction = nil
		}
	}
}
