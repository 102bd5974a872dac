//go:build install && unix

// These tests install Hopblast as its users do, from clones outside the checkout.
// They take a while, so only `make test-install` runs them.
package install

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	modzip "golang.org/x/mod/zip"
)

const modulePath, version = "github.com/hopblast/hopblast", "v0.0.1-test"

const platform = runtime.GOOS + "-" + runtime.GOARCH

const archive = "hopblast-" + version + "-" + platform

func TestMakeRunNeedsOnlyGoAndMake(t *testing.T) {
	source, tools := clone(t), t.TempDir()
	for _, name := range []string{"go", "make"} {
		path, err := exec.LookPath(name)
		check(t, err)
		check(t, os.Symlink(path, filepath.Join(tools, name)))
	}
	cmd := exec.Command("make", "run", "ADDR=127.0.0.1:0")
	cmd.Dir, cmd.Env = source, append(os.Environ(), "PATH="+tools)
	if !bytes.Equal(visit(t, cmd), read(t, source, "dist", "index.html")) {
		t.Error("it serves another page than dist/ holds")
	}
	solve(t, filepath.Join(source, "bin", "hopblast"))
}

func TestMakeInstallAndRelease(t *testing.T) {
	first, second, staging, unpacked := clone(t), clone(t), t.TempDir(), t.TempDir()
	// What an earlier build left behind must not reach the binary or the archives.
	write(t, filepath.Join(second, "dist", "stray.txt"), nil)
	for _, source := range []string{first, second} {
		lendCode(t, source)
		run(t, source, "make", "install", "release", "DESTDIR="+staging, "PREFIX=/with space", "PLATFORMS="+platform)
	}
	check(t, os.Remove(filepath.Join(second, "dist", "stray.txt")))
	program := filepath.Join(staging, "with space", "bin", "hopblast")

	t.Run("two folders give the same bytes", func(t *testing.T) {
		for _, folder := range []string{"dist", "bin", "release"} {
			a, b := checksums(t, filepath.Join(first, folder)), checksums(t, filepath.Join(second, folder))
			if len(a) == 0 || !maps.Equal(a, b) {
				t.Errorf("%s differs:\n%v\n%v", folder, a, b)
			}
		}
	})
	t.Run("the release is complete", func(t *testing.T) { checkRelease(t, first, program, unpacked) })
	t.Run("the installed binary and the archive's need neither their source nor Go", func(t *testing.T) {
		page := read(t, first, "dist", "index.html")
		check(t, os.RemoveAll(first))
		check(t, os.RemoveAll(second))
		for _, program := range []string{program, filepath.Join(unpacked, archive, "hopblast")} {
			if !bytes.Equal(use(t, program, "PATH=", "HOME="), page) {
				t.Errorf("%s serves another page than dist/ held", program)
			}
		}
	})
}

func checkRelease(t *testing.T, source, program, unpacked string) {
	release := filepath.Join(source, "release")
	sums, want := checksums(t, release), ""
	for _, file := range []string{archive + ".tar.gz", "hopblast-" + version + "-site.zip"} {
		want += sums[file] + "  " + file + "\n"
	}
	if got := string(read(t, release, "SHA256SUMS")); got != want {
		t.Errorf("got the checksums\n%swant\n%s", got, want)
	}

	site, err := zip.OpenReader(filepath.Join(release, "hopblast-"+version+"-site.zip"))
	check(t, err)
	defer site.Close()
	if !maps.Equal(checksumsOf(t, site), checksums(t, filepath.Join(source, "dist"))) {
		t.Error("the zip differs from dist/")
	}

	run(t, unpacked, "tar", "xzf", filepath.Join(release, archive+".tar.gz"))
	unpacked = filepath.Join(unpacked, archive)
	if got := slices.Sorted(maps.Keys(checksums(t, unpacked))); !slices.Equal(got, []string{"LICENSE", "hopblast", "notices.txt"}) {
		t.Errorf("the archive holds %q", got)
	}
	if got := run(t, unpacked, "./hopblast", "--version"); !strings.Contains(got, version) {
		t.Errorf("got %q", got)
	}
	info, err := buildinfo.ReadFile(program)
	check(t, err)
	for _, linked := range info.Deps {
		if !bytes.Contains(read(t, unpacked, "notices.txt"), []byte(linked.Path+" "+linked.Version+", in hopblast")) {
			t.Errorf("the notices lack %s", linked.Path)
		}
	}
}

