//go:build !js

package sitebuild

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/web/headers"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

const smallPage = `<script src="loader.js"></script><!--first paint--><a href="notices.txt">
<meta content="<!--site-->preview.png"><progress max="<!--program size-->">`

// smallModule writes a module whose page imports one of its two requirements.
func smallModule(t *testing.T) string {
	dir := t.TempDir()
	check(t, Files{
		"go.mod": []byte("module small\ngo 1.26\nrequire (\nused.test v1.0.0\nspare.test v1.0.0\n)\n" +
			"replace used.test => ./used\nreplace spare.test => ./spare\n"),
		"netlify.toml":                          []byte("[[headers]]\nfor = '/assets/*'\nvalues.Cache-Control = 'immutable'"),
		"used/go.mod":                           []byte("module used.test"),
		"used/used.go":                          []byte("package used"),
		"used/LICENSE":                          []byte("Terms of the used module"),
		"spare/go.mod":                          []byte("module spare.test"),
		"spare/LICENSE":                         []byte("Terms of the spare module"),
		"wasm/page/main.go":                     []byte("package main\nimport _ \"used.test\"\nfunc main() {}"),
		"site/index.html":                       []byte(smallPage),
		"site/notices.txt":                      []byte("Terms of Go"),
		"site/loader.js":                        []byte("load(); // a remark"),
		"site/service-worker.js":                []byte("const build = " + buildMark),
		"site/manifest.webmanifest":             []byte("{}"),
		"site/languages/fr/messages.properties": []byte("language.name = Français"),
		"site/types.d.ts":                       nil,
		"site/more/a.txt":                       nil,
		"site/lessons/a.md":                     []byte("# Title\nSummary\n## Step\n```boggle\nAB\nCD\n```"),
	}.Write(dir))
	return dir
}

func build(t *testing.T, source, out string) Files {
	t.Helper()
	site, err := Build(source)
	check(t, err)
	check(t, Replace(out, site))
	site, err = readFiles(out)
	check(t, err)
	return site
}

