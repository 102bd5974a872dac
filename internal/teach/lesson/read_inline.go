package lesson

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"github.com/hopblast/hopblast/internal/text"
)

func (r *reader) inline(n ast.Node) []Markup {
	switch n := n.(type) {
	case *ast.Text:
		if n.HardLineBreak() {
			return []Markup{r.words(n, strings.TrimSuffix(r.text(n), " ")), {Tag: "br"}}
		}
		return []Markup{r.words(n, r.text(n))}
	case *ast.Emphasis:
		if n.Level == 1 {
			return r.element("em", "", n)
		}
		return r.element("strong", "", n)
	case *ast.CodeSpan:
		return verbatim("code", strings.ReplaceAll(r.code(n), "\n", " "))
	case *mathsNode:
		if n.display {
			return r.tex(n, DisplayMaths, n.tex)
		}
		return r.tex(n, InlineMaths, n.tex)
	case *ast.Link:
		if address := unescaped(n.Destination); anyAddress.MatchString(address) {
			return r.link(n, address, r.code(n))
		}
		return []Markup{r.claim(n)}
	case *ast.AutoLink:
		return r.link(n, string(n.URL(r.source)), string(n.Label(r.source)))
	case *ast.RawHTML:
		return r.html(n, string(n.Segments.Value(r.source)))
	case *extended.TaskCheckBox:
		r.remark(n, text.Say("lessonfile.strayChoice"))
		if n.IsChecked {
			return []Markup{{Text: "[x] "}}
		}
		return []Markup{{Text: "[ ] "}}
	}
	r.fail(n, text.Say("lessonfile.image"))
	return nil
}

func unescaped(run []byte) string {
	return string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(run))))
}

// text has a space for the end of its line, unless that falls within Chinese.
func (r *reader) text(n *ast.Text) string {
	const markup = " \t\n>*_[]"
	if n.IsRaw() {
		return string(n.Value(r.source))
	}
	run := unescaped(n.Value(r.source))
	if !n.SoftLineBreak() && !n.HardLineBreak() {
		return run
	}
	before, _ := utf8.DecodeLastRune(bytes.TrimRight(r.source[:n.Segment.Stop], markup))
	after, _ := utf8.DecodeRune(bytes.TrimLeft(r.source[n.Segment.Stop:], markup))
	if isWide(before) && (isWide(after) || unicode.IsPunct(before) || after == '“') ||
		isWide(after) && (unicode.IsPunct(after) || before == '”') {
		return run
	}
	return run + " "
}

func (r *reader) html(n ast.Node, typed string) []Markup {
	start := []rune(strings.Join(strings.Fields(typed), " "))
	r.remark(n, text.Say("lessonfile.asTyped", "words", string(start[:min(len(start), 30)])))
	return []Markup{{Text: typed}}
}

var (
	// anyAddress tells a link from a claim.
	anyAddress = regexp.MustCompile(`(?i)^$|[/#@]|\.[a-z]{2}|^(?:mailto|javascript|data|tel):`)
	// A host is in plain letters, so that it cannot pass for another.
	secureAddress = regexp.MustCompile(`(?i)^https://([a-z0-9.-]+)(?::\d+)?(?:[/?#][^\x00-\x1f]*)?$`)
)

// link says where it leads, unless its words do.
func (r *reader) link(n ast.Node, address, words string) []Markup {
	parts := secureAddress.FindStringSubmatch(address)
	if parts == nil {
		r.fail(n, text.Say("lessonfile.notHTTPS"))
		return nil
	}
	link := Markup{Tag: "a", Value: address, Children: []Markup{{Text: words}}}
	if words != address {
		link.Children = append(link.Children, verbatim("small", " ("+strings.ToLower(parts[1])+")")...)
	}
	return []Markup{link}
}

// code returns all the text within a node, unchecked.
func (r *reader) code(n ast.Node) string {
	if run, ok := n.(*ast.Text); ok {
		return r.text(run)
	}
	if maths, ok := n.(*mathsNode); ok {
		return maths.tex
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
		r.remark(n, text.Say("lessonfile.bareNumber", "words", strings.TrimSpace(words)))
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
		if m.Tag == InlineMaths || m.Tag == DisplayMaths {
			all.WriteString(m.Value)
		}
		all.WriteString(m.Text + plain(m.Children))
	}
	return all.String()
}

// title reads a heading or the summary, which lists and links show as plain words.
func (r *reader) title(n ast.Node) string {
	parts := r.inside(n)
	if slices.ContainsFunc(parts, func(m Markup) bool { return m.Value != "" }) {
		r.remark(n, text.Say("lessonfile.plainTitle"))
	}
	return plain(parts)
}
