//go:build !js

package sitebuild

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesWereMadeForThePinnedRuntimes(t *testing.T) {
	dir := filepath.Join("..", "..", "..", "site", codeDir)
	versions, err := lockedVersions(dir)
	check(t, err)
	for name, file := range collectedNotices {
		texts, err := os.ReadFile(filepath.Join(dir, "notices", file))
		check(t, err)
		if heading, _, _ := strings.Cut(string(texts), "\n"); !strings.HasPrefix(heading, "==== "+name+" "+versions[name]+", ") {
			t.Errorf("%s is pinned at %q, but notices/%s begins %q: see what this version holds, and update the texts and that line",
				name, versions[name], file, heading)
		}
	}
}

func TestNoticesHoldTheTextsOfWhatCodeBrings(t *testing.T) {
	source := filepath.Join("..", "..", "..")
	if !HasCode(source) {
		t.Skip("npm has not installed the packages of site/code")
	}
	dir := filepath.Join(source, "site", codeDir)
	content, err := packageNotices(dir)
	check(t, err)
	notices := string(content)
	files, err := filepath.Glob(filepath.Join(dir, "notices", "*"))
	check(t, err)
	for _, file := range append(files, filepath.Join(dir, "node_modules", "@bjorn3", "browser_wasi_shim", "LICENSE-MIT")) {
		texts, err := os.ReadFile(file)
		check(t, err)
		if !strings.Contains(notices, string(texts)) {
			t.Errorf("the notices lack %s", file)
		}
	}
	for _, line := range []string{
		"==== @bjorn3/browser_wasi_shim ", "==== acorn ", "Mozilla Public License Version 2.0", "https://github.com/pyodide/pyodide",
		"PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "LLVM Exceptions to the Apache 2.0 License", "musl as a whole is licensed",
	} {
		if count := strings.Count(notices, line); count != 1 {
			t.Errorf("the notices hold %q %d times, want once", line, count)
		}
	}
}
