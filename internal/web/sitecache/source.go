package sitecache

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
)

// ofModule keeps one site for each version, since a version never changes.
func (c cache) ofModule(ctx context.Context, module debug.Module) ([]byte, error) {
	name := "site-" + module.Version + ".zip"
	if site, ok := c.stored(name); ok {
		return site, nil
	}
	// The source is still where `go install` put it, unless the module cache was cleaned.
	// The temporary folder is outside any module, whose go.sum might otherwise change.
	query := module.Path + "@" + module.Version
	if _, err := runGo(ctx, os.TempDir(), "mod", "download", query); err != nil {
		return nil, err
	}
	source, err := runGo(ctx, os.TempDir(), "list", "-m", "-f", "{{.Dir}}", query)
	if err != nil {
		return nil, err
	}
	return c.build(ctx, strings.TrimSpace(string(source)), name)
}

// ofCheckout keeps one site for each checkout, and builds it again when the source has changed.
// Once the checkout is gone, its last site still serves.
func (c cache) ofCheckout(ctx context.Context, source string) ([]byte, error) {
	folder := fmt.Sprintf("checkout-%.6x", sha256.Sum256([]byte(source)))
	earlier, _ := fs.Glob(os.DirFS(c.dir), folder+"/*.zip") // Only a bad pattern can fail.

	state, err := fingerprint(source)
	if errors.Is(err, fs.ErrNotExist) {
		for _, name := range earlier {
			if site, ok := c.stored(name); ok {
				return site, nil
			}
		}
		return nil, fmt.Errorf("this copy of hopblast builds its site from its source, which is not at %s; "+
			"`make install` in a clone gives a copy that holds the site", source)
	} else if err != nil {
		return nil, err
	}

	name := folder + "/" + state + ".zip"
	if site, ok := c.stored(name); ok {
		return site, nil
	}
	site, err := c.build(ctx, source, name)
	for _, old := range earlier {
		if err == nil && old != name {
			_ = os.Remove(filepath.Join(c.dir, old)) // Another run may have done so.
		}
	}
	return site, err
}

// inputs are the files and folders of the module on which the site depends.
var inputs = []string{"go.mod", "netlify.toml", "internal", "site", "solver", "wasm"}

func fingerprint(source string) (string, error) {
	if !filepath.IsAbs(source) {
		return "", fs.ErrNotExist
	}
	sum, tree := sha256.New(), os.DirFS(source)
	for _, input := range inputs {
		err := fs.WalkDir(tree, input, func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			if entry.Name() == "node_modules" { // npm's own list stands for it, since it is large and the build writes there
				installed, _ := fs.ReadFile(tree, name+"/.package-lock.json")
				fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(installed))
				return fs.SkipDir
			}
			if !entry.Type().IsRegular() {
				return nil
			}
			data, err := fs.ReadFile(tree, name)
			fmt.Fprintf(sum, "%q %x\n", name, sha256.Sum256(data))
			return err
		})
		if err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil)), nil
}
