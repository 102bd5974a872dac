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

// packageNotices gives the licence of each package in the lock file that reaches a browser.
func packageNotices(dir string) ([]byte, error) {
	var lock struct {
		Packages map[string]struct{ Version string }
	}
	content, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err == nil {
		err = json.Unmarshal(content, &lock)
	}
	if err != nil {
		return nil, err
	}
	python, err := os.ReadFile(filepath.Join(dir, "python-notice.txt"))
	notices := fmt.Appendf(nil, "\n==== Pyodide %s, in Code ====\n\n%s", lock.Packages["node_modules/pyodide"].Version, python)
	for _, folder := range slices.Sorted(maps.Keys(lock.Packages)) {
		name := strings.TrimPrefix(folder, "node_modules/")
		if err != nil || slices.Contains([]string{"", "pyodide", "@yowasp/clang", "@bjorn3/browser_wasi_shim", "ws", "@types/emscripten"}, name) {
			continue
		}
		var notice string
		notice, err = Notice(name+" "+lock.Packages[folder].Version, filepath.Join(dir, folder), codeDir+"/code.js")
		notices = append(notices, notice...)
	}
	return notices, err
}