func TestPublishedModule(t *testing.T) {
	publish(t)
	t.Run("go install", func(t *testing.T) { installAndServe(t, t.TempDir(), modulePath+"/cmd/hopblast@"+version) })
	t.Run("another module imports the solver", func(t *testing.T) {
		dir := t.TempDir()
		write(t, filepath.Join(dir, "main.go"), read(t, "testdata", "user.go"))
		run(t, dir, "go", "mod", "init", "user.test")
		run(t, dir, "go", "get", modulePath+"/solver/boggle@"+version)
		if got := run(t, dir, "go", "run", "."); got != "2\n" {
			t.Errorf("got %q", got)
		}
	})
}

func TestGoInstallInACheckout(t *testing.T) {
	installAndServe(t, clone(t), "./cmd/hopblast")
}

func installAndServe(t *testing.T, dir, target string) {
	bin := t.TempDir()
	t.Setenv("GOBIN", bin)
	run(t, dir, "go", "install", target)

	// The user's cache folder moves, but Go's own folders stay.
	for _, name := range []string{"GOCACHE", "GOMODCACHE", "GOENV"} {
		t.Setenv(name, strings.TrimSpace(run(t, dir, "go", "env", name)))
	}
	home := []string{"HOME=" + t.TempDir(), "XDG_CACHE_HOME="}
	program := filepath.Join(bin, "hopblast")
	if !bytes.Equal(use(t, program, home...), use(t, program, append(home, "PATH=")...)) {
		t.Error("the second run, without Go, serves another page")
	}
}

// publish puts the source into a module proxy made of files, and has Go use that with an empty module cache.
// The dependencies come from the real module cache, which has the layout of a proxy.
func publish(t *testing.T) {
	source, proxy := clone(t), t.TempDir()
	var packed bytes.Buffer
	check(t, modzip.CreateFromDir(&packed, module.Version{Path: modulePath, Version: version}, source))
	for name, data := range map[string][]byte{
		"list":            []byte(version),
		version + ".info": fmt.Appendf(nil, `{"Version":%q}`, version),
		version + ".mod":  read(t, source, "go.mod"),
		version + ".zip":  packed.Bytes(),
	} {
		write(t, filepath.Join(proxy, modulePath, "@v", name), data)
	}
	run(t, source, "go", "mod", "download")
	modules := strings.TrimSpace(run(t, source, "go", "env", "GOMODCACHE"))
	t.Setenv("GOPROXY", "file://"+proxy+",file://"+modules+"/cache/download")
	t.Setenv("GOMODCACHE", t.TempDir())
	// With these, what the Makefile has compiled serves in the new folder too.
	t.Setenv("GOFLAGS", "-trimpath -buildvcs=false")
	t.Setenv("CGO_ENABLED", "0")
	// No checksum database knows this version, and the test stays off the network.
	t.Setenv("GOSUMDB", "off")
	t.Cleanup(func() { run(t, proxy, "go", "clean", "-modcache") }) // Its files are read-only.
}

func checksums(t *testing.T, dir string) map[string]string { return checksumsOf(t, os.DirFS(dir)) }

func checksumsOf(t *testing.T, tree fs.FS) map[string]string {
	sums := map[string]string{}
	check(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(tree, name)
		sums[name] = fmt.Sprintf("%x", sha256.Sum256(data))
		return err
	}))
	return sums
}