func TestBuild(t *testing.T) {
	source, out := smallModule(t), t.TempDir()
	site := build(t, source, out)
	folder := strings.TrimSuffix(site.Names()[1], "/languages/fr/lessons.bin")

	t.Run("layout", func(t *testing.T) {
		want := []string{
			"_headers",
			folder + "/languages/fr/lessons.bin", folder + "/languages/fr/messages.bin",
			folder + "/lessons.bin", folder + "/loader.js", folder + "/more/a.txt", folder + "/page.bin",
			folder + "/wasm_exec.js",
			"icon-192.png", "icon-512.png", "icon-maskable.png",
			"index.html", "manifest.webmanifest", "notices.txt", "preview.png", "sandbox.html", "service-worker.js",
		}
		if !slices.Equal(site.Names(), want) {
			t.Errorf("got %q, want %q", site.Names(), want)
		}
	})
	t.Run("page", func(t *testing.T) {
		size := fmt.Sprintf(`max="%d"`, len(site[folder+"/page.bin"]))
		for _, want := range []string{`src="` + folder + `/loader.js"`, `href="notices.txt"`, firstPaint(), size} {
			if !strings.Contains(string(site[pageFile]), want) {
				t.Errorf("%s is missing from %s", want, site[pageFile])
			}
		}
	})
	t.Run("the preview has a whole URL where the build is told one", func(t *testing.T) {
		t.Setenv("SITE_URL", "https://example.org/a&b")
		if page := build(t, source, t.TempDir())[pageFile]; !bytes.Contains(page, []byte(`"https://example.org/a&amp;b/preview.png"`)) {
			t.Errorf("got %s", page)
		}
	})
	t.Run("scripts lose their comments", func(t *testing.T) {
		if got := string(site[folder+"/loader.js"]); got != "load();\n" {
			t.Errorf("got %q", got)
		}
	})
	t.Run("the program is gzipped WebAssembly", func(t *testing.T) {
		unpacker, err := gzip.NewReader(bytes.NewReader(site[folder+"/page.bin"]))
		check(t, err)
		module, err := io.ReadAll(unpacker)
		check(t, err)
		if !bytes.HasPrefix(module, []byte("\x00asm")) {
			t.Errorf("it starts with %.8q", module)
		}
	})
	t.Run("the service worker lists the files", func(t *testing.T) {
		for _, want := range []string{
			`"folder":"` + folder + `"`, `"others":["manifest.webmanifest","notices.txt","sandbox.html"]`, `/page.bin":"`,
			`"` + folder + `/more/a.txt":"47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="`,
		} {
			if !strings.Contains(string(site[serviceWorkerFile]), want) {
				t.Errorf("%s is missing from %s", want, site[serviceWorkerFile])
			}
		}
	})
	t.Run("notices name only what is linked", func(t *testing.T) {
		want := "Terms of Go\n==== used.test v1.0.0, in page.bin ====\n\nTerms of the used module"
		if got := string(site[noticesFile]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
	t.Run("headers", func(t *testing.T) {
		if got, want := string(site[headers.File]), "/assets/*\n  Cache-Control: immutable\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
	t.Run("archive", func(t *testing.T) {
		packed, err := site.Zip()
		check(t, err)
		archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
		check(t, err)
		for name, want := range site {
			if got, err := fs.ReadFile(archive, name); err != nil || !bytes.Equal(got, want) {
				t.Errorf("%s differs in the archive (%v)", name, err)
			}
		}
	})
	t.Run("another checkout gives the same bytes", func(t *testing.T) {
		if !maps.EqualFunc(site, build(t, smallModule(t), t.TempDir()), bytes.Equal) {
			t.Error("the builds differ")
		}
	})
	t.Run("a changed asset moves them all", func(t *testing.T) {
		check(t, Files{"site/loader.js": []byte("reload()")}.Write(source))
		next := build(t, source, out)
		if _, kept := next[folder+"/page.bin"]; kept || len(next) != len(site) {
			t.Errorf("got %q after %q", next.Names(), site.Names())
		}
	})
}

func TestARuntimeMovesOnlyWhenItChanges(t *testing.T) {
	place := func(content string, site Files) string {
		dir := t.TempDir()
		check(t, Files{"a.wasm": []byte(content)}.Write(dir))
		described, err := addRuntime("forth", dir, ".", []string{"a.wasm"}, site)
		check(t, err)
		name := fmt.Sprintf("assets/%s/a.wasm.bin", described["folder"])
		if site[name] == nil {
			t.Fatalf("%s is not among %q", name, site.Names())
		}
		return name
	}
	first, same, changed := place("1", Files{}), place("1", Files{pageFile: []byte("other")}), place("2", Files{})
	if first != same || first == changed {
		t.Errorf("got %s, %s and %s", first, same, changed)
	}
}

func TestLinkedModuleNeedsALicence(t *testing.T) {
	source := smallModule(t)
	check(t, os.Remove(filepath.Join(source, "used", "LICENSE")))
	if _, err := linkedLicences(source); err == nil || !strings.Contains(err.Error(), "used.test") {
		t.Errorf("got %v", err)
	}
}

func TestDoubtfulHeadersAreRefused(t *testing.T) {
	caching := map[string]string{"Cache-Control": "no-cache"}
	for want, rules := range map[string]headers.Rules{
		"two rules set Cache-Control for /assets/a.js": {{For: "/*", Values: caching}, {For: "/assets/*", Values: caching}},
		`"/asets/*" sets no header`:                    {{For: "/asets/*", Values: caching}},
		`"/" sets no header`:                           {{For: "/"}},
	} {
		if err := checkHeaders(rules, Files{"assets/a.js": nil}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTemplateNeedsItsMark(t *testing.T) {
	if _, err := renderPage("<body>", "", "", nil); err == nil || !strings.Contains(err.Error(), firstPaintMark) {
		t.Errorf("got %v", err)
	}
}

func TestNetlifyNamesTheSiteInProductionAndTheBranchElsewhere(t *testing.T) {
	t.Setenv("SITE_URL", "")
	t.Setenv("URL", "https://site.test")
	t.Setenv("DEPLOY_PRIME_URL", "https://branch.test")
	for context, want := range map[string]string{"production": "https://site.test/", "branch-deploy": "https://branch.test/"} {
		if t.Setenv("CONTEXT", context); siteURL() != want {
			t.Errorf("%s: got %s", context, siteURL())
		}
	}
}
