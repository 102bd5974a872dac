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
		notice, err := packageNotice(name, versions[name], filepath.Join(dir, "node_modules", name))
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

// packageNotice is Notice for an npm package. Of one that offers a choice of licences, it takes MIT.
func packageNotice(name, version, dir string) (string, error) {
	const program = codeDir + "/code.js"
	if licence, err := os.ReadFile(filepath.Join(dir, "LICENSE-MIT")); !os.IsNotExist(err) {
		return fmt.Sprintf("\n==== %s %s, in %s ====\n\n%s", name, version, program, licence), err
	}
	return Notice(name+" "+version, dir, program)
}
