// Package sitecache gives a site to a hopblast that holds none, which is what `go install` makes.
// It builds the site from the module's own source, and keeps it in the user's cache folder.
//
// The builder runs as a child process, so that the other commands need not carry it.
package sitecache

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"
)

// A cache keeps sites as zip files.
type cache struct {
	dir      string
	progress io.Writer
}

// Own returns the site of the running program, as a zip file.
func Own(ctx context.Context, progress io.Writer) ([]byte, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return nil, err
	}
	c := cache{filepath.Join(dir, "hopblast"), progress}
	// A checkout may have a version too, but only a published one has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return c.ofModule(ctx, info.Main)
	}
	_, thisFile, _, _ := runtime.Caller(0) // After -trimpath it is not a real path.
	return c.ofCheckout(ctx, filepath.Join(thisFile, "..", "..", "..", ".."))
}

// stored returns a file of the cache, if it is there and whole.
func (c cache) stored(name string) ([]byte, bool) {
	site, _ := os.ReadFile(filepath.Join(c.dir, name))
	_, err := zip.NewReader(bytes.NewReader(site), int64(len(site)))
	return site, err == nil
}

// build runs the site builder in the folder source, and stores the result under name.
func (c cache) build(ctx context.Context, source, name string) ([]byte, error) {
	file := filepath.Join(c.dir, name)
	fmt.Fprintf(c.progress, "Building the site once, into %s. This can take a minute.\n", filepath.Dir(file))
	site, err := runGo(ctx, source, "run", "./internal/build/cmd/buildsite", "-out=", "-zip=-")
	if err != nil {
		return nil, err
	}
	return site, writeWhole(file, site)
}

// writeWhole renames a finished file into place, so that no other run can see a part of it.
func writeWhole(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(file), "draft")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}

var errNoGo = errors.New("this copy of hopblast needs Go to build its site, and there is no `go` on PATH; " +
	"install Go, or use a release of hopblast, which holds the site")

// runGo returns what the go command printed. It leaves out the user's workspace and cross-compiling settings.
func runGo(ctx context.Context, dir string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off", "GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH)
	cmd.Stderr = &complaints
	cmd.WaitDelay = time.Second // The children of a killed go keep its output open.
	out, err := cmd.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return nil, errNoGo
	case err != nil:
		return nil, fmt.Errorf("cannot build the site: go %s: %w\n%s", args[0], err, &complaints)
	}
	return out, nil
}
