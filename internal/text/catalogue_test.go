//go:build !js

package text

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/tools/go/packages"
)

const keyType = "github.com/hopblast/hopblast/internal/text.Key"

// A source is one package, with its types.
type source struct {
	*packages.Package
	t *testing.T
}

func (s source) failAt(n ast.Node, format string, args ...any) {
	s.t.Errorf("%s: "+format, append([]any{s.Fset.Position(n.Pos())}, args...)...)
}

func (s source) constant(e ast.Expr) (value string, isConstant bool) {
	if v := s.TypesInfo.Types[e].Value; v != nil && v.Kind() == constant.String {
		return constant.StringVal(v), true
	}
	return "", false
}

func (s source) callee(call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.SelectorExpr:
		return types.ExprString(f)
	case *ast.Ident:
		return s.Name + "." + f.Name
	}
	return ""
}

func (s source) checkValues(call *ast.CallExpr) {
	key, isConstant := s.constant(call.Args[0])
	if !isConstant {
		return
	}
	var given []string
	for i := 1; i < len(call.Args); i += 2 {
		name, _ := s.constant(call.Args[i])
		given = append(given, name)
	}
	slices.Sort(given)
	if want := ValuesIn(Original()[Key(key)]); !slices.Equal(given, want) || len(call.Args)%2 == 0 {
		s.failAt(call, "%s is given %q, but takes %q", key, given, want)
	}
}

// shownFrom gives, for each function that puts text on the page, the first of its arguments that may be shown, and the one after the last.
var shownFrom = map[string][2]int{
	"ui.El": {1, 99}, "ui.Label": {0, 1}, "widget.Button": {2, 99}, "widget.IconButton": {0, 1}, "widget.Section": {0, 99},
	"widget.Choice": {0, 2}, "widget.Card": {0, 2}, "widget.Segments": {0, 1}, "widget.DropDown": {0, 1}, "widget.Disclosure": {0, 1},
}

func (s source) checkShown(call *ast.CallExpr) {
	span := shownFrom[s.callee(call)]
	for _, arg := range call.Args[min(span[0], len(call.Args)):min(span[1], len(call.Args))] {
		if words, _ := s.constant(arg); strings.ContainsFunc(words, unicode.IsLetter) && words != "Hop" && words != "blast" {
			s.failAt(arg, "%q is not from the catalogue", words)
		}
	}
}

func (s source) checkGlue(sum *ast.BinaryExpr) {
	for _, sides := range [][2]ast.Expr{{sum.X, sum.Y}, {sum.Y, sum.X}} {
		call, isCall := sides[0].(*ast.CallExpr)
		other, _ := s.constant(sides[1])
		internal := strings.HasPrefix(s.PkgPath, "github.com/hopblast/hopblast/internal/")
		if isCall && sum.Op == token.ADD && s.callee(call) == "text.Say" && other != "" && internal {
			s.failAt(sum, "a message is glued to %q", other)
		}
	}
}

func TestTheCodeAndTheCatalogueAgree(t *testing.T) {
	config := &packages.Config{Dir: "../..", Mode: packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo}
	loaded, err := packages.Load(config, "./internal/...", "./solver/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal(err)
	}
	unused := maps.Clone(Original())
	for _, name := range []string{"index.html", "early.js", "loader.js", "language.js"} {
		file, err := os.ReadFile("../../site/" + name)
		if err != nil {
			t.Fatal(err)
		}
		maps.DeleteFunc(unused, func(key Key, _ string) bool {
			return strings.Contains(string(file), "{"+string(key)+"}") || strings.Contains(string(file), `"`+string(key)+`"`)
		})
	}
	for _, p := range loaded {
		s := source{p, t}
		for e, info := range p.TypesInfo.Types {
			if key, _ := s.constant(e); key != "" && info.Type.String() == keyType && key != string(TagKey) && key != string(PluralsKey) {
				delete(unused, Key(key))
				if Original()[Key(key)] == "" {
					s.failAt(e, "the catalogue lacks %s", key)
				}
			}
			switch e := e.(type) {
			case *ast.CallExpr:
				s.checkShown(e)
				if s.callee(e) == "text.Say" {
					s.checkValues(e)
				}
			case *ast.BinaryExpr:
				s.checkGlue(e)
			}
		}
	}
	if len(unused) > 0 {
		t.Errorf("no code uses %q", slices.Sorted(maps.Keys(unused)))
	}
}
