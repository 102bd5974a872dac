package lesson

import (
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/util"

	"github.com/hopblast/hopblast/internal/text"
)

func children(n ast.Node) (nodes []ast.Node) {
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		nodes = append(nodes, child)
	}
	return nodes
}

func (r *reader) inside(n ast.Node) []Markup { return r.markup(children(n)) }

// markup turns prose into the few elements that a lesson may hold, and checks its claims.
func (r *reader) markup(nodes []ast.Node) (out []Markup) {
	element := func(tag string, n ast.Node) { out = append(out, Markup{Tag: tag, Children: r.inside(n)}) }
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Paragraph:
			element("p", n)
		case *ast.TextBlock:
			out = append(out, r.inside(n)...)
		case *ast.List:
			if n.IsOrdered() {
				element("ol", n)
			} else {
				element("ul", n)
			}
		case *ast.ListItem:
			element("li", n)
		case *ast.Emphasis:
			element(map[int]string{1: "em", 2: "strong"}[n.Level], n)
		case *ast.CodeSpan:
			element("code", n)
		case *ast.Text:
			out = append(out, r.words(n, r.text(n)))
		case *ast.RawHTML:
			out = append(out, r.words(n, string(n.Segments.Value(r.source))))
		case *ast.HTMLBlock:
			raw := n.Lines().Value(r.source)
			if n.HasClosure() {
				raw = append(raw, n.ClosureLine.Value(r.source)...)
			}
			out = append(out, Markup{Tag: "p", Children: []Markup{r.words(n, string(raw))}})
		case *ast.Link:
			out = append(out, r.claim(n))
		default:
			r.fail(n, text.Say("lessonfile.noSuchMarkup"))
		}
	}
	return out
}

func (r *reader) text(n *ast.Text) string {
	run := n.Value(r.source)
	if !n.IsRaw() {
		run = util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(run)))
	}
	if n.SoftLineBreak() || n.HardLineBreak() {
		return string(run) + " "
	}
	return string(run)
}

// code returns all the text within a node, unchecked.
func (r *reader) code(n ast.Node) string {
	if run, ok := n.(*ast.Text); ok {
		return r.text(run)
	}
	var all strings.Builder
	for _, child := range children(n) {
		all.WriteString(r.code(child))
	}
	return all.String()
}

// words are text outside any claim, which should hold no digit.
func (r *reader) words(n ast.Node, words string) Markup {
	if strings.ContainsFunc(words, unicode.IsDigit) {
		r.add(Fault{Line: r.line(n), Mild: true, Cause: text.Say("lessonfile.bareNumber", "words", strings.TrimSpace(words))})
	}
	return Markup{Text: words}
}

func (r *reader) claim(link *ast.Link) Markup {
	stated := r.code(link)
	if r.step.Puzzle.Kind == "" {
		r.fail(link, text.Say("lessonfile.claimOutside"))
	} else {
		r.check(link, r.prove(stated, string(link.Destination)))
	}
	return Markup{Text: stated}
}

func plain(markup []Markup) string {
	var all strings.Builder
	for _, m := range markup {
		all.WriteString(m.Text + plain(m.Children))
	}
	return all.String()
}
