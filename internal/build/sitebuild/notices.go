package sitebuild

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// collectedNotices names the file in site/code/notices for each package that brings others' work but no licence texts.
// Such a file is made for one version of the package, which its first line gives.
var collectedNotices = map[string]string{"pyodide": "pyodide.txt", "@yowasp/clang": "clang.txt"}

// sharedNotices holds the texts that more than one of those packages needs.
const sharedNotices = "shared.txt"

// lockedVersions gives the version of each package in the lock file, by its folder within node_modules.
func lockedVersions(dir string) (map[string]string, error) {
	var lock struct {
		Packages map[string]struct{ Version string }
	}
	content, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err == nil {
		err = json.Unmarshal(content, &lock)
	}
	versions := map[string]string{}
	for folder, locked := range lock.Packages {
		if name, ok := strings.CutPrefix(folder, "node_modules/"); ok {
			versions[name] = locked.Version
		}
	}
	return versions, err
}

// packageNotices gives the licences of each package in the lock file that reaches a browser.
func packageNotices(dir string) ([]byte, error) {
	versions, err := lockedVersions(dir)
	if err != nil {
		return nil, err
	}
	var notices []byte
	for _, name := range slices.Sorted(maps.Keys(versions)) {
		if collectedNotices[name] != "" || name == "ws" || name == "@types/emscripten" { // Pyodide needs these two only outside a browser.
			continue
		}
		notice, err := Notice(name+" "+versions[name], filepath.Join(dir, "node_modules", name), codeDir+"/code.js")
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice...)
	}
	for _, name := range append(slices.Sorted(maps.Values(collectedNotices)), sharedNotices) {
		texts, err := os.ReadFile(filepath.Join(dir, "notices", name))
		if err != nil {
			return nil, err
		}
		notices = fmt.Appendf(notices, "\n%s", texts)
	}
	return notices, nil
}

// linkedLicences returns the licence of every other module that the page imports.
// Go's own is in site/notices.txt, because some distributions move it out of GOROOT.
func linkedLicences(source string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := goForWasm(source, "list", "-deps", "-f", format, pagePackage)
	if err != nil {
		return nil, err
	}
	modules := slices.Compact(slices.Sorted(strings.Lines(listing + "\n")))

	var text []byte
	for _, line := range modules {
		module, dir, ok := strings.Cut(strings.TrimSpace(line), "\t")
		if !ok {
			continue
		}
		notice, err := Notice(module, dir, programFile)
		if err != nil {
			return nil, err
		}
		text = append(text, notice...)
	}
	return text, nil
}

// Notice returns the section of notices.txt for a module, which lies in dir and is linked into program.
// Of a choice of licences it takes MIT.
func Notice(module, dir, program string) (string, error) {
	for _, name := range []string{"LICENSE-MIT", "LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
		if licence, err := os.ReadFile(filepath.Join(dir, name)); !os.IsNotExist(err) {
			return fmt.Sprintf("\n==== %s, in %s ====\n\n%s", module, program, licence), err
		}
	}
	return "", fmt.Errorf("%s links %s, which has no licence file in %s", program, module, dir)
}
