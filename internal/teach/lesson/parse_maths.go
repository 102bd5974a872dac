package lesson

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	markdown "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var kindMaths, kindMathsBlock = ast.NewNodeKind("Maths"), ast.NewNodeKind("MathsBlock")

// mathsNode is TeX between dollar signs. Two on each side set it on a line of its own.
type mathsNode struct {
	ast.BaseInline
	tex     string
	display bool
}

func (*mathsNode) Kind() ast.NodeKind { return kindMaths }
func (*mathsNode) Dump([]byte, int)   {}

type mathsParser struct{}

func (mathsParser) Trigger() []byte { return []byte{'$'} }

var nextDollar = regexp.MustCompile(`^(?s:\\.|[^$\\])*\$`)

func (mathsParser) Parse(_ ast.Node, block markdown.Reader, _ parser.Context) ast.Node {
	row, start := block.Position()
	line, _ := block.PeekLine()
	n := &mathsNode{display: bytes.HasPrefix(line, []byte("$$"))}
	fence := "$"
	if n.display {
		fence = "$$"
	}
	block.Advance(len(fence))
	for line, _ = block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		end := len(nextDollar.Find(line)) - 1
		if end < 0 {
			n.tex += string(line)
			block.AdvanceLine()
			continue
		}
		n.tex += string(line[:end])
		if after, closed := bytes.CutPrefix(line[end:], []byte(fence)); closed && (n.display || isInline(n.tex, after)) {
			block.Advance(end + len(fence))
			return n
		}
		break
	}
	block.SetPosition(row, start)
	return nil
}

// isInline tells maths from prices, and from a map's treasure.
func isInline(tex string, after []byte) bool {
	switch {
	case tex == "" || tex != strings.TrimSpace(tex) || strings.Contains(tex, "`"):
		return false
	case strings.ContainsAny(tex[:1], `)],.;:!?"'`): // the first sign was a treasure, at the end of a phrase
		return false
	case len(after) > 0 && '0' <= after[0] && after[0] <= '9': // the second sign starts a price
		return false
	}
	return !strings.ContainsFunc(tex, isWide) || strings.ContainsAny(tex, `\=_^`) // Chinese prose has no spaces to tell it by
}

// mathsBlock is TeX between two lines of $$. Its own lines may start as a list's or a heading's would.
type mathsBlock struct {
	ast.BaseBlock
	closed bool
}

func (*mathsBlock) Kind() ast.NodeKind { return kindMathsBlock }
func (*mathsBlock) Dump([]byte, int)   {}
func (*mathsBlock) IsRaw() bool        { return true }

type mathsBlockParser struct{}

func (mathsBlockParser) Trigger() []byte                                 { return []byte{'$'} }
func (mathsBlockParser) Close(ast.Node, markdown.Reader, parser.Context) {}
func (mathsBlockParser) CanInterruptParagraph() bool                     { return true }
func (mathsBlockParser) CanAcceptIndentedLine() bool                     { return false }

func (mathsBlockParser) Open(_ ast.Node, reader markdown.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	// It may be the end of maths that began within a line.
	above, isParagraph := pc.LastOpenedBlock().Node.(*ast.Paragraph)
	if string(bytes.TrimSpace(line)) != "$$" || isParagraph && bytes.Count(above.Lines().Value(reader.Source()), []byte("$$"))%2 == 1 {
		return nil, parser.NoChildren
	}
	reader.AdvanceToEOL()
	return &mathsBlock{}, parser.NoChildren
}

func (mathsBlockParser) Continue(node ast.Node, reader markdown.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if util.IsBlank(line) {
		return parser.Close
	}
	tex, closed := bytes.CutSuffix(bytes.TrimRight(line, " \t\n"), []byte("$$"))
	reader.AdvanceToEOL()
	if closed {
		node.(*mathsBlock).closed = true
		node.Lines().Append(segment.WithStop(segment.Start + max(len(tex)-segment.Padding, 0)))
		return parser.Close
	}
	node.Lines().Append(segment)
	return parser.Continue | parser.NoChildren
}
