// Package sitebuild turns site/ and wasm/page into the static site:
//
//	index.html
//	notices.txt, _headers, preview.png, sandbox.html
//	service-worker.js, manifest.webmanifest, icon-*.png
//	assets/HASH/...
//	assets/python-HASH/..., assets/cpp-HASH/...
//
// A runtime's HASH depends on its own files, and the other on every file.
// So assets can be cached for ever, they can name each other by relative URLs, and no browser can mix the files of two builds.
package sitebuild

import (
	"crypto/sha256"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/page/shell"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/teach/translation"
	"github.com/hopblast/hopblast/internal/text"
	"github.com/hopblast/hopblast/internal/web/headers"
)

const (
	pageFile    = "index.html"
	noticesFile = "notices.txt"
	programFile = "page.bin" // Gzipped WebAssembly. Named .gz, some hosts would have the browser unpack it first.
	goScript    = "wasm_exec.js"
	assetsDir   = "assets"

	serviceWorkerFile = "service-worker.js"

	codeMark       = "<!--code-->"
	siteMark       = "<!--site-->"
	sizeMark       = "<!--program size-->"
	firstPaintMark = "<!--first paint-->"
)

// topLevel lists the files of site/ whose URLs must stay the same from one build to the next.
var topLevel = []string{
	pageFile, noticesFile, serviceWorkerFile, "manifest.webmanifest", "sandbox.html",
	"preview.png", "icon-192.png", "icon-512.png", "icon-maskable.png",
}

// Files holds contents by slash-separated path.
type Files map[string][]byte

// Names returns the paths in order.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

func (f Files) add(folder string, more Files) {
	for name, data := range more {
		f[path.Join(folder, name)] = data
	}
}

// Build returns the site of the module in the folder source.
func Build(source string) (Files, error) {
	assets, err := readFiles(filepath.Join(source, "site"))
	if err != nil {
		return nil, err
	}
	site := Files{}
	for _, name := range topLevel {
		site[name] = assets[name]
	}
	maps.DeleteFunc(assets, func(name string, _ []byte) bool { return !isAsset(name) })

	languages, err := addLanguages(os.DirFS(source), assets)
	if err != nil {
		return nil, err
	}
	if assets[goScript], err = readGoScript(source); err != nil {
		return nil, err
	}
	if err := minify(assets); err != nil {
		return nil, err
	}
	if assets[programFile], err = compileProgram(source); err != nil {
		return nil, err
	}
	if HasCode(source) {
		if err := addCode(source, assets, site); err != nil {
			return nil, err
		}
	}
	site[pageFile] = []byte(strings.NewReplacer(
		siteMark, html.EscapeString(siteURL()),
		languagesMark, string(languages),
		codeMark, strconv.FormatBool(HasCode(source)),
		sizeMark, strconv.Itoa(len(assets[programFile])),
	).Replace(string(site[pageFile])))
	licences, err := linkedLicences(source)
	if err != nil {
		return nil, err
	}
	site[noticesFile] = append(site[noticesFile], licences...)
	rules, err := readHeaders(source)
	if err != nil {
		return nil, err
	}
	site[headers.File] = []byte(rules.String()) // Part of the hash, since browsers keep an asset's headers with it.
	folder := path.Join(assetsDir, hash(assets, site))
	page, err := renderPage(string(site[pageFile]), firstPaint(), folder, assets.Names())
	if err != nil {
		return nil, err
	}
	site[pageFile] = []byte(page)
	site.add(folder, assets)
	if site[serviceWorkerFile], err = renderServiceWorker(folder, site); err != nil {
		return nil, err
	}
	return site, checkHeaders(rules, site)
}

// firstPaint is the solved sample. Nothing in it takes a click or the focus, but a screen reader can read it.
func firstPaint() string {
	return strings.NewReplacer("<button", "<button disabled", "<input", "<input disabled", ` tabindex="0"`, "").Replace(shell.FirstPaint())
}

// siteURL is where the site will be, if the build is told. Most chat programs take only a whole URL for a page's picture.
func siteURL() string {
	netlify := "DEPLOY_PRIME_URL" // that of a branch or a preview
	if os.Getenv("CONTEXT") == "production" {
		netlify = "URL"
	}
	for _, name := range []string{"SITE_URL", netlify, "CF_PAGES_URL"} {
		if url := os.Getenv(name); url != "" {
			return strings.TrimSuffix(url, "/") + "/"
		}
	}
	return ""
}

// Replace writes a site over an earlier build in the folder out, and leaves other files there alone.
func Replace(out string, site Files) error {
	if err := os.RemoveAll(filepath.Join(out, assetsDir)); err != nil {
		return err
	}
	return site.Write(out)
}

// isAsset leaves out the files of the top level, what is only source, and hidden files such as .DS_Store.
func isAsset(name string) bool {
	isText := path.Dir("site/"+name) == lesson.Folder || strings.HasPrefix("site/"+name, translation.Folder+"/")
	isSource := isText || path.Ext(name) == ".go" || strings.HasSuffix(name, ".d.ts")
	return !isSource && !slices.Contains(topLevel, name) && !strings.HasPrefix(path.Base(name), ".")
}

var messageMark = regexp.MustCompile(`\{[a-z]+\.[A-Za-z.]+\}`)

// renderPage points the template's references at the asset folder, and fills in its messages and the first paint.
func renderPage(template, paint, folder string, assets []string) (string, error) {
	if strings.Count(template, firstPaintMark) != 1 {
		return "", fmt.Errorf("site/%s must hold %s exactly once", pageFile, firstPaintMark)
	}
	changes := []string{firstPaintMark, paint}
	for _, mark := range messageMark.FindAllString(template, -1) {
		changes = append(changes, mark, html.EscapeString(text.Say(text.Key(strings.Trim(mark, "{}")))))
	}
	for _, name := range assets {
		for _, attribute := range []string{`href="`, `src="`} {
			changes = append(changes, attribute+name+`"`, attribute+folder+"/"+name+`"`)
		}
	}
	return strings.NewReplacer(changes...).Replace(template), nil
}

func hash(groups ...Files) string {
	sum := sha256.New()
	for _, f := range groups {
		for _, name := range f.Names() {
			fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(f[name]))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

func readFiles(dir string) (Files, error) {
	found, tree := Files{}, os.DirFS(dir)
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == codeDir {
			return fs.SkipDir // addCode bundles it
		}
		if err == nil && !entry.IsDir() {
			found[name], err = fs.ReadFile(tree, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", dir, err)
	}
	return found, nil
}

func (f Files) Write(dir string) error {
	for name, data := range f {
		file := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
